import { MathUtils, Vector3 } from 'three';

/** A camera, told by what it looks at, so that moving between two poses swings around the action. */
export interface Pose {
  focus: Vector3;
  /** Radians: the way it faces, to the right of downrange, and above the horizontal. */
  bearing: number;
  pitch: number;
  distanceM: number;
  /** The tangent of half the vertical field of view. */
  spread: number;
}

export function direction(bearing: number, pitch = 0): Vector3 {
  return new Vector3(Math.cos(bearing) * Math.cos(pitch), Math.sin(pitch), Math.sin(bearing) * Math.cos(pitch));
}

export function eyeOf({ focus, bearing, pitch, distanceM }: Pose): Vector3 {
  return direction(bearing, pitch).multiplyScalar(-distanceM).add(focus);
}

export function poseBetween(eye: Vector3, focus: Vector3, spread: number): Pose {
  const { x, y, z } = focus.clone().sub(eye);
  const pitch = Math.atan2(y, Math.hypot(x, z));
  return { focus: focus.clone(), bearing: Math.atan2(z, x), pitch, distanceM: Math.hypot(x, y, z), spread };
}

function shortestTurn(from: number, to: number): number {
  return MathUtils.euclideanModulo(to - from + Math.PI, 2 * Math.PI) - Math.PI;
}

export function blend(from: Pose, to: Pose, share: number): Pose {
  return {
    focus: from.focus.clone().lerp(to.focus, share),
    bearing: from.bearing + share * shortestTurn(from.bearing, to.bearing),
    pitch: MathUtils.lerp(from.pitch, to.pitch, share),
    distanceM: MathUtils.lerp(from.distanceM, to.distanceM, share),
    spread: MathUtils.lerp(from.spread, to.spread, share),
  };
}

/** As `blend`, but rising on the way, to clear the ground between. */
export function swoop(from: Pose, to: Pose, share: number): Pose {
  const pose = blend(from, to, share);
  pose.focus.y += 4 * share * (1 - share) * Math.min(0.08 * eyeOf(from).distanceTo(eyeOf(to)), 25);
  return pose;
}

/** Whether two poses show the same picture, to about a pixel. */
export function alike(a: Pose, b: Pose): boolean {
  const moved = (a.focus.distanceTo(b.focus) + eyeOf(a).distanceTo(eyeOf(b))) / b.distanceM;
  return moved + Math.abs(a.spread - b.spread) < 5e-4;
}
