// The swing meter's timing: one press starts it, one sets the power, and one the strike.
import type { Swing } from './play';

const RISE_MS = 1400;
const SWEEP_MS = 1000;
/** A strike this near the middle, of 1 at either end, is pure. */
export const PURE = 0.14;
const LEAST_POWER = 0.01;
/** What the worst strike adds. */
const WORST = { shape: 0.6, aim_deg: 3 };

/** From 0 up to 1 and down again, for ever. */
const toAndFro = (turns: number) => 1 - Math.abs((turns % 2) - 1);

/** How full the bar is, from 0 to 1. */
export const fillAt = (ms: number): number => toAndFro(ms / RISE_MS);
/** Where the needle is, from −1 to 1. */
export const needleAt = (ms: number): number => 2 * toAndFro(ms / SWEEP_MS) - 1;

/** The power of a full bar. It is less than 1 for a chip or a putt, whose mark would otherwise be too near the start. */
export function fullBar(targetPower: number): number {
  return [0.1, 0.25, 0.5].find((power) => targetPower <= 0.7 * power) ?? 1;
}

/** A strike left of the middle pulls the ball and curves it left. */
export function swingOf(club: string, power: number, shape: number, needle: number): Swing {
  const miss = (Math.sign(needle) * Math.max(Math.abs(needle) - PURE, 0)) / (1 - PURE);
  return {
    club,
    power: Math.max(power, LEAST_POWER),
    aim_deg: WORST.aim_deg * miss,
    shape: Math.min(1, Math.max(-1, shape + WORST.shape * miss)),
  };
}
