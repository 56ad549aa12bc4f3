// The frames of a moving net or a squashed ball: see `soft_body` in config/data/api/stream.schema.json.
import { mix } from './vector';
import type { SoftBody, Vec3 } from './wire';

export function restPoints({ rest }: SoftBody): Vec3[] {
  return Array.from({ length: rest.length / 3 }, (_, index) => rest.slice(3 * index, 3 * index + 3) as Vec3);
}

function unpack({ rest }: SoftBody, { origin, scale_m, offsets }: SoftBody['frames'][number]): Vec3[] {
  const bytes = Int8Array.from(atob(offsets), (letter) => letter.charCodeAt(0));
  return Array.from({ length: rest.length / 3 }, (_, index) => {
    const axis = (i: 0 | 1 | 2) => origin[i] + (rest[3 * index + i] ?? 0) + scale_m * (bytes[3 * index + i] ?? 0);
    return [axis(0), axis(1), axis(2)];
  });
}

/** The time of the last frame. */
export const endOf = ({ t, frames }: SoftBody): number => frames.at(-1)?.t ?? t;

/** Where the points are at time `t` of the shot. They wait at the first frame and at the last. */
export function pointsAt(body: SoftBody, t: number): Vec3[] {
  const { frames } = body;
  const next = frames.findIndex((frame) => frame.t > t);
  const [a, b] = next < 0 ? [frames.at(-1)] : [frames[next - 1], frames[next]];
  const only = a ?? b;
  if (!a || !b) return only ? unpack(body, only) : restPoints(body);
  const later = unpack(body, b);
  return unpack(body, a).map((point, index) => mix(point, later[index] ?? point, (t - a.t) / (b.t - a.t)));
}
