import { mayAmend, undo, undoText } from '../../state/play-commands';
import { isBlocked } from '../../state/repeat-guard';
import { round } from '../../state/round';
import { mayControl } from '../../state/server-state';
import { Icon } from './icon';

/** An Undo that says what it takes back. With no `text` it is disabled but stays, so that nothing moves under a thumb. */
export function UndoButton({ text, onUndo }: { text: string | undefined; onUndo: () => void }) {
  return (
    <button class="undo-button" disabled={text === undefined} aria-disabled={isBlocked('undo')} onClick={onUndo}>
      <Icon name="undo" />
      Undo <bdi>{text}</bdi>
    </button>
  );
}

/** Undo for the round, game or drill of the bay on show. */
export function BayUndo() {
  if (!mayControl.value || (round.value && !mayAmend(round.value))) return null;
  return <UndoButton text={undoText()} onUndo={undo} />;
}
