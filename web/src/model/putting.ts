// Reading a putt, the practice green and a monitor's pace, and their words.
import { PUTTER } from './clubs';
import { inWords, measure } from './format';
import { onMap } from './hole-map';
import type { AnswerOf, BodyOf, Schemas } from './schema';
import { groundUnit, type Units } from './units';
import type { BayState, Conditions, Surface } from './wire';

export type PuttRead = Schemas['PuttRead'];
export type PaceAnswer = AnswerOf<'askPuttingPace'>;
export type GreenSlope = Required<Schemas['practice_green']>;
export type PuttLaunch = Conditions['putting']['launch'];

export const PUTT_LAUNCHES: Record<PuttLaunch, string> = { roll: 'As in GSPro', skid: 'As struck' };
/** The limits of a device's `putt_pace`. */
export const [LEAST_PACE, MOST_PACE] = [0.5, 2];
/** The server reads no longer putt. */
export const LONGEST_READ_M = 60;

/** From this near the pin, on short grass, a read is offered whichever club is in hand. */
const BESIDE_GREEN_M = 20;
const SHORT_GRASS: Surface[] = ['fringe', 'first_cut', 'fairway', 'fairway_soft', 'firm'];

/** Names the putt that a bay has before it, if it has one. On a course it names the spot, since the round may move on. */
export function readQuestion(bay: string, state: BayState): BodyOf<'readPutt'> | undefined {
  const { round, club, practice_green, target_m } = state;
  if (!round) return practice_green.in_play && target_m > 0 && target_m <= LONGEST_READ_M ? { bay } : undefined;
  const { turn, course, hole } = round;
  if (!turn || turn.to_pin_m > LONGEST_READ_M) return undefined;
  const beside = turn.to_pin_m <= BESIDE_GREEN_M && SHORT_GRASS.includes(turn.lie);
  return turn.on_green || beside || club === PUTTER ? { bay, course, hole, from: onMap(turn.pos) } : undefined;
}

export const puttLength = (metres: number, units: Units): string => inWords(measure(metres, groundUnit(units, true)));

/** "Aim 7 in left", measured from the middle of the cup, or "Aim straight". */
export function lineWords({ aim_off_m }: PuttRead, units: Units): string {
  const offM = Math.abs(aim_off_m);
  const figure = measure(offM, units.distance === 'yd' ? 'in' : 'cm', 0);
  if (Number(figure.digits) === 0) return 'Aim straight';
  return `Aim ${offM < 1 ? inWords(figure) : puttLength(offM, units)} ${aim_off_m < 0 ? 'left' : 'right'}`;
}

/** "2% uphill, 1.5% break to the right", or "Level". */
export function greenSlopeWords({ rise_pct, break_pct }: GreenSlope): string {
  const percent = (pct: number) => `${Number(Math.abs(pct).toFixed(1))}%`;
  const parts = [
    rise_pct !== 0 && `${percent(rise_pct)} ${rise_pct > 0 ? 'uphill' : 'downhill'}`,
    break_pct !== 0 && `${percent(break_pct)} break to the ${break_pct > 0 ? 'right' : 'left'}`,
  ];
  return parts.filter(Boolean).join(', ') || 'Level';
}

/** The pace that matches, from the one that the putts were hit with. It is rounded to hundredths. */
export function matchedPace(paceThen: number, { factor }: PaceAnswer): number {
  return Math.min(Math.max(Math.round(100 * paceThen * factor) / 100, LEAST_PACE), MOST_PACE);
}
