import { Box2, MathUtils, Vector2 } from 'three';
import type { Course, Hole } from '../../model/course';
import type { Terrain } from '../../model/wire';
import { Digging } from '../land/digging';
import { heightOn, HeightField } from '../land/height-field';

/** The ground about some holes: their tees and lines of play, and a margin. */
export function boxAbout(holes: Hole[], marginM: number): Box2 {
  const places = holes.flatMap(({ line, tees }) => [
    ...line.map((place) => new Vector2(...place)),
    ...tees.map(({ pos }) => new Vector2(pos[0], pos[2])),
  ]);
  return new Box2().setFromPoints(places).expandByScalar(marginM);
}

/** The weight of a green's fine grid at a place. It is 1 inside, and falls to 0 over the grid's outer 5 m. */
function greenWeight({ origin, step_m, columns, rows }: Terrain, x: number, z: number): number {
  const [u, v] = [x - origin[0], z - origin[1]];
  return MathUtils.smoothstep(Math.min(u, v, (columns - 1) * step_m - u, (rows - 1) * step_m - v), 0, 5);
}

/** The whole course's ground for one hole: finest about the pin, fine along the hole, and coarser with distance. */
export function holeHeightField(course: Course, hole: Hole): HeightField {
  const digging = new Digging(course.bunkers);
  const terrain = course.terrain && digging.undug(course.terrain);
  const green = hole.green && digging.undug(hole.green);
  const near = boxAbout([hole], 45);
  const far = boxAbout(course.holes, 300);
  const lines = (axis: 'x' | 'y', pin: number) => {
    const alongHoleM = Math.max(terrain ? 2 : 5, (near.max[axis] - near.min[axis]) / 200);
    const stepAt = (at: number) => {
      const fromPin = Math.abs(at - pin);
      if (green && fromPin < 30) return fromPin < 16 ? 0.5 : 1;
      return alongHoleM + 0.09 * Math.max(near.min[axis] - at, at - near.max[axis], 0);
    };
    const found = [pin];
    for (let at = pin; at < far.max[axis];) found.push((at += stepAt(at)));
    for (let at = pin; at > far.min[axis];) found.unshift((at -= stepAt(at)));
    return found;
  };
  const undugHeight = (x: number, z: number) => {
    const coarse = terrain ? heightOn(terrain, x, z) : 0;
    const share = green ? greenWeight(green, x, z) : 0;
    return green && share > 0 ? MathUtils.lerp(coarse, heightOn(green, x, z), share) : coarse;
  };
  return new HeightField(lines('x', hole.pin[0]), lines('y', hole.pin[2]), undugHeight, digging);
}
