import { BufferAttribute, BufferGeometry, MathUtils, type Ray, Vector3 } from 'three';
import type { Terrain } from '../../model/wire';

const level: Terrain = { origin: [-10, -10], step_m: 20, columns: 2, rows: 2, heights: [0, 0, 0, 0] };
const skirtM = [2, 30, 120, 500, 2000, 9000];

/** The lines of the grid along one axis, and a few more beyond each end that reach the horizon. */
function gridLines(start: number, step: number, count: number): number[] {
  const inside = Array.from({ length: count }, (_, index) => start + index * step);
  const end = start + (count - 1) * step;
  return [...skirtM.map((m) => start - m).reverse(), ...inside, ...skirtM.map((m) => end + m)];
}

/** The shape of the ground as it is drawn: the server's grid in flat triangles, with its edges carried outwards. */
export class Relief {
  private readonly grid: Terrain;

  constructor(terrain: Terrain | null = null) {
    this.grid = terrain ?? level;
  }

  heightAt(x: number, z: number): number {
    const { origin, step_m, columns, rows, heights } = this.grid;
    const u = MathUtils.clamp((x - origin[0]) / step_m, 0, columns - 1);
    const v = MathUtils.clamp((z - origin[1]) / step_m, 0, rows - 1);
    const column = Math.min(Math.floor(u), columns - 2);
    const row = Math.min(Math.floor(v), rows - 2);
    const corner = (i: number, j: number) => heights[(row + j) * columns + column + i] ?? 0;
    const [s, t] = [u - column, v - row];
    return s + t <= 1
      ? corner(0, 0) * (1 - s - t) + corner(1, 0) * s + corner(0, 1) * t
      : corner(1, 1) * (s + t - 1) + corner(1, 0) * (1 - t) + corner(0, 1) * (1 - s);
  }

  pointAt(x: number, z: number): Vector3 {
    return new Vector3(x, this.heightAt(x, z), z);
  }

  /** Where a ray first meets the ground, to a quarter of a metre, or null if that is not within `reachM`. */
  hit(ray: Ray, reachM: number): Vector3 | null {
    const point = new Vector3();
    for (let along = 0; along < reachM; along += 0.25) {
      ray.at(along, point);
      if (point.y <= this.heightAt(point.x, point.z)) return point;
    }
    return null;
  }

  /** Triangles that agree with `heightAt` everywhere. */
  geometry(): BufferGeometry {
    const { origin, step_m, columns, rows } = this.grid;
    const xs = gridLines(origin[0], step_m, columns);
    const zs = gridLines(origin[1], step_m, rows);
    const positions = zs.flatMap((z) => xs.flatMap((x) => [x, this.heightAt(x, z), z]));
    const corners: number[] = [];
    for (let row = 0; row + 1 < zs.length; row++) {
      for (let column = 0; column + 1 < xs.length; column++) {
        const first = row * xs.length + column;
        const next = first + xs.length;
        corners.push(first, next, first + 1, first + 1, next, next + 1);
      }
    }
    const geometry = new BufferGeometry().setIndex(corners);
    geometry.setAttribute('position', new BufferAttribute(new Float32Array(positions), 3));
    geometry.computeVertexNormals();
    return geometry;
  }
}
