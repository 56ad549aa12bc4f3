// A round in words.
import type { HoleListing, LastStroke, Round, Turn } from './course';
import { counted, inWords, measure } from './format';
import { groundUnit, type Units } from './units';
import type { Strike } from './wire';

export const MOST_PLAYERS = 8;

export const holeOf = (round: Round): HoleListing | undefined => round.holes[round.hole_index];

export const lengthWords = (metres: number, units: Units): string => inWords(measure(metres, units.distance, 0));

/** "E", "+2", "−1". */
export function toParWords(toPar: number): string {
  if (toPar === 0) return 'E';
  return toPar > 0 ? `+${toPar}` : `−${-toPar}`;
}

const SCORE_NAMES = ['Albatross', 'Eagle', 'Birdie', 'Par', 'Bogey', 'Double bogey', 'Triple bogey'];

export function scoreName(score: number, par: number): string {
  return score === 1 ? 'Hole in one' : (SCORE_NAMES[score - par + 3] ?? toParWords(score - par));
}

/** The sum of the holes played, if any was. */
export function sumOf(scores: (number | null)[]): number | undefined {
  const played = scores.filter((score) => score !== null);
  return played.length > 0 ? played.reduce((sum, score) => sum + score) : undefined;
}

/** A penalty is bad, and a hole that is finished in par or better is good. */
export function tone({ hole, score, penalty }: LastStroke, holes: HoleListing[]): 'good' | 'bad' | 'plain' {
  if (penalty > 0) return 'bad';
  const par = holes.find(({ number }) => number === hole)?.par ?? 0;
  return score !== null && score <= par ? 'good' : 'plain';
}

/** "−10% speed, −40% spin", or nothing for a clean lie. */
export function lieCost({ speed_factor, spin_factor }: Turn): string {
  return Object.entries({ speed: speed_factor, spin: spin_factor })
    .map(([what, factor]) => [what, Math.round(100 * (factor - 1))] as const)
    .filter(([, percent]) => percent !== 0)
    .map(([what, percent]) => `${toParWords(percent)}% ${what}`)
    .join(', ');
}

export function toPin({ to_pin_m, on_green }: Pick<Turn, 'to_pin_m' | 'on_green'>, units: Units) {
  return measure(to_pin_m, groundUnit(units, on_green), on_green && to_pin_m < 10 ? 1 : 0);
}

/** How far the pin is above the ball. A green's few centimetres matter. */
export function riseWords({ rise_m, on_green }: Turn, { height }: Units): string {
  const fine = height === 'ft' ? 'in' : 'cm';
  const figure = measure(Math.abs(rise_m), on_green ? fine : height, 0);
  return Number(figure.digits) === 0 ? 'Level' : `${inWords(figure)} ${rise_m > 0 ? 'up' : 'down'}`;
}

/** Whether a round has a card worth listing: it is not practice, and someone has played or scored in it. */
export function hasCard({ practice, finished, players }: Round): boolean {
  const begun = players.some(
    ({ recorded, strokes, scores }) => !recorded && (strokes > 0 || sumOf(scores) !== undefined),
  );
  return !practice && (finished || begun);
}

/** Says how far a round got: "9 holes", "In play on hole 3" or "Stopped on hole 3". */
export function stateWords({ finished, ended, holes, hole }: Round): string {
  if (finished) return counted(holes.length, 'hole');
  return `${ended === null ? 'In play' : 'Stopped'} on hole ${hole}`;
}

/** Whether a shot was played in a round but no longer counts in it, since it was undone or taken as a mulligan. */
export function wasTakenBack({ last }: Round, { shot_id, replay_of, hole }: Strike): boolean {
  if (!last || last.hole !== hole || last.result === 'mulligan') return true;
  return last.shot_id !== null && last.shot_id < (replay_of ?? shot_id);
}
