// An event's leaderboard, kept in order as its cards change.
import type { Schemas } from './schema';

export type Leaderboard = Schemas['Leaderboard'];
export type Entry = Schemas['event_entry'];
/** All the entries of one round. */
export type EntriesChange = Pick<Schemas['event_entries'], 'round' | 'entries'>;

/** It left its bay with holes still to play. */
export const stoppedShort = ({ in_play, side }: Entry): boolean => !in_play && !side.finished;

export const entryKey = ({ round, side }: Entry): string => `${round} ${side.players.join()}`;

/** Puts entries in the server's order, and gives each its position in the whole field. */
function ranked(entries: Entry[], moreIsBetter: boolean): Entry[] {
  const byMerit = (a: Entry, b: Entry) =>
    Number(stoppedShort(a)) - Number(stoppedShort(b)) || (moreIsBetter ? -1 : 1) * (a.side.score - b.side.score);
  const sorted = [...entries].sort((a, b) => byMerit(a, b) || b.side.thru - a.side.thru || a.round - b.round);
  let position = 1;
  return sorted.map((entry, index) => {
    const above = sorted[index - 1];
    if (above && byMerit(above, entry) !== 0) position = index + 1;
    return entry.side.position === position ? entry : { ...entry, side: { ...entry.side, position } };
  });
}

export function withChange({ event, entries }: Leaderboard, change: EntriesChange): Leaderboard {
  const others = entries.filter(({ round }) => round !== change.round);
  return { event, entries: ranked([...others, ...change.entries], event.more_is_better) };
}

/** "F" for a finished card, and otherwise the holes that it has played. */
export const thruWords = ({ side }: Entry): string => (side.finished ? 'F' : String(side.thru));
