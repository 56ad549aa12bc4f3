// The slow-motion close-up of a soft shell.
import { endOf, pointsAt } from './soft-body';
import { cross, dot, minus, mix, unit } from './vector';
import type { SoftBody, SoftShell, Vec3 } from './wire';

/** A squash is shown for about this long, whatever it lasts. */
const SHOWN_S = 2.5;
const SLOWINGS = [1000, 500, 200, 100, 50, 20, 10, 5];

export interface Clip {
  shell: SoftShell;
  /** How many times slower than life it plays. */
  slowing: number;
  /** When it plays, in seconds into the shot. */
  from: number;
  until: number;
  /** The time of its flattest frame, and how near the centre then is to what the ball has met. */
  flattest: { t: number; clearM: number };
}

/** The points about their centre, with y along the normal and x the way that the ball slides. */
export function seenSideOn(shell: SoftShell, t: number): Vec3[] {
  const { frames, normal, pos } = shell;
  const travel = minus(frames.at(-1)?.origin ?? pos, frames[0]?.origin ?? pos);
  // A ball that comes in square on has no way of its own.
  const sideways = [travel, [1, 0, 0] as Vec3, [0, 1, 0] as Vec3].map((way) => cross(way, normal));
  const near = unit(sideways.find((way) => Math.hypot(...way) > 1e-3) ?? [0, 0, 1]);
  const ahead = cross(normal, near);
  const points = pointsAt(shell, t);
  const centre = points.reduce((mean, point, index) => mix(mean, point, 1 / (index + 1)));
  return points.map((point) => {
    const offset = minus(point, centre);
    return [dot(offset, ahead), dot(offset, normal), dot(offset, near)];
  });
}

export const clearance = (points: Vec3[]): number => -Math.min(...points.map(([, y]) => y));

function flattestOf(shell: SoftShell): Clip['flattest'] {
  return shell.frames
    .map(({ t }) => ({ t, clearM: clearance(seenSideOn(shell, t)) }))
    .reduce((most, frame) => (frame.clearM < most.clearM ? frame : most), { t: shell.t, clearM: Infinity });
}

/** The hardest squash on the ground and the hardest on a net. Each plays when it happens, or after the other. */
export function clipsOf(bodies: SoftBody[]): Clip[] {
  const hardestFirst = bodies
    .flatMap((body) => (body.kind === 'shell' ? [{ shell: body, flattest: flattestOf(body) }] : []))
    .sort((a, b) => a.flattest.clearM - b.flattest.clearM);
  let until = 0;
  return ['ground', 'net']
    .flatMap((against) => hardestFirst.find(({ shell }) => shell.against === against) ?? [])
    .sort((a, b) => a.shell.t - b.shell.t)
    .map(({ shell, flattest }) => {
      const lastsS = endOf(shell) - shell.t;
      const slowing = SLOWINGS.find((times) => times * lastsS <= 1.4 * SHOWN_S) ?? 2;
      const from = Math.max(shell.t, until);
      until = from + slowing * lastsS;
      return { shell, flattest, slowing, from, until };
    });
}
