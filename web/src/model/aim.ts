import type { BayState, Place } from './wire';

/** The same direction, from −180° to 180°. */
export const wrapped = (deg: number): number => deg - 360 * Math.round(deg / 360);

export const bearing = ([x0, z0]: Place, [x1, z1]: Place): number => (Math.atan2(z1 - z0, x1 - x0) * 180) / Math.PI;

/** What counts as straight: down the range, or along the hole. */
export const straightDeg = ({ round }: BayState): number => round?.turn?.aim_deg ?? 0;

/** How far right of straight a bay aims. */
export const aimOffset = (state: BayState): number => wrapped(state.aim_deg - straightDeg(state));
