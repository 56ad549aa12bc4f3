import { Vector2 } from 'three';

const backM = -14;
const endM = 318;

/** Half the width of the mown ground at `x`, on the left (−1) or the right (1). It opens out from the tee. */
function halfWidthM(x: number, side: number): number {
  const opening = 17 + 21 * (1 - Math.exp(-(x - backM) / 75));
  const wander = 2.6 * Math.sin(x / 27 + side) + 1.2 * Math.sin(x / 12.5 - 2 * side);
  const roundedEnds = Math.sqrt(Math.max(0, 1 - ((2 * x - endM - backM) / (endM - backM)) ** 14));
  return (opening + wander) * roundedEnds;
}

/** The edge of the range's mown ground, as (x, z). */
export function mownOutline(): Vector2[] {
  const edge = (side: number) =>
    Array.from({ length: endM - backM + 1 }, (_, m) => new Vector2(backM + m, side * halfWidthM(backM + m, side)));
  return [...edge(-1), ...edge(1).reverse()];
}

/** About how far a place lies inside the woods around the range, in metres. It is negative in the open. */
export function depthInWoods(x: number, z: number): number {
  const side = Math.sign(z);
  const opening = 42 + 24 * (1 - Math.exp(-Math.max(x, 0) / 90));
  const beside = Math.abs(z) - opening - 5 * Math.sin(x / 31 + 2 * side);
  const beyond = x - 362 + z * z * 0.009 - 7 * Math.sin(z / 13);
  return Math.max(beside, beyond, -45 - x);
}
