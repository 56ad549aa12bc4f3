import { Box2, Vector2 } from 'three';
import type { Terrain } from '../../model/wire';

function boxOf({ origin, step_m, columns, rows }: Terrain): Box2 {
  const corner = new Vector2(...origin);
  return new Box2(corner, new Vector2(columns - 1, rows - 1).multiplyScalar(step_m).add(corner));
}

/** The bilinear blend of a grid's points, or 0 outside the grid. */
function blendOf({ origin, step_m, columns, rows, heights }: Terrain, x: number, z: number): number {
  const u = (x - origin[0]) / step_m;
  const v = (z - origin[1]) / step_m;
  if (u < 0 || v < 0 || u > columns - 1 || v > rows - 1) return 0;
  const column = Math.min(Math.floor(u), columns - 2);
  const row = Math.min(Math.floor(v), rows - 2);
  const along = (first: number) => (heights[first] ?? 0) * (column + 1 - u) + (heights[first + 1] ?? 0) * (u - column);
  return along(row * columns + column) * (row + 1 - v) + along((row + 1) * columns + column) * (v - row);
}

/** How far a course's bunkers are dug into its ground. */
export class Digging {
  constructor(private readonly grids: Terrain[] = []) {}

  /** It is 0 or less. */
  heightAt(x: number, z: number): number {
    let lowest = 0;
    for (const grid of this.grids) lowest = Math.min(lowest, blendOf(grid, x, z));
    return lowest;
  }

  /** The same digging as far as `box` goes, and quicker to ask. */
  within(box: Box2): Digging {
    return new Digging(this.grids.filter((grid) => boxOf(grid).intersectsBox(box)));
  }

  /** Visits each point that is dug, with the distance to which it lowers the ground along x and z. */
  forEachPoint(visit: (x: number, z: number, reachM: number) => void): void {
    for (const { origin, step_m, columns, heights } of this.grids) {
      heights.forEach((height, index) => {
        if (height < 0)
          visit(origin[0] + (index % columns) * step_m, origin[1] + Math.floor(index / columns) * step_m, step_m);
      });
    }
  }

  /** Takes the digging out of a coarser grid. Left in, one dug point would make the grass sag for metres around it. */
  undug(ground: Terrain): Terrain {
    const { origin, step_m, columns, rows } = ground;
    const heights = [...ground.heights];
    const corner = new Vector2(...origin);
    for (const grid of this.grids) {
      const { min, max } = boxOf(grid);
      const first = min.sub(corner).divideScalar(step_m).ceil().max(new Vector2());
      const last = max
        .sub(corner)
        .divideScalar(step_m)
        .min(new Vector2(columns - 1, rows - 1));
      for (let row = first.y; row <= last.y; row++) {
        for (let column = first.x; column <= last.x; column++) {
          const index = row * columns + column;
          const dug = blendOf(grid, origin[0] + column * step_m, origin[1] + row * step_m);
          if (dug < 0) heights[index] = (ground.heights[index] ?? 0) - dug;
        }
      }
    }
    return { ...ground, heights };
  }
}
