// Who is where in a round that may be in several bays, and what one bay may do in it.
import type { Round, RoundPlayer } from './course';

/** Whether a player hits in the bay that the round is seen from. */
export const playsHere = ({ bay }: Round, player: RoundPlayer): boolean => player.bay === bay && !player.recorded;

/** Whether a player is on the hole that the bay is shown. */
export const onThisHole = ({ holes, hole }: Round, player: RoundPlayer): boolean =>
  holes[player.hole_index]?.number === hole;

/** Every bay that has or had a player in the round. */
export const baysOf = ({ players }: Round): string[] => [
  ...new Set(players.filter(({ recorded }) => !recorded).map(({ bay }) => bay)),
];

export const hasFinished = ({ holes }: Round, { done, hole_index }: RoundPlayer): boolean =>
  done && hole_index >= holes.length - 1;

/** Whether this bay has nothing more to play, though others may. */
export const finishedHere = (round: Round): boolean =>
  round.finished ||
  (round.turn === null && round.players.every((player) => !playsHere(round, player) || hasFinished(round, player)));

/** The bays that left the round with holes still to play. Each has the index of one of its players, and all their names. */
export function partsToResume(round: Round): { bay: string; player: number; names: string[] }[] {
  if (round.finished) return [];
  return baysOf(round).flatMap((bay) => {
    const own = round.players.filter((player) => player.bay === bay && !player.recorded);
    const unfinished = own.find((player) => !hasFinished(round, player));
    if (!unfinished || round.bays.includes(bay)) return [];
    return { bay, player: round.players.indexOf(unfinished), names: own.map(({ name }) => name) };
  });
}

/** A key that changes with each of this bay's strokes and decisions. `revision` also changes with other bays'. */
export const strokeKey = (round: Round | null): string =>
  JSON.stringify([round?.id, round?.hole_index, round?.last, round?.turn]);

export const takesNewPlayers = ({ event, format }: Round): boolean =>
  event === null && ['stroke', 'stableford', 'skins'].includes(format);

/** A bay may remove a recorded player, or one of its own as long as another stays. */
export function mayRemove(round: Round, player: RoundPlayer): boolean {
  if (round.event !== null || round.format === 'match' || round.format === 'foursomes') return false;
  if (round.format === 'skins' && round.players.length <= 2) return false;
  if (player.recorded) return true;
  return playsHere(round, player) && round.players.some((other) => other !== player && playsHere(round, other));
}
