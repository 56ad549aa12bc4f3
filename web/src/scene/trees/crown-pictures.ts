// A far tree is one picture of its whole crown. The pictures are drawn from the cards of the near trees, so that a tree
// keeps its look as the camera comes closer.
import { DataTexture, Vector3 } from 'three';
import { smoothly } from '../land/canvas';
import { type Card, growCrown } from './crowns';
import { treeKinds } from './kinds';
import { leafPicturePx } from './leaf-pictures';

/** A picture reaches this far from the crown's middle, in crown radii. */
export const pictureReach = 1.12;
const picturePx = 192;
const width = picturePx * treeKinds.length;

const fromSide = (point: Vector3) => point.clone();
const fromAbove = ({ x, y, z }: Vector3) => new Vector3(x, -z, y);

interface Picture {
  texels: Uint8Array;
  /** How near the viewer each texel's leaf is. */
  depths: Float32Array;
  column: number;
  row: number;
  /** Turns a point of the crown into the viewer's axes: x to the right, y up, and z towards the viewer. */
  see: (point: Vector3) => Vector3;
}

function drawCard({ texels, depths, column, row, see }: Picture, card: Card, leaves: Uint8ClampedArray): void {
  const scale = picturePx / 2 / pictureReach;
  const centre = see(card.centre).addScalar(pictureReach).multiplyScalar(scale);
  const side = (half: Vector3) => (card.facesCamera ? half.clone() : see(half)).multiplyScalar(scale);
  const [a, b, normal] = [side(card.across), side(card.along), see(card.normal)];
  const area = a.x * b.y - a.y * b.x;
  if (Math.abs(area) < 1) return;
  const [reachX, reachY] = [Math.abs(a.x) + Math.abs(b.x), Math.abs(a.y) + Math.abs(b.y)];
  const [from, to] = card.span;
  for (let y = Math.max(Math.ceil(centre.y - reachY), 1); y < Math.min(centre.y + reachY, picturePx - 1); y++) {
    for (let x = Math.max(Math.ceil(centre.x - reachX), 1); x < Math.min(centre.x + reachX, picturePx - 1); x++) {
      const u = ((x - centre.x) * b.y - (y - centre.y) * b.x) / area;
      const v = ((y - centre.y) * a.x - (x - centre.x) * a.y) / area;
      const depth = centre.z + u * a.z + v * b.z;
      if (Math.abs(u) >= 1 || Math.abs(v) >= 1 || depth < (depths[y * picturePx + x] ?? 0)) continue;
      const leafRow = Math.floor((from + ((to - from) * (v + 1)) / 2) * leafPicturePx);
      const leaf =
        4 * (leafRow * treeKinds.length * leafPicturePx + Math.floor((column + (u + 1) / 2) * leafPicturePx));
      if ((leaves[leaf + 3] ?? 0) < 100) continue;
      depths[y * picturePx + x] = depth;
      const texel = 4 * ((row * picturePx + y) * width + column * picturePx + x);
      texels[texel] = (leaves[leaf] ?? 0) * card.openness;
      texels[texel + 1] = 127.5 * (1 + normal.x);
      texels[texel + 2] = 127.5 * (1 + normal.y);
      texels[texel + 3] = 255;
    }
  }
}

/**
 * Returns a column for each kind: its crown from the side, and then from above. Red is brightness, and green and blue
 * are the x and y of the foliage's normal.
 */
export function drawCrownPictures(leafPictures: HTMLCanvasElement): DataTexture {
  const pixels = leafPictures.getContext('2d')?.getImageData(0, 0, leafPictures.width, leafPictures.height);
  const leaves = pixels?.data ?? new Uint8ClampedArray();
  const texels = new Uint8Array(4 * width * 2 * picturePx);
  treeKinds.forEach((kind, column) => {
    const { cards } = growCrown(kind);
    [fromSide, fromAbove].forEach((see, row) => {
      const picture = { texels, depths: new Float32Array(picturePx ** 2), column, row, see };
      for (const card of cards) drawCard(picture, card, leaves);
    });
  });
  return smoothly(new DataTexture(texels, width, 2 * picturePx), 1);
}
