import { Icon } from './icon';

interface Props<Cursor> {
  /** The cursor of each page after the first, up to the one on show. */
  cursors: Cursor[];
  /** The cursor of the following page, or null if there is none. */
  next: Cursor | null;
  onTurn: (cursors: Cursor[]) => void;
}

export function Pager<Cursor>({ cursors, next, onTurn }: Props<Cursor>) {
  if (cursors.length === 0 && next === null) return null;
  const older = () => {
    // A second tap may come before the page that the first asked for.
    if (next !== null && !cursors.includes(next)) onTurn([...cursors, next]);
  };
  return (
    <nav class="pager" aria-label="Pages">
      <button aria-label="Newer" disabled={cursors.length === 0} onClick={() => onTurn(cursors.slice(0, -1))}>
        <Icon name="previous" />
      </button>
      Page {cursors.length + 1}
      <button aria-label="Older" disabled={next === null} onClick={older}>
        <Icon name="next" />
      </button>
    </nav>
  );
}
