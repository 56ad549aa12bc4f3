// The ground and the lie, in words.
import type { Turn } from './course';
import { sentence } from './format';
import type { BayState, Conditions, Hand, Surface } from './wire';

type Ground = Conditions['ground'];
export type Firmness = Ground['firmness'];

export const FIRMNESSES: Firmness[] = ['soft', 'normal', 'firm'];

/** The surfaces that are a fairway of a fixed firmness. The page offers each as a fairway and a firmness. */
export const FIXED_FAIRWAYS: Partial<Record<Surface, Firmness>> = { firm: 'firm', fairway_soft: 'soft' };

/** A gentler slope than this is not worth a word. */
const LEAST_SLOPE_DEG = 1;

/** The firmness that the bay's next shot lands on. A course has its own surfaces, so the range's does not count there. */
export function firmnessOf({ round, conditions: { ground } }: BayState): Firmness {
  return (round ? undefined : FIXED_FAIRWAYS[ground.surface]) ?? ground.firmness;
}

/** The surface that the range looks like. A firm fairway is drawn dry. */
export const drawnSurface = ({ surface, firmness }: Ground): Surface =>
  surface === 'fairway' && firmness === 'firm' ? 'firm' : surface;

/** "Rough", "Firm fairway", "Soft green". */
export function groundWords({ surface, firmness }: Ground): string {
  const fixed = FIXED_FAIRWAYS[surface];
  if (fixed) return sentence(`${fixed} fairway`);
  const varies = firmness !== 'normal' && (surface === 'fairway' || surface === 'green');
  return sentence(varies ? `${firmness} ${surface}` : surface);
}

/**
 * "3° uphill lie" and "Ball 5° below your feet", as far as each is so. A right-hander stands to the left of the ball, so
 * ground that falls to the right puts the ball below their feet, and above a left-hander's.
 */
export function slopeWords({ tilt_deg, side_deg }: Pick<Turn, 'tilt_deg' | 'side_deg'>, hand: Hand): string[] {
  const degrees = (deg: number) => `${Math.abs(deg).toFixed(0)}°`;
  const below = hand === 'RH' ? side_deg > 0 : side_deg < 0;
  const words = [];
  if (Math.abs(tilt_deg) >= LEAST_SLOPE_DEG)
    words.push(`${degrees(tilt_deg)} ${tilt_deg > 0 ? 'uphill' : 'downhill'} lie`);
  if (Math.abs(side_deg) >= LEAST_SLOPE_DEG)
    words.push(`Ball ${degrees(side_deg)} ${below ? 'below' : 'above'} your feet`);
  return words;
}
