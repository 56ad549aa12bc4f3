import {
  deviceName,
  diagnoses,
  findingWords,
  headline,
  remedies,
  STATES,
  type DoctorReport,
  type Diagnosis,
  type Finding,
} from '../../model/doctor';
import { bayTitle, sentence } from '../../model/format';
import { findProtocol } from '../../model/protocols';
import { correct, turnOnProtocol } from '../../state/doctor';
import { units } from '../../state/preferences';
import { isBlocked, runOnce } from '../../state/repeat-guard';
import { bays, server } from '../../state/server-state';

export const bayWords = (id: string): string => bayTitle(bays.value.get(id) ?? { id, name: '' });

/** All of these share one guard, because the next finding's button moves under the finger when one is mended. */
function MendButton({ label, primary, run }: { label: string; primary: boolean; run: () => Promise<unknown> }) {
  return (
    <button
      class={primary ? 'primary' : undefined}
      aria-disabled={isBlocked('mend')}
      onClick={() => runOnce('mend', run)}
    >
      {label}
    </button>
  );
}

function Item({ diagnosis: { finding, connection, device }, named }: { diagnosis: Diagnosis; named: boolean }) {
  const { level, code, values } = finding;
  const spoken = code === 'wrong_protocol' ? findProtocol(values.protocol, server.value) : undefined;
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
        {findingWords(finding, units.value)}
      </p>
      {device &&
        remedies(finding, units.value).map(({ label, change }, index) => (
          <MendButton key={label} label={label} primary={index === 0} run={() => correct(device, change)} />
        ))}
      {spoken?.port === null && (
        <MendButton label={`Turn on ${spoken.name}`} primary run={() => turnOnProtocol(spoken)} />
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
        // Several of the server's own findings can have one code.
        const about = connection?.id ?? (device ? [device.bay, device.device] : finding.text);
        const key = JSON.stringify([finding.code, about]);
        return <Item key={key} diagnosis={diagnosis} named={named} />;
      })}
    </ul>
  );
}

/** What the doctor has yet to see before it can say that all is well. */
export function Unseen({ unseen }: { unseen: Finding[] }) {
  if (unseen.length === 0) return null;
  return (
    <ul class="findings" aria-label="Not yet seen">
      {unseen.map((finding) => (
        <li key={finding.code} data-level="waiting">
          <span class="chip">Not seen</span>
          <p>{findingWords(finding, units.value)}</p>
        </li>
      ))}
    </ul>
  );
}

export function Verdict({ report }: { report: DoctorReport }) {
  const { title, text, unseen } = headline(report);
  return (
    <section class="card verdict" data-level={STATES[report.summary.state].level} aria-label="Verdict">
      <header role="status">
        <h2>{title}</h2>
        {text && <p>{text}</p>}
      </header>
      <Unseen unseen={unseen} />
      <Findings found={diagnoses(report)} named />
    </section>
  );
}
