import { useState } from 'preact/hooks';
import { counted } from '../../model/format';
import { clubLabel } from '../../model/history';
import type { ImportPreview } from '../../model/import';
import type { ImportDraft } from '../../state/import-draft';
import { server } from '../../state/server-state';
import { LiveField } from '../controls/live-field';
import { Select } from '../controls/select';

function ClubName({ draft, read }: { draft: ImportDraft; read: ImportPreview['clubs'][number] }) {
  const { name, shots } = read;
  const [typed, setTyped] = useState<string>();
  const given = draft.given.value.clubs?.find((other) => other.name === name);
  const { club, label = '' } = given ?? read;
  const choose = (change: { club?: string | null; label?: string }) => {
    const others = (draft.choices.value.clubs ?? []).filter((other) => other.name !== name);
    draft.choose({ clubs: [...others, { name, club, label, ...change }] });
  };
  const title = name || 'No name';
  return (
    <li>
      <p>
        <bdi>{title}</bdi> <span class="note">{counted(shots, 'shot')}</span>
      </p>
      <Select
        bare
        label={`Kind of ${title}`}
        options={[null, ...(server.value?.clubs ?? [])].map((code) => [code, code ? clubLabel(code) : 'Not known'])}
        chosen={club}
        onChoose={(code) => choose({ club: code })}
      />
      <LiveField
        bare
        label={`Label of ${title}`}
        value={typed?.trim() === label ? typed : label}
        placeholder="No label"
        onType={(text) => {
          setTyped(text);
          choose({ label: text.trim() });
        }}
      />
    </li>
  );
}

/** What each of the file's names for a club stands for. It starts open if one was not understood. */
export function ClubNames({ draft, preview: { clubs } }: { draft: ImportDraft; preview: ImportPreview }) {
  const unknown = clubs.filter(({ club }) => club === null).length;
  const [opened, setOpened] = useState(false);
  if (clubs.length === 0 || draft.choices.value.club) return null;
  return (
    <details open={opened || unknown > 0} onToggle={(event) => setOpened(event.currentTarget.open)}>
      <summary>
        Clubs {unknown > 0 && <span class="flag">{unknown} not known</span>}{' '}
        <span class="note">{[...new Set(clubs.flatMap(({ club }) => (club ? clubLabel(club) : [])))].join(', ')}</span>
      </summary>
      <ul class="mappings" aria-label="Clubs">
        {clubs.map((read) => (
          <ClubName key={read.name} draft={draft} read={read} />
        ))}
      </ul>
    </details>
  );
}
