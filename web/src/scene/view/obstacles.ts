import { Box2, MathUtils, Vector2, type Vector3 } from 'three';
import type { Course } from '../../model/course';
import type { Tree } from '../trees/kinds';

/** A camera starts to rise this far from a wall, and is over the roof by the nearer distance. */
const wallMarginM = { far: 2, near: 0.6 };

/** The distance from a place to a polygon, which is 0 inside it. */
function distanceTo(outline: Vector2[], place: Vector2): number {
  let [nearestM, inside] = [Infinity, false];
  outline.forEach((to, index) => {
    const from = outline.at(index - 1) ?? to;
    const side = to.clone().sub(from);
    const share = MathUtils.clamp(place.clone().sub(from).dot(side) / (side.lengthSq() || 1), 0, 1);
    nearestM = Math.min(nearestM, from.clone().addScaledVector(side, share).distanceTo(place));
    if (from.y > place.y !== to.y > place.y && place.x < from.x + (side.x * (place.y - from.y)) / side.y)
      inside = !inside;
  });
  return inside ? 0 : nearestM;
}

/** A course's buildings and trees, as things that a camera must keep out of. */
export class Obstacles {
  private readonly buildings: { outline: Vector2[]; box: Box2; roofY: number }[];
  private readonly trees: Tree[];

  constructor({ buildings, trees }: Pick<Course, 'buildings' | 'trees'> = { buildings: [], trees: [] }) {
    this.trees = trees;
    this.buildings = buildings.map((building) => {
      const outline = building.outline.map((corner) => new Vector2(...corner));
      return {
        outline,
        box: new Box2().setFromPoints(outline).expandByScalar(wallMarginM.far),
        roofY: building.roof_y,
      };
    });
  }

  /** Returns the height of `eye`, raised as far as it must be to stay out of every building. */
  heightClearOfBuildings(eye: Vector3): number {
    const place = new Vector2(eye.x, eye.z);
    let height = eye.y;
    for (const { outline, box, roofY } of this.buildings) {
      if (!box.containsPoint(place)) continue;
      const free = MathUtils.smoothstep(distanceTo(outline, place), wallMarginM.near, wallMarginM.far);
      height = Math.max(height, MathUtils.lerp(roofY + 1, eye.y, free));
    }
    return height;
  }

  /** Whether any tree but a bush has its crown over a place, or within `marginM` of being so. */
  underTree({ x, z }: Vector3, marginM: number): boolean {
    return this.trees.some(
      ({ pos, crown_m, trunk_m }) =>
        trunk_m > 0 && (pos[0] - x) ** 2 + (pos[2] - z) ** 2 < (crown_m / 2 + marginM) ** 2,
    );
  }
}
