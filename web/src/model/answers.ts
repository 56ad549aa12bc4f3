// The server's answers (docs/answers.md), and their words.
import type { Hole, Turn } from './course';
import { across, inWords, measure, plain, sided } from './format';
import { onMap } from './hole-map';
import type { AnswerOf, BodyOf, Schemas } from './schema';
import { fromSi, type Unit } from './units';

/** The operation behind each route under /api/v1/answers/. */
interface Operations {
  'yardage-card': 'askYardageCard';
  why: 'askWhy';
  'plays-like': 'askPlaysLike';
  caddie: 'askCaddie';
  'best-launch': 'askBestLaunch';
}
export type Questions = { [Topic in keyof Operations]: BodyOf<Operations[Topic]> };
export type Answers = { [Topic in keyof Operations]: AnswerOf<Operations[Topic]> };

export type Card = Answers['yardage-card'];
export type Miss = Answers['why'];
export type PlaysLike = Answers['plays-like'];
export type ClubChoice = Answers['caddie']['choices'][number];
export type Finish = keyof ClubChoice['odds'];
export type LaunchMap = Answers['best-launch'];
export type LaunchPoint = Schemas['LaunchPoint'];

export const MEASURES = ['carry_m', 'total_m'] as const;
export type Measure = (typeof MEASURES)[number];

const REMEDIES = {
  start_on_line: 'Started on line',
  take_out_curve: 'Without the curve',
  allow_for_wind: 'Allowing for the wind',
};

export type SwingLength = Schemas['swing_length'];
export const SWING_NAMES: Record<SwingLength, string> = { full: 'Full', three_quarter: 'Three-quarter', half: 'Half' };
export const SWING_WORDS: Record<SwingLength, string> = {
  full: 'full swing',
  three_quarter: 'three-quarter swing',
  half: 'half swing',
};
/** For a line that has no room for words. */
export const SWING_MARKS: Record<SwingLength, string> = { full: '', three_quarter: '¾', half: '½' };

/** ", half swing", to follow a club's name. A full swing is not named. */
export const afterClub = (swing: SwingLength = 'full'): string => (swing === 'full' ? '' : `, ${SWING_WORDS[swing]}`);

export const FINISHES: Record<Finish, string> = {
  green: 'Green',
  fairway: 'Fairway',
  rough: 'Rough',
  sand: 'Sand',
  water: 'Water',
  out_of_bounds: 'Out',
};

/**
 * Names the spot that the caddie is asked about. Left to itself, the caddie answers for wherever the bay's round is when
 * the question arrives, and by then that round may have moved on or ended.
 */
export function caddieQuestion(course: string, hole: Hole, turn: Turn): Questions['caddie'] {
  if (turn.lie !== 'tee') return { course, hole: hole.number, from: onMap(turn.pos) };
  const longest = hole.tees.reduce((a, b) => (b.length_m > a.length_m ? b : a));
  // A named spot is played off the ground that is there. So only the bay's round knows a forward tee to be a tee.
  return String(longest.pos) === String(turn.pos) ? { course, hole: hole.number } : {};
}

/** What stands in for a club that has too few shots: the sign that marks it, and the words for that. */
export const STAND_INS = {
  scaled: { sign: '†', words: 'scaled from your other clubs' },
  preset: { sign: '*', words: 'from the preset bag' },
};

export interface Sourced {
  own: boolean;
  scaled: boolean;
}

export const standInOf = ({ own, scaled }: Sourced) => (own ? undefined : STAND_INS[scaled ? 'scaled' : 'preset']);

export const whole = (metres: number | undefined, unit: Unit): string => measure(metres, unit, 0).digits;
export const percent = (share: number): string => inWords(plain(100 * share, '%', 0));

export function aimWords(rightDeg: number): string {
  const figure = sided(rightDeg, '°');
  return figure.side ? inWords(figure) : 'straight';
}

/** Rounds each to a whole number so that they add up to `sum`, by largest remainders. */
export function roundedToSum(values: number[], sum: number): number[] {
  const rounded = values.map(Math.round);
  const short = sum - rounded.reduce((total, value) => total + value, 0);
  const step = Math.sign(short);
  const neediest = values
    .map((value, index) => ({ index, need: step * (value - Math.round(value)) }))
    .sort((a, b) => b.need - a.need)
    .slice(0, Math.abs(short))
    .map(({ index }) => index);
  return rounded.map((value, index) => (neediest.includes(index) ? value + step : value));
}

/** Each cause of a miss and then their sum, as spans to the right of the aim line in tenths of `unit`. */
export function missSpans(miss: Miss, unit: Unit): { name: string; from: number; to: number }[] {
  const tenths = (metres: number) => 10 * fromSi(metres, unit);
  const sum = Math.round(tenths(miss.offline_m));
  const [start = 0, curve = 0] = roundedToSum([miss.start_line_m, miss.curve_m, miss.wind_m].map(tenths), sum);
  return [
    { name: 'Start line', from: 0, to: start },
    { name: 'Curve', from: start, to: start + curve },
    { name: 'Wind', from: start + curve, to: sum },
    { name: 'Offline', from: 0, to: sum },
  ];
}

/** Names the chief cause of a miss, in a sentence. */
export function missWords({ offline_m, start_line_m, curve_m, wind_m }: Miss): string {
  if (Math.abs(offline_m) < 1) return 'It landed on line.';
  const side = offline_m < 0 ? 'left' : 'right';
  const most = (offline_m < 0 ? Math.min : Math.max)(start_line_m, curve_m, wind_m);
  if (most === start_line_m) return `It missed ${side} mainly because it started there.`;
  return `It missed ${side} mainly because ${most === curve_m ? 'it curved' : 'of the wind'}.`;
}

export function ghostWords({ remedy, offline_m }: NonNullable<Miss['ghost']>, unit: Unit): string {
  const figure = across(offline_m, unit);
  return `${REMEDIES[remedy]}: ${figure.side ? inWords(figure) : 'on line'}`;
}
