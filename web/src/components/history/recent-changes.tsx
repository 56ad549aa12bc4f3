import { useState } from 'preact/hooks';
import { historyApi } from '../../client/history';
import { momentWords } from '../../model/format';
import { editBusy, undoEdit } from '../../state/history-edits';
import { connectionCount, historyEdits } from '../../state/server-state';
import { useRequest } from '../../state/use-request';

const AT_FIRST = 10;

/** The latest edits of stored shots, from any screen. */
export function RecentChanges() {
  const [all, setAll] = useState(false);
  const { answer, failure } = useRequest(historyApi.edits, [historyEdits.value, connectionCount.value]);
  if (!answer) return <p class="note">{failure ?? 'Loading…'}</p>;
  const { edits } = answer;
  return (
    <div class="records">
      <p class="note">
        {edits.length > 0
          ? 'A change can be undone for 30 days. What has been changed again since stays as it is.'
          : 'No shots have been changed. Tick some in the list, or press Edit beside a session.'}
      </p>
      <ul>
        {edits.slice(0, all ? undefined : AT_FIRST).map((edit) => (
          <li key={edit.id} class={edit.undone ? 'past' : undefined}>
            <p>
              <b>{edit.text}</b> <span class="note">{momentWords(edit.time)}</span>
            </p>
            {edit.undone ? (
              <span class="flag plain">Undone</span>
            ) : (
              <button aria-label={`Undo: ${edit.text}`} aria-disabled={editBusy()} onClick={() => undoEdit(edit)}>
                Undo
              </button>
            )}
          </li>
        ))}
      </ul>
      {!all && edits.length > AT_FIRST && <button onClick={() => setAll(true)}>Earlier changes</button>}
    </div>
  );
}
