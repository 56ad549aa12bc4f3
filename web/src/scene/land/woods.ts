import { type Texture, Vector2, Vector4 } from 'three';
import type { Place, Range } from '../../model/wire';
import { boundsOf } from './areas';
import { fillEllipse, paintTexture } from './canvas';
import { depthInWoods } from './clearing';
import { sun } from './daylight';
import { seededRandom } from './random';
import { species } from './tree-atlas';

export interface Tree {
  x: number;
  z: number;
  heightM: number;
  /** An index into `species`. */
  kind: number;
  /** From 0, dark and cool, to 1, light and warm. */
  tone: number;
}

/** The x and z of the corner of the ground that has trees, and its length and width, in metres. */
export const woodsExtent = new Vector4(-350, -500, 1000, 1000);

/** From −1 to 1, in patches some tens of metres across: high where trees gather. */
export function copseAt(x: number, z: number): number {
  return Math.sin(x / 43 + 2 * Math.sin(z / 71)) * Math.sin(z / 37 + 2 * Math.sin(x / 59));
}

/** A tree of any kind, at about `maturity` of its full height. */
export function growTree({ x, y: z }: Vector2, maturity: number, random: () => number): Tree {
  const kind = Math.floor(random() * species.length);
  return { x, z, kind, heightM: (species[kind]?.heightM ?? 0) * maturity * (0.7 + 0.5 * random()), tone: random() };
}

/** Drawn in this order, near trees spare the shading of those behind them. */
export function nearestFirst(trees: Tree[], [x, z]: Place): Tree[] {
  return trees.sort((a, b) => Math.hypot(a.x - x, a.z - z) - Math.hypot(b.x - x, b.z - z));
}

/** The chance of a tree: a close belt around the clearing, and then copses in open country. */
function density(x: number, z: number): number {
  const depth = depthInWoods(x, z);
  if (depth < 0) return 0;
  if (depth < 30) return 0.92;
  const reach = Math.hypot(x - 150, z) / (woodsExtent.z / 2);
  return reach > 0.95 ? 0 : Math.max(0.6 - depth / 110, copseAt(x, z) > 0.55 ? 0.5 : 0.004);
}

/** Plants trees around the range, clear of the server's areas. Those nearest the tee come first. */
export function plantWoods(range: Range): Tree[] {
  const spacingM = 7;
  const random = seededRandom(5);
  const inPlay = range.areas.filter((area) => area.surface !== 'rough').map((area) => boundsOf(area).expandByScalar(5));
  const trees: Tree[] = [];
  for (let along = 0; along < woodsExtent.z; along += spacingM) {
    for (let across = 0; across < woodsExtent.w; across += spacingM) {
      const place = new Vector2(along + random() * spacingM, across + random() * spacingM).add(woodsExtent);
      const { x, y: z } = place;
      if (random() >= density(x, z) || inPlay.some((box) => box.containsPoint(place))) continue;
      trees.push(growTree(place, Math.min(0.5 + depthInWoods(x, z) / 26, 1), random));
    }
  }
  return nearestFirst(trees, [0, 0]);
}

/** The trees' shadows over an extent like `woodsExtent`: white is full shade. */
export function paintShade(trees: Tree[], extent: Vector4): Texture {
  const size = Math.max(extent.z, extent.w) > 1100 ? 2048 : 1024;
  const away = new Vector2(-sun.x, -sun.z).normalize();
  return paintTexture(size, size, (brush) => {
    brush.fillRect(0, 0, size, size);
    brush.scale(size / extent.z, size / extent.w);
    brush.translate(-extent.x, -extent.y);
    brush.fillStyle = '#fffb';
    for (const { x, z, heightM } of trees) {
      const reach = 0.7 * heightM;
      fillEllipse(brush, x + away.x * reach, z + away.y * reach, 1.1 * reach, 0.3 * heightM, away.angle());
      fillEllipse(brush, x, z, 0.28 * heightM);
    }
  });
}
