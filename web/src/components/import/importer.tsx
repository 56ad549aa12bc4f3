import { useRef } from 'preact/hooks';
import { clubName } from '../../model/clubs';
import { counted } from '../../model/format';
import type { ImportHints, ImportReport } from '../../model/history';
import { historyLink } from '../../state/address';
import { hints, importFiles, uploads, type Upload } from '../../state/import';
import { server } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { Select, type Option } from '../controls/select';

const AS_IN_FILE = 'As in the file';

function Hint({ name, label, options }: { name: keyof ImportHints; label: string; options: Option<string>[] }) {
  return (
    <Select<string | undefined>
      label={label}
      options={[[undefined, AS_IN_FILE], ...options]}
      chosen={hints.value[name]}
      onChoose={(value) => (hints.value = { ...hints.value, [name]: value })}
    />
  );
}

function Hints() {
  return (
    <div class="hints">
      <label>
        <span class="label">Player</span>
        <input
          type="text"
          placeholder={AS_IN_FILE}
          value={hints.value.player ?? ''}
          onInput={(event) => (hints.value = { ...hints.value, player: event.currentTarget.value || undefined })}
        />
      </label>
      <Hint name="club" label="Club" options={(server.value?.clubs ?? []).map((code) => [code, clubName(code)])} />
      <Hint
        name="speed_unit"
        label="Speed unit"
        options={[
          ['mph', 'mph'],
          ['kmh', 'km/h'],
          ['mps', 'm/s'],
        ]}
      />
      <Hint
        name="date_order"
        label="Date order"
        options={[
          ['dmy', 'Day first'],
          ['mdy', 'Month first'],
        ]}
      />
    </div>
  );
}

function Report({ report }: { report: ImportReport }) {
  const { imported, duplicates, skipped, skipped_count, notes, players } = report;
  const totals = [
    `${counted(imported, 'shot')} imported`,
    duplicates > 0 && `${duplicates} already there`,
    skipped_count > 0 && `${counted(skipped_count, 'row')} skipped`,
  ];
  return (
    <>
      <p class="outcome">{totals.filter(Boolean).join(', ')}</p>
      <ul>
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
        {skipped.map(({ line, reason }) => (
          <li key={line}>
            <b>Line {line}:</b> {reason}
          </li>
        ))}
        {skipped_count > skipped.length && <li>And {counted(skipped_count - skipped.length, 'more row')}.</li>}
      </ul>
      {location.pathname !== '/history' && (
        <a class="button" href={historyLink(players[0])}>
          See the history
        </a>
      )}
    </>
  );
}

function Result({ upload: { file, report, refusal } }: { upload: Upload }) {
  return (
    <section class="card upload">
      <b>
        <bdi>{file.name}</bdi>
      </b>
      {report && <Report report={report} />}
      {refusal && (
        <>
          <p class="outcome refused">Nothing imported</p>
          <p>{refusal}</p>
          <button onClick={() => importFiles([file])}>Try again with the choices above</button>
        </>
      )}
      {!report && !refusal && <p>Importing…</p>}
    </section>
  );
}

export function Importer() {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement) => {
    importFiles([...(input.files ?? [])]);
    // The input is cleared, or choosing the same file again would not count as a change.
    input.value = '';
  };
  return (
    <div class="importer">
      <p>
        Choose a file that your launch monitor's app has exported, or drop it on the page. Importing it twice makes no
        twins. A player or club chosen here replaces the file's own.
      </p>
      <Hints />
      <input ref={picker} type="file" multiple hidden onChange={(event) => take(event.currentTarget)} />
      <button class="primary" onClick={() => picker.current?.click()}>
        <Icon name="upload" />
        Choose files
      </button>
      <div class="uploads" aria-live="polite">
        {uploads.value.map((upload, index) => (
          <Result key={index} upload={upload} />
        ))}
      </div>
    </div>
  );
}
