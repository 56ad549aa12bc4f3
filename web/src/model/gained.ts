// Strokes gained as the server sends them, and their words.
import type { Round } from './course';
import { counted, inWords, measure, signed } from './format';
import type { Schemas } from './schema';
import { groundUnit, type Units } from './units';

export type StrokeGroup = Schemas['stroke_group'];
export type GainedTotals = Schemas['GainedTotals'];
export type GainedStroke = Schemas['GainedStroke'];
export type PlayerGained = Schemas['PlayerGained'];

export const GROUPS: Record<StrokeGroup, string> = {
  tee: 'Tee shots',
  approach: 'Approach',
  around_green: 'Around the green',
  putting: 'Putting',
  not_played: 'Not played',
};
export const PLAYED_GROUPS: StrokeGroup[] = ['tee', 'approach', 'around_green', 'putting'];

const LIES: Record<GainedStroke['lie'], string> = {
  tee: 'tee',
  fairway: 'fairway',
  rough: 'rough',
  sand: 'sand',
  recovery: 'trees',
  green: 'green',
};
const NOT_HIT: Partial<Record<GainedStroke['kind'], string>> = {
  gimme: 'given',
  auto_putt: 'putted out automatically',
  picked_up: 'picked up',
  corrected: 'score corrected',
};

export const hasStrokesGained = ({ practice, rules }: Round): boolean => !practice && !rules.footgolf;

export const gainedWords = (strokes: number | undefined, decimals = 1): string => signed(strokes, decimals);

/** Whom strokes are measured against. With no handicap it is a tour player. */
export function benchmarkWords(handicap: number | null | undefined): string {
  if (handicap === null || handicap === undefined) return 'a tour player';
  return handicap === 0 ? 'a scratch golfer' : `a handicap of ${handicap}`;
}

/** `green` is what a place on the green is called. */
function spotWords(lie: GainedStroke['lie'], metres: number, units: Units, green = LIES.green): string {
  const onGreen = lie === 'green';
  return `${inWords(measure(metres, groundUnit(units, onGreen), onGreen && metres < 10 ? 1 : 0))} ${onGreen ? green : LIES[lie]}`.trim();
}

/** "152 yd fairway to 31 yd sand", or "2.0 ft putt, given". */
export function strokeWords({ kind, lie, distance_m, end_lie, left_m, penalty }: GainedStroke, units: Units): string {
  const from = spotWords(lie, distance_m, units, 'putt');
  const notHit = NOT_HIT[kind];
  if (notHit) return `${from}, ${notHit}`;
  const played =
    end_lie === null
      ? `${from}, holed`
      : `${from} to ${spotWords(end_lie, left_m, units, lie === 'green' ? '' : undefined)}`;
  return penalty > 0 ? `${played}, ${counted(penalty, 'penalty stroke')}` : played;
}
