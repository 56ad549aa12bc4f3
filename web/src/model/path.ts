import type { Knot, Path, Place, Vec3 } from './wire';

/** Where the ball is at time `t`, on the cubic Hermite spline of docs/stream.md. It waits at either end. */
export function sampleAt(knots: readonly Knot[], t: number): Vec3 {
  const next = knots.findIndex((knot) => knot.t > t);
  const a = next < 0 ? knots.at(-1) : knots[next - 1];
  const b = knots[next];
  if (!a || !b) return [...((a ?? b)?.pos ?? [0, 0, 0])];

  const h = b.t - a.t;
  const s = (t - a.t) / h;
  const axis = (i: 0 | 1 | 2) =>
    a.pos[i] + s * s * (3 - 2 * s) * (b.pos[i] - a.pos[i]) + h * s * (1 - s) * ((1 - s) * a.vel[i] - s * b.vel[i]);
  return [axis(0), axis(1), axis(2)];
}

/** Seconds from the strike until the ball is at rest. */
export function duration(path: Path): number {
  return path.knots.at(-1)?.t ?? 0;
}

/** Evenly timed points between two times. */
export function trace(knots: readonly Knot[], from: number, to: number, steps: number): Vec3[] {
  return Array.from({ length: steps + 1 }, (_, step) => sampleAt(knots, from + ((to - from) * step) / steps));
}

/** A place as the golfer sees it: how far along the aim line, and how far right of it. */
export function fromAimLine([x, z]: Place, aimDeg: number): Place {
  const aim = (aimDeg * Math.PI) / 180;
  return [x * Math.cos(aim) + z * Math.sin(aim), z * Math.cos(aim) - x * Math.sin(aim)];
}
