// Where each surface lies, as its signed distance from the nearest edge. Distances interpolate well, so texels most of
// a metre wide give edges that are smooth and sharp from a step away, and lips come at no cost.
// See Green (2007), "Improved alpha-tested magnification for vector textures and special effects".
import { Box2, DataTexture, type Texture, Vector2, Vector4 } from 'three';
import type { Course } from '../../model/course';
import { loopsOf } from '../land/areas';
import { smoothly } from '../land/canvas';

/** Distances are kept up to this far on either side of an edge. */
export const reachM = 4;

/** A channel for each, in the order that the shader lays them down. Rough is what none of them covers. */
const channels = ['deep_rough', 'first_cut', 'fairway', 'firm', 'fringe', 'water', 'tee', 'path', 'sand', 'green'];
const mostTexels = 3e6;
const mostAlongSide = 4096;
const finestM = 0.4;

export interface EdgeMap {
  /** The first four channels, the next four, and the rest. 0 is far outside, and 1 far inside. */
  lower: Texture;
  middle: Texture;
  upper: Texture;
  /** The x and z of the textures' corner, and their length and width, in metres. */
  extent: Vector4;
}

/** It is −1 for rough. */
function channelOf(surface: string): number {
  return channels.indexOf(surface === 'fairway_soft' ? 'fairway' : surface);
}

type Side = [from: Vector2, to: Vector2];

/** Lowers each texel near a side to its squared distance from it. Places are in texels. */
function stamp(squares: Float32Array, size: Vector2, [a, b]: Side, reach: number): void {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const perLength = 1 / (dx * dx + dy * dy || 1);
  const shareAt = (y: number) => Math.min(Math.max((y - a.y) / dy, 0), 1);
  const lastRow = Math.min(Math.max(a.y, b.y) + reach, size.y - 1);
  for (let y = Math.max(Math.ceil(Math.min(a.y, b.y) - reach), 0); y <= lastRow; y++) {
    const [x0, x1] = dy === 0 ? [a.x, b.x] : [a.x + dx * shareAt(y - reach), a.x + dx * shareAt(y + reach)];
    const lastColumn = Math.min(Math.max(x0, x1) + reach, size.x - 1);
    for (let x = Math.max(Math.ceil(Math.min(x0, x1) - reach), 0); x <= lastColumn; x++) {
      const along = Math.min(Math.max(((x - a.x) * dx + (y - a.y) * dy) * perLength, 0), 1);
      const square = (x - a.x - along * dx) ** 2 + (y - a.y - along * dy) ** 2;
      if (square < (squares[y * size.x + x] ?? 0)) squares[y * size.x + x] = square;
    }
  }
}

/** Marks the first texel past each place where a side crosses a row. An odd count so far along a row is inside. */
function markCrossings(crossings: Uint8Array, size: Vector2, [a, b]: Side): void {
  const end = Math.min(Math.max(a.y, b.y), size.y);
  for (let y = Math.max(Math.ceil(Math.min(a.y, b.y)), 0); y < end; y++) {
    const x = Math.max(Math.ceil(a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y)), 0);
    if (x < size.x) crossings[y * size.x + x] = (crossings[y * size.x + x] ?? 0) ^ 1;
  }
}

/** The depth of each texel inside some loops, row by row: 0 at `reach` outside them, and 255 at `reach` inside. */
function depthsIn(loops: Vector2[][], size: Vector2, reach: number): Uint8ClampedArray {
  const squares = new Float32Array(size.x * size.y).fill(reach * reach);
  const crossings = new Uint8Array(squares.length);
  for (const loop of loops) {
    loop.forEach((to, index) => {
      const side: Side = [loop.at(index - 1) ?? to, to];
      stamp(squares, size, side, reach);
      markCrossings(crossings, size, side);
    });
  }
  const depths = new Uint8ClampedArray(squares.length);
  for (let texel = 0, sign = -1; texel < depths.length; texel++) {
    if (texel % size.x === 0) sign = -1;
    if (crossings[texel]) sign = -sign;
    depths[texel] = 127.5 * (1 + (sign * Math.sqrt(squares[texel] ?? 0)) / reach);
  }
  return depths;
}

/** Maps the course's areas within `box`. As on the server, a later area lies on top of an earlier one. */
export function mapEdges({ areas, surface }: Course, box: Box2): EdgeMap {
  const { x: lengthM, y: widthM } = box.getSize(new Vector2());
  const texelM = Math.max(
    finestM,
    Math.sqrt((lengthM * widthM) / mostTexels),
    Math.max(lengthM, widthM) / mostAlongSide,
  );
  const [columns, rows] = [Math.floor(lengthM / texelM), Math.floor(widthM / texelM)];
  const reach = reachM / texelM;
  const blank = () => new Uint8Array(4 * columns * rows);
  const [lower, middle, upper] = [blank(), blank(), blank()];
  // The outermost texels keep the course's own surface, since they are carried on to the horizon.
  const inner = new Box2(new Vector2(1, 1), new Vector2(columns - 1, rows - 1));

  /** Adds a patch to its own channel, or cuts it out of one that the shader would lay over it. */
  const lay = (channel: number, window: Box2, depths: Uint8ClampedArray, own: boolean) => {
    const sheet = channel < 4 ? lower : channel < 8 ? middle : upper;
    for (let y = window.min.y, texel = 0; y < window.max.y; y++) {
      for (let x = window.min.x; x < window.max.x; x++) {
        const at = 4 * (y * columns + x) + (channel % 4);
        const depth = depths[texel++] ?? 0;
        if (depth > 0) sheet[at] = own ? Math.max(sheet[at] ?? 0, depth) : Math.min(sheet[at] ?? 0, 255 - depth);
      }
    }
  };

  const whole = inner.clone().expandByScalar(1);
  if (surface !== 'rough') lay(channelOf(surface), whole, new Uint8ClampedArray(columns * rows).fill(255), true);
  for (const area of areas) {
    const loops = loopsOf(area);
    for (const place of loops.flat()) place.sub(box.min).divideScalar(texelM).subScalar(0.5);
    const window = new Box2().setFromPoints(loops.flat()).expandByScalar(reach).intersect(inner);
    if (window.isEmpty()) continue;
    window.min.floor();
    window.max.ceil();
    for (const place of loops.flat()) place.sub(window.min);
    const depths = depthsIn(loops, window.getSize(new Vector2()), reach);
    const own = channelOf(area.surface);
    for (let channel = Math.max(own, 0); channel < channels.length; channel++) {
      lay(channel, window, depths, channel === own);
    }
  }

  const texture = (sheet: Uint8Array) => smoothly(new DataTexture(sheet, columns, rows), 8);
  const extent = new Vector4(box.min.x, box.min.y, columns * texelM, rows * texelM);
  return { lower: texture(lower), middle: texture(middle), upper: texture(upper), extent };
}
