// One file in the import dialog: what importing it would do, or has done.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../model/format';
import { playerLabel } from '../../model/history';
import {
  NOTHING_REMEMBERED,
  previewCounts,
  reportWords,
  type ImportPreview,
  type ImportReport,
} from '../../model/import';
import { clockWords } from '../../model/time-zones';
import { importBusy, removeDraft, storeDrafts, undoImport } from '../../state/import';
import type { ImportDraft } from '../../state/import-draft';
import { Icon } from '../controls/icon';
import { ChoiceFields } from './choice-fields';
import { ClubNames } from './club-names';
import { ColumnChooser } from './column-chooser';
import { FirstRows } from './first-rows';
import { ShowShots } from './past-imports';

function Notes({ notes }: { notes: string[] }) {
  if (notes.length === 0) return null;
  return (
    <ul class="import-notes">
      {notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}

function Skipped({ report: { skipped, skipped_count } }: { report: ImportReport }) {
  if (skipped_count === 0) return null;
  return (
    <details open={skipped_count <= 3}>
      <summary>
        Skipped rows <span class="note">{skipped_count.toLocaleString('en-GB')}</span>
      </summary>
      <ul class="import-notes">
        {skipped.map(({ line, reason }) => (
          <li key={line}>
            <b>Line {line}:</b> {reason}
          </li>
        ))}
        {skipped_count > skipped.length && <li>And {counted(skipped_count - skipped.length, 'more row')}.</li>}
      </ul>
    </details>
  );
}

function Done({ report }: { report: ImportReport }) {
  const { id, players } = report;
  return (
    <>
      <div class="draft-outcome" role="status">
        <div>
          <p class="counts done">{reportWords(report)}</p>
          <bdi class="note">{players.map(playerLabel).join(', ')}</bdi>
        </div>
        {id !== null && (
          <div class="actions">
            <ShowShots id={id} players={players} />
            <button aria-disabled={importBusy()} onClick={() => undoImport(id)}>
              <Icon name="undo" />
              Undo
            </button>
          </div>
        )}
      </div>
      <Notes notes={report.notes} />
      <Skipped report={report} />
    </>
  );
}

/** Whose shots they are and when they were hit, by the file's own clock. */
function Summary({ draft, preview }: { draft: ImportDraft; preview: ImportPreview }) {
  const { players, from, to, undated } = preview;
  const times = new Set([from, to].flatMap((time) => (time ? clockWords(time, draft.choices.value.utc_offsets) : [])));
  return (
    <>
      <p class="counts">{previewCounts(preview).join(' · ')}</p>
      <p class="note">
        <bdi>{players.map(playerLabel).join(', ')}</bdi>
        {players.length > 0 && times.size > 0 && ' · '}
        {[...times].join(' to ')}
      </p>
      {undated > 0 && (
        <p class="undated">
          {from ? `${counted(undated, 'shot')} with no date` : 'The file has no dates, so its shots'} will get the time
          of the import.
        </p>
      )}
    </>
  );
}

function Verdict({ draft }: { draft: ImportDraft }) {
  const [preview, failure] = [draft.preview.value, draft.failure.value];
  const problem = failure ?? preview?.problem;
  return (
    <div class="draft-outcome">
      <div role="status">
        {problem && (
          <>
            <p class="counts refused">{preview?.table && !failure ? 'Needs your help' : 'Cannot be imported'}</p>
            <p class="import-problem">{problem}</p>
          </>
        )}
        {!problem && (preview ? <Summary draft={draft} preview={preview} /> : <p class="counts">Reading…</p>)}
      </div>
      {failure && !draft.start.refusal && <button onClick={() => draft.readAgain(0)}>Try again</button>}
      {preview && !problem && (
        <button
          class="primary"
          disabled={!draft.ready.value && !draft.reading.value}
          aria-disabled={importBusy()}
          onClick={() => storeDrafts([draft])}
        >
          {draft.storing.value ? 'Importing…' : 'Import'}
        </button>
      )}
    </div>
  );
}

function Details({ draft, preview }: { draft: ImportDraft; preview: ImportPreview }) {
  // The columns come first if they were the trouble, and stay there once that is mended.
  const [columnsFirst] = useState(preview.problem !== null);
  const columns = <ColumnChooser draft={draft} preview={preview} />;
  return (
    <fieldset class="draft-details" disabled={draft.storing.value}>
      {preview.remembered && (
        <p class="remembered">
          <span>Your choices for files laid out like this one were remembered.</span>
          <button onClick={() => draft.choose(NOTHING_REMEMBERED)}>Do not use them</button>
        </p>
      )}
      {columnsFirst && columns}
      <ChoiceFields draft={draft} preview={preview} />
      <Notes notes={preview.notes} />
      <FirstRows draft={draft} preview={preview} />
      <ClubNames draft={draft} preview={preview} />
      {!columnsFirst && columns}
      <Skipped report={preview} />
    </fieldset>
  );
}

/** Among several files, the details of each are folded away unless it has a problem. */
export function DraftCard({ draft, alone, first }: { draft: ImportDraft; alone: boolean; first: boolean }) {
  const [preview, report] = [draft.preview.value, draft.report.value];
  const [open, setOpen] = useState(alone);
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (first) element.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  useLayoutEffect(() => {
    if (preview?.problem && preview.table) setOpen(true);
  }, [preview?.problem]);
  const { name, source } = draft.start;
  const changeable = !report && preview && (preview.problem === null || preview.table !== null || draft.changed);
  return (
    <section class="card draft" aria-label={name} aria-busy={draft.reading.value} ref={element}>
      <header>
        <h3>
          <bdi>{name}</bdi> {source.replaces !== undefined && <span class="flag plain">Again</span>}{' '}
          {draft.undone.value && !report && <span class="flag plain">Undone</span>}
        </h3>
        {changeable && !alone && (
          <button class="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
            Details <Icon name="next" turnDeg={open ? -90 : 90} />
          </button>
        )}
        <button class="quiet" aria-label="Put away" disabled={draft.storing.value} onClick={() => removeDraft(draft)}>
          <Icon name="close" />
        </button>
      </header>
      {report ? <Done report={report} /> : <Verdict draft={draft} />}
      {changeable && (open || alone) && <Details draft={draft} preview={preview} />}
    </section>
  );
}
