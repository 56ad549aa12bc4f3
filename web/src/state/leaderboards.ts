// Events' leaderboards. Each is loaded once, and the stream keeps it up to date.
import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { eventsApi } from '../client/events';
import { Refusal } from '../client/http';
import { withChange, type EntriesChange, type Leaderboard } from '../model/leaderboard';
import type { Schemas } from '../model/schema';
import { delayUpdate } from './delayed-updates';
import { reasonOf } from './notice';
import { bays, connection, connectionCount, eventsChanges, historyEdits, shots } from './server-state';

const RETRY_MS = 5000;

type Message = Schemas['event_entries'];
const followers = new Set<(message: Message) => void>();

/** Counts the cards that were finished or withdrawn, since only those move a season's standings. */
export const resultChanges = signal(0);

/** Takes a card's change. It waits for the ball of that card's bay to stop. */
export function receiveEntries(message: Message): void {
  const { round, entries } = message;
  if (entries.length === 0 || entries.some(({ side }) => side.finished)) resultChanges.value++;
  if (followers.size === 0) return;
  const bay = [...bays.value.values()].find((state) => state.round?.id === round)?.id ?? '';
  delayUpdate(`entries ${round}`, {
    bay,
    shotId: shots.value.get(bay)?.strike.shot_id ?? null,
    afterMs: 0,
    show: () => followers.forEach((follow) => follow(message)),
  });
}

interface Loaded {
  board?: Leaderboard;
  failure?: string;
}

/** Gives a component an event's live leaderboard. While that is loaded again, the old one stays. */
export function useLeaderboard(id: number): Loaded {
  const [state, setState] = useState<Loaded>({});
  const [retries, setRetries] = useState(0);
  const online = connection.value === 'online';
  useEffect(() => {
    if (!online) return;
    const asking = new AbortController();
    let timer: number | undefined;
    let board: Leaderboard | undefined;
    // The answer may be older than the changes that come while it is on its way.
    const early = new Map<number, EntriesChange>();
    const follow = (message: Message) => {
      if (message.event !== id) return;
      if (board) setState({ board: (board = withChange(board, message)) });
      else early.set(message.round, message);
    };
    followers.add(follow);
    eventsApi.leaderboard(id, asking.signal).then(
      (answer) => {
        if (!asking.signal.aborted) setState({ board: (board = [...early.values()].reduce(withChange, answer)) });
      },
      (error: unknown) => {
        if (asking.signal.aborted) return;
        setState({ failure: reasonOf(error) });
        const final = error instanceof Refusal && error.status < 500;
        if (!final) timer = setTimeout(() => setRetries(retries + 1), RETRY_MS);
      },
    );
    return () => {
      followers.delete(follow);
      asking.abort();
      clearTimeout(timer);
    };
  }, [id, online, retries, connectionCount.value, eventsChanges.value, historyEdits.value]);
  return state.board && state.board.event.id !== id ? {} : state;
}
