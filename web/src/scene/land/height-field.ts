import { Box2, BufferAttribute, BufferGeometry, MathUtils, type Ray, Vector2, Vector3 } from 'three';
import type { Terrain } from '../../model/wire';
import { Digging } from './digging';

const skirtM = [2, 30, 120, 500, 2000, 9000];
/** A cell with a bunker in it is cut into pieces of about this size. A far, wide cell has larger ones. */
const pieceM = 0.5;
const mostPieces = 10;

/** Corners as x, y and z, a normal for each, and three indices for each triangle. */
interface Triangles {
  positions: number[];
  normals: number[];
  corners: number[];
}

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

/** Adds the two triangles of the cell whose first corner is `first`, in a grid with `columns` corners to a row. */
function addCell({ corners }: Triangles, first: number, columns: number): void {
  const next = first + columns;
  corners.push(first, next, first + 1, first + 1, next, next + 1);
}

/**
 * The shape of the ground as it is drawn: flat triangles between lines along x and z, which need not be even, with any
 * bunkers dug into them.
 */
export class HeightField {
  private readonly xs: number[];
  private readonly zs: number[];
  private readonly heights: Float32Array;

  constructor(
    xs = [0],
    zs = [0],
    height: (x: number, z: number) => number = () => 0,
    private readonly digging = new Digging(),
  ) {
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
    return this.undugHeight(column, row, s, t) + this.digging.heightAt(x, z);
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

  /** Triangles that agree with `heightAt`: exactly, but for a few centimetres on the face of a bunker. */
  geometry(): BufferGeometry {
    const { xs, zs } = this;
    const dug = this.dugCells();
    const mesh: Triangles = { positions: [], normals: [], corners: [] };
    zs.forEach((z, row) => {
      xs.forEach((x, column) => {
        const first = row * xs.length + column;
        const fall = this.fall(column, row);
        mesh.positions.push(x, this.corner(column, row), z);
        mesh.normals.push(fall.x, 1, fall.y);
        if (row + 1 < zs.length && column + 1 < xs.length && !dug.has(first)) addCell(mesh, first, xs.length);
      });
    });
    for (const cell of dug) this.addDugCell(mesh, cell % xs.length, Math.floor(cell / xs.length));
    return new BufferGeometry()
      .setIndex(new BufferAttribute(new Uint32Array(mesh.corners), 1))
      .setAttribute('position', new BufferAttribute(new Float32Array(mesh.positions), 3))
      .setAttribute('normal', new BufferAttribute(new Float32Array(mesh.normals), 3));
  }

  /** The cells that a bunker reaches into, each as the index of its first corner. */
  private dugCells(): Set<number> {
    const { xs, zs } = this;
    const cells = new Set<number>();
    this.digging.forEachPoint((x, z, reachM) => {
      const [[firstColumn], [lastColumn]] = [locate(xs, x - reachM), locate(xs, x + reachM)];
      const [[firstRow], [lastRow]] = [locate(zs, z - reachM), locate(zs, z + reachM)];
      for (let row = firstRow; row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) cells.add(row * xs.length + column);
      }
    });
    return cells;
  }

  /** Neighbours cut the side that they share alike, and nothing is dug along the side of a whole cell, so no gap opens. */
  private addDugCell(mesh: Triangles, column: number, row: number): void {
    const low = new Vector2(this.xs[column], this.zs[row]);
    const high = new Vector2(this.xs[column + 1], this.zs[row + 1]);
    const pieces = high.clone().sub(low).divideScalar(pieceM).round().clampScalar(1, mostPieces);
    const digging = this.digging.within(new Box2(low.clone(), high.clone()).expandByScalar(pieceM));
    const half = pieceM / 2;
    for (let j = 0; j <= pieces.y; j++) {
      const t = j / pieces.y;
      const start = this.fall(column, row).lerp(this.fall(column, row + 1), t);
      const end = this.fall(column + 1, row).lerp(this.fall(column + 1, row + 1), t);
      for (let i = 0; i <= pieces.x; i++) {
        const s = i / pieces.x;
        const [x, z] = [MathUtils.lerp(low.x, high.x, s), MathUtils.lerp(low.y, high.y, t)];
        const fall = start.clone().lerp(end, s);
        fall.x += (digging.heightAt(x - half, z) - digging.heightAt(x + half, z)) / pieceM;
        fall.y += (digging.heightAt(x, z - half) - digging.heightAt(x, z + half)) / pieceM;
        if (i < pieces.x && j < pieces.y) addCell(mesh, mesh.positions.length / 3, pieces.x + 1);
        mesh.positions.push(x, this.undugHeight(column, row, s, t) + digging.heightAt(x, z), z);
        mesh.normals.push(fall.x, 1, fall.y);
      }
    }
  }

  /** The height at shares `s` and `t` of the way across a cell. */
  private undugHeight(column: number, row: number, s: number, t: number): number {
    const corner = (i: number, j: number) => this.corner(column + i, row + j);
    return s + t <= 1
      ? corner(0, 0) * (1 - s - t) + corner(1, 0) * s + corner(0, 1) * t
      : corner(1, 1) * (s + t - 1) + corner(1, 0) * (1 - t) + corner(0, 1) * (1 - s);
  }

  /** How steeply the undug ground falls along x and z at a corner. */
  private fall(column: number, row: number): Vector2 {
    const span = (lines: number[], i: number) => (lines[i + 1] ?? Infinity) - (lines[i - 1] ?? -Infinity);
    return new Vector2(
      (this.corner(column - 1, row) - this.corner(column + 1, row)) / span(this.xs, column),
      (this.corner(column, row - 1) - this.corner(column, row + 1)) / span(this.zs, row),
    );
  }

  private corner(column: number, row: number): number {
    return this.heights[row * this.xs.length + column] ?? 0;
  }
}
