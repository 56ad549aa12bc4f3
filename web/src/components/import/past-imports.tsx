import { useState } from 'preact/hooks';
import { importApi } from '../../client/import';
import { counted, dayWords, momentWords } from '../../model/format';
import { playerLabel } from '../../model/history';
import { fileTitle, type PastImport } from '../../model/import';
import { shown } from '../../state/history';
import { openEditor } from '../../state/history-edits';
import { addressOf, showShots } from '../../state/history-filter';
import { importBusy, offerRedo, undoImport } from '../../state/import';
import { dialog } from '../../state/screen';
import { connectionCount, historyEdits } from '../../state/server-state';
import { useRequest } from '../../state/use-request';
import { Pager } from '../controls/pager';
import { Question } from '../settings/question';
import { FileButton } from './file-button';

const onlyOne = (players: string[]) => (players.length === 1 ? players[0] : undefined);

/** Leads to History with only this import's shots. In History itself the page is not loaded again. */
export function ShowShots({ id, players }: { id: number; players: string[] }) {
  const filter = { player: onlyOne(players), import: id };
  const showHere = (event: Event) => {
    event.preventDefault();
    dialog.value = null;
    showShots(filter);
  };
  return (
    <a class="button" href={addressOf(filter).href} onClick={shown.value && showHere}>
      Show its shots
    </a>
  );
}

function Row({ record }: { record: PastImport }) {
  const { id, time, state, shots, players, from, to, can_redo } = record;
  const [asking, setAsking] = useState<'undo' | 'file'>();
  const name = fileTitle(record.file_name);
  const days = [...new Set([from, to].flatMap((day) => (day ? dayWords(day) : [])))].join(' to ');
  const facts = state === 'imported' ? [counted(shots, 'shot'), players.map(playerLabel).join(', '), days] : [];
  const edit = () =>
    openEditor({
      shots: { filter: { import: id } },
      title: `${counted(shots, 'shot')} of ${name}`,
      player: onlyOne(players),
    });
  const redoWith = ([file]: File[]) => {
    setAsking(undefined);
    offerRedo(record, file);
  };
  return (
    <li class={state === 'imported' ? undefined : 'past'}>
      <p>
        <b>
          <bdi>{name}</bdi>{' '}
          {state !== 'imported' && <span class="flag plain">{state === 'undone' ? 'Undone' : 'Replaced'}</span>}
        </b>{' '}
        <bdi class="note">{[...facts, `Imported ${momentWords(time)}`].filter(Boolean).join(' · ')}</bdi>
      </p>
      <div class="actions">
        {shots > 0 && <ShowShots id={id} players={players} />}
        {shots > 0 && shown.value && <button onClick={edit}>Edit</button>}
        {state !== 'replaced' && (
          <button onClick={() => (can_redo ? offerRedo(record) : setAsking('file'))}>Do again another way</button>
        )}
        {state === 'imported' && (
          <button aria-disabled={importBusy()} onClick={() => importBusy() || setAsking('undo')}>
            Undo
          </button>
        )}
      </div>
      {asking === 'file' && (
        <div class="file-invitation small">
          <p>This file was not kept. Choose it again, and its shots will take the place of these.</p>
          <FileButton primary onFiles={redoWith}>
            Choose the file
          </FileButton>
        </div>
      )}
      {asking === 'undo' && (
        <Question
          title="Undo this import?"
          action="Undo the import"
          onYes={() => undoImport(id)}
          onClose={() => setAsking(undefined)}
        >
          This takes the {counted(shots, 'shot')} of <bdi>{name}</bdi> out of the history, and brings back any that it
          replaced.
        </Question>
      )}
    </li>
  );
}

export function PastImports() {
  const [cursors, setCursors] = useState<number[]>([]);
  const before = cursors.at(-1);
  const { answer, failure } = useRequest(
    (cancel) => importApi.list(before, cancel),
    [before, historyEdits.value, connectionCount.value],
  );
  if (failure) return <p class="note">Past imports were not loaded. {failure}</p>;
  if (!answer || (answer.imports.length === 0 && cursors.length === 0)) return null;
  return (
    <section class="records" aria-label="Past imports">
      <header>
        <h3>Past imports</h3>
        <Pager cursors={cursors} next={answer.next} onTurn={setCursors} />
      </header>
      <ul>
        {answer.imports.map((record) => (
          <Row key={record.id} record={record} />
        ))}
      </ul>
    </section>
  );
}
