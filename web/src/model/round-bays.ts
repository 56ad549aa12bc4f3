// Who is where in a round that may be in several bays, and what one bay may do in it.
import type { Round, RoundPlayer } from './course';

/** Whether a player is there to hit: they are no recording, and have not been removed with their card kept. */
export const isActive = ({ recorded, retired }: RoundPlayer): boolean => !recorded && !retired;

/** Whether a player hits in the bay that the round is seen from. */
export const playsHere = ({ bay }: Round, player: RoundPlayer): boolean => player.bay === bay && isActive(player);

/** Whether a player is on the hole that the bay is shown. */
export const onThisHole = ({ holes, hole }: Round, player: RoundPlayer): boolean =>
  holes[player.hole_index]?.number === hole;

/** Every bay that has or had a player in the round. */
export const baysOf = ({ players }: Round): string[] => [
  ...new Set(players.filter(({ recorded }) => !recorded).map(({ bay }) => bay)),
];

export const hasFinished = ({ holes }: Round, { done, hole_index }: RoundPlayer): boolean =>
  done && hole_index >= holes.length - 1;

/** Whether a player's bay left the round while they had holes to play. */
export const isAway = (round: Round, player: RoundPlayer): boolean =>
  !round.finished && isActive(player) && !round.bays.includes(player.bay) && !hasFinished(round, player);

/** Whether this bay has nothing more to play, though others may. */
export const finishedHere = (round: Round): boolean =>
  round.finished ||
  (round.turn === null && round.players.every((player) => !playsHere(round, player) || hasFinished(round, player)));

/** The bays that left the round with holes still to play. Each has the index of one of its players, and all their names. */
export function partsToResume(round: Round): { bay: string; player: number; names: string[] }[] {
  return baysOf(round).flatMap((bay) => {
    const own = round.players.filter((player) => player.bay === bay && isActive(player));
    const unfinished = own.find((player) => isAway(round, player));
    if (!unfinished) return [];
    return { bay, player: round.players.indexOf(unfinished), names: own.map(({ name }) => name) };
  });
}

/** A key that changes with each of this bay's strokes and decisions. `revision` also changes with other bays'. */
export const strokeKey = (round: Round | null): string =>
  JSON.stringify([round?.id, round?.hole_index, round?.last, round?.turn]);

export const takesNewPlayers = ({ event, format }: Round): boolean =>
  event === null && ['stroke', 'stableford', 'skins'].includes(format);

/** Whether a player's card stays when they are removed, as others' results or their bay's place in the round rest on it. */
function keepsCard({ format, players }: Round, player: RoundPlayer): boolean {
  const sharesBay = players.some((other) => other !== player && other.bay === player.bay && !other.recorded);
  return !sharesBay || (format !== 'stroke' && format !== 'stableford');
}

/** Whether the rules let a player be removed, whoever asks. */
export function isRemovable(round: Round, player: RoundPlayer): boolean {
  if (round.event !== null || player.retired) return false;
  if (!round.players.some((other) => other !== player && isActive(other))) return false;
  return !keepsCard(round, player) || !(round.finished || player.recorded || round.format === 'foursomes');
}
