import { eventTerms, statusWords, type GolfEvent } from '../../model/events';
import { eventsLink } from '../../state/events-address';
import { useLeaderboard } from '../../state/leaderboards';
import { EntryTable } from './entry-table';
import { useTurn } from './use-turn';

const PAGE_MS = 10_000;
/** A longer name is set smaller, since a second line would push the last rows off the wall. */
const LONGEST_LARGE_NAME = 26;

interface Props {
  event: GolfEvent;
  rows: number;
  /** It is kept up to date while it waits for its turn on the wall. */
  hidden: boolean;
}

/** An open event on the venue wall. Its leaders stay, and the rest of a long field pages through below them. */
export function WallEvent({ event, rows, hidden }: Props) {
  const { board, failure } = useLeaderboard(event.id);
  const all = board?.entries ?? [];
  const leaders = Math.ceil(rows / 3);
  const pageSize = rows - leaders;
  const from = leaders + pageSize * useTurn(Math.ceil((all.length - leaders) / pageSize), PAGE_MS);
  if (hidden) return null;
  const shown = [...all.slice(0, leaders), ...all.slice(from, from + pageSize)];
  return (
    <section class="card leaderboard wall-event" aria-label={event.name}>
      <header>
        <h2>
          <a class={event.name.length > LONGEST_LARGE_NAME ? 'long' : undefined} href={eventsLink({ event: event.id })}>
            <bdi>{event.name}</bdi>
          </a>
        </h2>
        <p>
          <bdi>{eventTerms(event)}</bdi>
        </p>
      </header>
      {all.length > 0 && <EntryTable event={event} entries={shown} />}
      {board?.entries.length === 0 && <p class="rule">To enter, press Play in any bay, and then Event.</p>}
      {failure && <p class="rule">Not loaded: {failure}</p>}
      <footer>
        <p>{statusWords(event)}</p>
        {all.length > rows && (
          <p>
            Leaders, and {from + 1} to {Math.min(from + pageSize, all.length)} of {all.length}
          </p>
        )}
      </footer>
    </section>
  );
}
