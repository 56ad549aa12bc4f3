// Changes to stored shots, and the undoing of them.
import { signal } from '@preact/signals';
import { historyApi } from '../client/history';
import { Refusal } from '../client/http';
import type { ChosenShots, Edit, EditAction, ShotRecord } from '../model/history';
import { refresh, shown } from './history';
import { clearSelection } from './history-selection';
import { notify, notifyFailure } from './notice';
import { isBlocked, runOnce } from './repeat-guard';
import { dialog } from './screen';

/** All edits and undoing share one guard, since the second tap of two may land on another row or on Undo. */
const GUARD = 'edit';

export interface EditTarget {
  shots: ChosenShots;
  /** Which shots they are, such as "The session of 3 March: 40 shots". */
  title: string;
  /** Whose they are, if they are known to be one player's. */
  player: string | undefined;
  /** The shot, if there is only one. */
  record?: ShotRecord;
}

/** The shots in the edit dialog. */
export const editing = signal<EditTarget | null>(null);
/** The edits that this page has made and offers to undo, the latest last. */
export const madeHere = signal<Edit[]>([]);
export const editBusy = (): boolean => isBlocked(GUARD);

export function openEditor(target: EditTarget): void {
  editing.value = target;
  dialog.value = 'edit';
}

async function sendEdit(shots: ChosenShots, action: EditAction): Promise<void> {
  const open = dialog.value;
  try {
    const edit = await historyApi.edit(shots, action);
    if (edit.id === null) notify('Nothing changed', 'No shot needed that change.', 'done');
    else madeHere.value = [...madeHere.value, edit];
    if (dialog.value === open && (open === 'edit' || (open === 'shot' && action.delete))) dialog.value = null;
    if (action.delete) clearSelection();
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) {
      // The dialog still names that shot, so it could only fail again.
      if (dialog.value === 'edit') dialog.value = null;
      notify('Not changed', 'A shot has just been deleted on another screen. The list is now up to date.');
    } else notifyFailure('Not changed')(error);
  }
  refresh();
}

export function editShots(shots: ChosenShots, action: EditAction): void {
  runOnce(GUARD, () => sendEdit(shots, action));
}

const forget = (gone: (edit: Edit) => boolean) => (madeHere.value = madeHere.value.filter((edit) => !gone(edit)));

export function undoEdit({ id, text, shots }: Edit): void {
  if (id === null) return;
  const tell = ({ restored }: { restored: number }) => {
    forget((edit) => edit.id === id);
    const kept = restored < shots ? ` ${shots - restored} of them had been changed again, and stay as they are.` : '';
    notify('Undone', `${text}.${kept}`, 'done');
  };
  runOnce(GUARD, () => historyApi.undoEdit(id).then(tell, notifyFailure('Not undone')).finally(refresh));
}

/** Stops offering to undo what another screen has undone, or a restored backup has lost. Returns a cleanup function. */
export function followEdits(): () => void {
  return shown.subscribe(() => {
    const offered = madeHere.peek();
    if (offered.length === 0) return;
    historyApi.edits().then(
      ({ edits }) => {
        const stands = ({ id, text }: Edit) =>
          edits.some((edit) => edit.id === id && edit.text === text && !edit.undone);
        forget((edit) => offered.includes(edit) && !stands(edit));
      },
      () => undefined,
    );
  });
}
