// The parts of a round that left their bays unfinished.
import type { Round } from './course';
import { hasCard } from './round';

/** Those who played a round together in one bay. */
export interface SavedPart {
  bay: string;
  names: string[];
  /** One of them, as an index into the round's players. */
  player: number;
  /** The number of the hole that they stopped on. */
  hole: number | undefined;
}

export function partsToResume(round: Round): SavedPart[] {
  if (round.finished || !hasCard(round)) return [];
  const waiting = round.players.filter(
    ({ bay, recorded, done, hole_index }) =>
      !recorded && !round.bays.includes(bay) && !(done && hole_index >= round.holes.length - 1),
  );
  return waiting
    .filter((first) => first === waiting.find(({ bay }) => bay === first.bay))
    .map((first) => ({
      bay: first.bay,
      names: round.players.filter(({ bay, recorded }) => bay === first.bay && !recorded).map(({ name }) => name),
      player: round.players.indexOf(first),
      hole: round.holes[first.hole_index]?.number,
    }));
}
