import { editBusy, madeHere, undoEdit } from '../../state/history-edits';
import { Icon } from '../controls/icon';

/** Says what the last edit did. It stays until it is dismissed, and undoes one edit after another. */
export function UndoBar() {
  const last = madeHere.value.at(-1);
  return (
    <div class="undo" role="status">
      {last && (
        <div class="notice" data-tone="done">
          <p>{last.text}</p>
          <button class="primary" aria-disabled={editBusy()} onClick={() => undoEdit(last)}>
            Undo
          </button>
          <button class="quiet" aria-label="Dismiss" onClick={() => (madeHere.value = [])}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
