// Two sets of shots to compare: how the address holds them, what the server is asked, and their names.
import { clubTitle, PUTTER } from './clubs';
import { dayWords, inWords, momentWords, type Figure } from './format';
import { playerLabel, type Session } from './history';
import { QUANTITIES, withoutUnit } from './quantities';
import type { Schemas } from './schema';
import type { Units } from './units';

export type Comparison = Schemas['Comparison'];
export type Difference = Schemas['Difference'];
export type Strokes = NonNullable<Comparison['strokes']>;

export const SIDES = ['a', 'b'] as const;
export type Side = (typeof SIDES)[number];

/** A part that is absent matches every shot. */
export interface ShotSet {
  player?: string;
  club?: string;
  club_label?: string;
  ball_label?: string;
  tag?: string;
  session?: number;
  /** The first and the last day, as "2026-05-01", in the browser's time zone. */
  from?: string;
  to?: string;
}
export type ShotSets = Record<Side, ShotSet>;
export type ComparisonPlan = ShotSets & { course?: string };

const TEXT_PARTS = ['player', 'club', 'club_label', 'ball_label', 'tag'] as const;
const DAY_PARTS = ['from', 'to'] as const;
const PARTS = [...TEXT_PARTS, 'session', ...DAY_PARTS] as const;

/** The moment at which a day, or one some days after it, starts here. */
function startOfDay(day: string, daysLater = 0): Date {
  const start = new Date(`${day}T00:00`);
  start.setDate(start.getDate() + daysLater);
  return start;
}

export const isDay = (text: string): boolean =>
  /^(19[7-9]|2\d\d)\d-\d\d-\d\d$/.test(text) && !Number.isNaN(startOfDay(text).getTime());

function readSet(parameters: URLSearchParams, side: Side): ShotSet {
  const read = (part: string) => parameters.get(`${side}.${part}`) ?? undefined;
  const set: ShotSet = {};
  for (const part of TEXT_PARTS) set[part] = read(part);
  for (const part of DAY_PARTS) if (isDay(read(part) ?? '')) set[part] = read(part);
  if (/^\d{1,15}$/.test(read('session') ?? '')) set.session = Number(read('session'));
  return set;
}

export const readPlan = (parameters: URLSearchParams): ComparisonPlan => ({
  a: readSet(parameters, 'a'),
  b: readSet(parameters, 'b'),
  course: parameters.get('course') ?? undefined,
});

/** Such as `a.club=DR&b.club=W3`. The same plan always gives the same text. */
export function planParameters(plan: ComparisonPlan): URLSearchParams {
  const parameters = new URLSearchParams();
  for (const side of SIDES)
    for (const part of PARTS) {
      const value = plan[side][part];
      if (value !== undefined) parameters.set(`${side}.${part}`, String(value));
    }
  if (plan.course !== undefined) parameters.set('course', plan.course);
  return parameters;
}

export const sameSet = (a: ShotSet, b: ShotSet): boolean => PARTS.every((part) => a[part] === b[part]);

const filterOf = ({ from, to, ...rest }: ShotSet): Schemas['ShotFilter'] => ({
  ...rest,
  from: from && startOfDay(from).toISOString(),
  to: to && startOfDay(to, 1).toISOString(),
});

/** If both sets are one player's, a course is played with the rest of that player's bag. */
export const compareQuestion = ({ a, b }: ShotSets) => ({
  a: filterOf(a),
  b: filterOf(b),
  player: (a.player === b.player && a.player) || undefined,
});

function daysWords({ from, to }: ShotSet): string | undefined {
  const [first, last] = [from, to].map((day) => day && dayWords(startOfDay(day).toISOString()));
  if (first && last) return first === last ? first : `${first} to ${last}`;
  return first ? `From ${first}` : last && `Until ${last}`;
}

function partWords(set: ShotSet, sessions: Session[]): (string | undefined)[] {
  const start = sessions.find(({ session }) => session === set.session)?.start;
  return [
    set.player === undefined ? 'All players' : playerLabel(set.player),
    set.club || set.club_label ? clubTitle(set) : undefined,
    set.ball_label && `Ball: ${set.ball_label}`,
    set.tag && `Tag: ${set.tag}`,
    set.session === undefined ? undefined : start ? momentWords(start) : `Session ${set.session}`,
    daysWords(set),
  ];
}

export type SetNames = Record<Side | 'shared', string>;

/** Names each set by what tells it from the other. `shared` is what they have in common. */
export function setNames(sets: ShotSets, sessions: Session[]): SetNames {
  const [a, b] = [partWords(sets.a, sessions), partWords(sets.b, sessions)];
  const joined = (words: typeof a, shared: boolean) =>
    words.filter((word, index) => word && (a[index] === b[index]) === shared).join(' · ');
  return { a: joined(a, false) || 'Other shots', b: joined(b, false) || 'Other shots', shared: joined(a, true) };
}

export const comparesPutts = ({ a, b }: Comparison): boolean =>
  [...a.clubs, ...b.clubs].every(({ club }) => club === PUTTER);

export const VERDICTS: Record<Difference['verdict'], string> = {
  clear: 'Clear',
  possible: 'Possible',
  noise: 'Could be noise',
  too_few: 'Too few shots',
};

/** Gives a positive number its plus sign. */
const withSign = (figure: Figure): Figure =>
  Number(figure.digits) > 0 && !figure.side ? { ...figure, digits: `+${figure.digits}` } : figure;

/** "+5.2 yd" or "1.0° R", and its interval, as "+1.1 to +9.3". */
export function differenceWords({ measure, difference, low, high }: Difference, units: Units, putts: boolean) {
  const figure = (value: number) => withSign(QUANTITIES[measure].figure(value, units, putts));
  const end = (value: number) => withoutUnit(figure(value));
  return {
    amount: inWords(figure(difference)),
    interval: low === null || high === null ? '' : `${end(low)} to ${end(high)}`,
  };
}
