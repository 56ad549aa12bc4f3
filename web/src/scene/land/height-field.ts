import { BufferAttribute, BufferGeometry, MathUtils, type Ray, Vector3 } from 'three';
import type { Terrain } from '../../model/wire';

const skirtM = [2, 30, 120, 500, 2000, 9000];

/** The height between the points of a server's grid, on a Catmull-Rom surface. Its edges are carried outwards. */
export function heightOn({ origin, step_m, columns, rows, heights }: Terrain, x: number, z: number): number {
  const { clamp } = MathUtils;
  const u = clamp((x - origin[0]) / step_m, 0, columns - 1);
  const v = clamp((z - origin[1]) / step_m, 0, rows - 1);
  const weight = (apart: number) =>
    apart < 1 ? 1 + apart * apart * (1.5 * apart - 2.5) : -0.5 * (apart - 1) * (apart - 2) * (apart - 2);
  let sum = 0;
  for (let row = Math.floor(v) - 1; row <= v + 2; row++) {
    const first = clamp(row, 0, rows - 1) * columns;
    const share = weight(Math.abs(row - v));
    for (let column = Math.floor(u) - 1; column <= u + 2; column++) {
      sum += share * weight(Math.abs(column - u)) * (heights[first + clamp(column, 0, columns - 1)] ?? 0);
    }
  }
  return sum;
}

/** Takes grid lines in rising order, and adds a few beyond each end so that the ground reaches the horizon. */
function withSkirt(lines: number[]): number[] {
  const [start = 0, end = 0] = [lines[0], lines.at(-1)];
  return [...skirtM.map((m) => start - m).reverse(), ...lines, ...skirtM.map((m) => end + m)];
}

/** The gap between two lines that a value lies in, and its share of the way across. */
function locate(lines: number[], value: number): [index: number, share: number] {
  let [low, high] = [0, lines.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((lines[middle] ?? 0) <= value) low = middle;
    else high = middle;
  }
  return [low, MathUtils.clamp(MathUtils.inverseLerp(lines[low] ?? 0, lines[high] ?? 0, value), 0, 1)];
}

/** The shape of the ground as it is drawn: flat triangles between lines along x and z, which need not be even. */
export class HeightField {
  private readonly xs: number[];
  private readonly zs: number[];
  private readonly heights: Float32Array;

  constructor(xs = [0], zs = [0], height: (x: number, z: number) => number = () => 0) {
    this.xs = withSkirt(xs);
    this.zs = withSkirt(zs);
    this.heights = new Float32Array(this.xs.length * this.zs.length);
    let index = 0;
    for (const z of this.zs) for (const x of this.xs) this.heights[index++] = height(x, z);
  }

  /** Makes a height field with exactly the points of a grid that the server sent. */
  static of(grid: Terrain | null): HeightField {
    if (!grid) return new HeightField();
    const lines = (start: number, length: number) => Array.from({ length }, (_, i) => start + i * grid.step_m);
    const [x0, z0] = grid.origin;
    return new HeightField(lines(x0, grid.columns), lines(z0, grid.rows), (x, z) => heightOn(grid, x, z));
  }

  heightAt(x: number, z: number): number {
    const [column, s] = locate(this.xs, x);
    const [row, t] = locate(this.zs, z);
    const corner = (i: number, j: number) => this.corner(column + i, row + j);
    return s + t <= 1
      ? corner(0, 0) * (1 - s - t) + corner(1, 0) * s + corner(0, 1) * t
      : corner(1, 1) * (s + t - 1) + corner(1, 0) * (1 - t) + corner(0, 1) * (1 - s);
  }

  pointAt(x: number, z: number): Vector3 {
    return new Vector3(x, this.heightAt(x, z), z);
  }

  /** Where a ray first meets the ground, to a thousandth of the way there, or null if that is not within `reachM`. */
  hit(ray: Ray, reachM: number): Vector3 | null {
    const point = new Vector3();
    for (let along = 0.1; along < reachM; along *= 1.001) {
      ray.at(along, point);
      if (point.y <= this.heightAt(point.x, point.z)) return point;
    }
    return null;
  }

  /** Triangles that agree with `heightAt` everywhere. */
  geometry(): BufferGeometry {
    const { xs, zs } = this;
    const positions = new Float32Array(3 * this.heights.length);
    const normals = new Float32Array(positions.length);
    const corners = new Uint32Array(6 * (xs.length - 1) * (zs.length - 1));
    const vector = new Vector3();
    const span = (lines: number[], i: number) => (lines[i + 1] ?? Infinity) - (lines[i - 1] ?? -Infinity);
    zs.forEach((z, row) => {
      xs.forEach((x, column) => {
        const first = row * xs.length + column;
        const next = first + xs.length;
        const fallX = (this.corner(column - 1, row) - this.corner(column + 1, row)) / span(xs, column);
        const fallZ = (this.corner(column, row - 1) - this.corner(column, row + 1)) / span(zs, row);
        vector.set(x, this.corner(column, row), z).toArray(positions, 3 * first);
        vector.set(fallX, 1, fallZ).toArray(normals, 3 * first);
        if (row + 1 === zs.length || column + 1 === xs.length) return;
        corners.set([first, next, first + 1, first + 1, next, next + 1], 6 * (first - row));
      });
    });
    return new BufferGeometry()
      .setIndex(new BufferAttribute(corners, 1))
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('normal', new BufferAttribute(normals, 3));
  }

  private corner(column: number, row: number): number {
    return this.heights[row * this.xs.length + column] ?? 0;
  }
}
