// The trees about the range. They are only scenery: a course's trees come from the server.
import { Vector2, Vector4 } from 'three';
import type { Place, Range } from '../../model/wire';
import type { Tree } from '../trees/kinds';
import { boundsOf } from './areas';
import { depthInWoods } from './clearing';
import { seededRandom } from './random';

/** Full-grown trees, one of which each of the range's trees is a smaller or larger copy of. */
const patterns: Omit<Tree, 'pos'>[] = [
  { kind: 'broadleaf', height_m: 16, crown_m: 13, crown_base_m: 1.5, trunk_m: 0.6 },
  { kind: 'broadleaf', height_m: 17, crown_m: 11, crown_base_m: 2, trunk_m: 0.55 },
  { kind: 'broadleaf', height_m: 14, crown_m: 12, crown_base_m: 1, trunk_m: 0.5 },
  { kind: 'birch', height_m: 17, crown_m: 8, crown_base_m: 2.5, trunk_m: 0.3 },
  { kind: 'spruce', height_m: 21, crown_m: 9, crown_base_m: 1, trunk_m: 0.45 },
];

/** The x and z of the corner of the ground that has trees, and its length and width, in metres. */
export const woodsExtent = new Vector4(-350, -500, 1000, 1000);

/** From −1 to 1, in patches some tens of metres across: high where trees gather. */
function copseAt(x: number, z: number): number {
  return Math.sin(x / 43 + 2 * Math.sin(z / 71)) * Math.sin(z / 37 + 2 * Math.sin(x / 59));
}

/** A tree of any pattern, at about `maturity` of its full size. */
function growTree({ x, y: z }: Vector2, maturity: number, random: () => number): Tree[] {
  const pattern = patterns[Math.floor(random() * patterns.length)];
  const scale = maturity * (0.7 + 0.5 * random());
  if (!pattern) return [];
  return [
    {
      kind: pattern.kind,
      pos: [x, 0, z],
      height_m: scale * pattern.height_m,
      crown_m: scale * pattern.crown_m,
      crown_base_m: scale * pattern.crown_base_m,
      trunk_m: scale * pattern.trunk_m,
    },
  ];
}

/** Drawn in this order, near trees spare the shading of those behind them. */
export function nearestFirst(trees: Tree[], [x, z]: Place): Tree[] {
  const square = ({ pos }: Tree) => (pos[0] - x) ** 2 + (pos[2] - z) ** 2;
  return [...trees].sort((a, b) => square(a) - square(b));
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
      trees.push(...growTree(place, Math.min(0.5 + depthInWoods(x, z) / 26, 1), random));
    }
  }
  return nearestFirst(trees, [0, 0]);
}
