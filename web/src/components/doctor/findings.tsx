import {
  correctionWords,
  deviceName,
  diagnoses,
  headline,
  type DoctorReport,
  type Diagnosis,
} from '../../model/doctor';
import { bayTitle, sentence } from '../../model/format';
import { correct } from '../../state/doctor';
import { units } from '../../state/preferences';
import { bays } from '../../state/server-state';

export const bayWords = (id: string): string => bayTitle(bays.value.get(id) ?? { id, name: '' });

function Item({ diagnosis: { finding, connection, device }, named }: { diagnosis: Diagnosis; named: boolean }) {
  const { level, text, suggestion } = finding;
  const source = named && (device ?? connection);
  return (
    <li data-level={level}>
      <span class="chip">{sentence(level)}</span>
      <p>
        {source && (
          <span class="note">
            <bdi>{source.device || (connection?.from ?? deviceName(source))}</bdi>
            {source.bay !== null && ' · '}
            {source.bay !== null && <bdi>{bayWords(source.bay)}</bdi>}
          </span>
        )}
        {text}
      </p>
      {device && suggestion && (
        <button class="primary" onClick={() => void correct(device, suggestion)}>
          Apply: {correctionWords(suggestion, units.value)}
        </button>
      )}
    </li>
  );
}

/** `named` says which monitor each is about. */
export function Findings({ found, named = false }: { found: Diagnosis[]; named?: boolean }) {
  if (found.length === 0) return null;
  return (
    <ul class="findings">
      {found.map((diagnosis) => {
        const { finding, connection, device } = diagnosis;
        const key = JSON.stringify([finding.code, connection?.id, device?.bay, device?.device]);
        return <Item key={key} diagnosis={diagnosis} named={named} />;
      })}
    </ul>
  );
}

export function Verdict({ report }: { report: DoctorReport }) {
  const { level, title, text } = headline(report);
  return (
    <section class="card verdict" data-level={level} aria-label="Verdict">
      <header role="status">
        <h2>{title}</h2>
        {text && <p>{text}</p>}
      </header>
      <Findings found={diagnoses(report)} named />
    </section>
  );
}
