// Whom strokes gained are measured against on this display.
import { numberInAddress } from './address';
import { customerSignal } from './customer-signal';

export const MOST_HANDICAP = 54;

/** A handicap, or undefined for a tour player. */
export const benchmark = customerSignal<number | undefined>(undefined);

export function readBenchmarkFromAddress(): void {
  const handicap = numberInAddress('handicap');
  benchmark.value = handicap !== undefined && handicap <= MOST_HANDICAP ? handicap : undefined;
}
