import { sentence } from '../../model/format';
import { isNarrowed } from '../../model/history';
import type { Shown } from '../../state/history';
import { openEditor } from '../../state/history-edits';
import { clearSelection, fitting, selected, selection } from '../../state/history-selection';
import { Icon } from '../controls/icon';
import { QuickEdits } from './edit-form';

/** What can be done with the ticked shots. */
export function SelectionBar(history: Shown) {
  if (!selected.value) return null;
  const { filter } = history;
  const all = fitting(history);
  const { shots, words } = selected.value;
  // Every shot of every player is too much for one tap.
  const hasFilter = filter.player !== undefined || isNarrowed(filter);
  const moreFit = selection.value !== 'all' && selection.value.size < all.count;
  return (
    <div class="selection-bar" role="group" aria-label="Selected shots">
      <p>
        <b>{sentence(words)} selected</b>
        {hasFilter && moreFit && (
          <button class="quiet" onClick={() => (selection.value = 'all')}>
            Select all that fit ({all.words})
          </button>
        )}
      </p>
      <div class="actions">
        <button class="primary" onClick={() => openEditor({ shots, title: sentence(words), player: filter.player })}>
          Edit
        </button>
        <QuickEdits shots={shots} />
      </div>
      <button class="quiet" aria-label="Select none" onClick={clearSelection}>
        <Icon name="close" />
      </button>
    </div>
  );
}
