import { useState } from 'preact/hooks';
import { IGNORED, unitWords, type Column, type ImportPreview } from '../../model/import';
import type { ImportDraft } from '../../state/import-draft';
import { LiveField } from '../controls/live-field';
import { Select, type Option } from '../controls/select';

interface Props {
  draft: ImportDraft;
  preview: ImportPreview;
}

function ColumnRow({ draft, preview: { meanings }, read }: Props & { read: Column }) {
  const { column, heading, samples } = read;
  const given = draft.given.value.columns?.find((other) => other.column === column);
  const meaning = given?.meaning ?? read.meaning;
  const unit = given?.unit || (meaning === read.meaning ? read.unit : '');
  const units = meanings.find((other) => other.meaning === meaning)?.units ?? [];
  const choose = (choice: { meaning: string; unit: string }) => {
    // A meaning belongs to one column, so an earlier choice of it gives way.
    const others = (draft.choices.value.columns ?? []).filter(
      (other) => other.column !== column && (other.meaning !== choice.meaning || other.meaning === IGNORED),
    );
    draft.choose({ columns: [...others, { column, ...choice }] });
  };
  const title = heading || `Column ${column}`;
  const offered = meanings.filter((other) => other.meaning !== IGNORED);
  return (
    <li class={meaning === IGNORED ? 'ignored' : undefined}>
      <p>
        <bdi>{title}</bdi> <bdi class="note">{samples.filter(Boolean).join(' · ')}</bdi>
      </p>
      <Select
        bare
        label={`Meaning of ${title}`}
        options={[[IGNORED, 'Not used'], ...offered.map((other): Option<string> => [other.meaning, other.title])]}
        chosen={meaning}
        onChoose={(next) => choose({ meaning: next, unit: '' })}
      />
      {units.length > 0 && (
        <Select
          bare
          label={`Unit of ${title}`}
          options={[['', 'As in the file'], ...units.map((other): Option<string> => [other, unitWords(other)])]}
          chosen={units.includes(unit) ? unit : ''}
          onChoose={(next) => choose({ meaning, unit: next })}
        />
      )}
    </li>
  );
}

function HeaderLine({ draft, found }: { draft: ImportDraft; found: number | undefined }) {
  const line = draft.choices.value.header_line;
  return (
    <div class="header-line">
      <LiveField
        label="Headings are on line"
        value={line ? String(line) : ''}
        placeholder={String(found ?? '')}
        onType={(text) => draft.choose({ header_line: Number(text.replace(/\D/g, '').slice(0, 6)) || null })}
      />
      <p class="note">
        A shot needs at least its ball speed and launch angle. What you choose is remembered for files laid out like
        this one.
      </p>
    </div>
  );
}

/** What each column holds. It opens by itself for a file that cannot be read as it is. */
export function ColumnChooser({ draft, preview }: Props) {
  const [opened, setOpened] = useState(false);
  const { table, problem } = preview;
  // A header line past the end of the file leaves no table, and must still be changeable.
  if (!table && !draft.choices.value.header_line) return null;
  const columns = table?.columns ?? [];
  const used = columns.filter(({ meaning }) => meaning !== IGNORED).length;
  return (
    <details open={opened || problem !== null} onToggle={(event) => setOpened(event.currentTarget.open)}>
      <summary>
        Columns{' '}
        <span class="note">
          {used} of {columns.length} used
        </span>
      </summary>
      <HeaderLine draft={draft} found={table?.header_line} />
      <ul class="mappings" aria-label="Columns">
        {columns.map((read) => (
          <ColumnRow key={read.column} draft={draft} preview={preview} read={read} />
        ))}
      </ul>
    </details>
  );
}
