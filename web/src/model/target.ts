import { PUTTER } from './clubs';
import { groundUnit, type Unit, type Units } from './units';
import type { BayState } from './wire';

/** A target nearer than this is one to putt or chip to. */
export const NEAR_TARGET_M = 30;
/** The 200 yards that a new bay starts with. */
export const USUAL_TARGET_M = 182.88;

export function targetUnit({ club, target_m }: BayState, units: Units): Unit {
  return groundUnit(units, club === PUTTER && target_m < NEAR_TARGET_M);
}
