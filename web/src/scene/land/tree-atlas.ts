import { MathUtils, type Texture, Vector3 } from 'three';
import { type Brush, fillEllipse, paintTexture } from './canvas';
import { seededRandom } from './random';

interface Species {
  heightM: number;
  hue: number;
  /** The crown's radius at each height through it, from 0 to 1, as a share of the tree's height. */
  radius: (up: number) => number;
  /** The radius of one clump of leaves, in the same measure, and how flat it is. */
  clump: number;
  flatness: number;
}

const dome = (widest: number) => (up: number) => widest * Math.sqrt(1 - (2 * up ** 0.8 - 1) ** 2);
const spire = (widest: number) => (up: number) => widest * (1 - up) * Math.min(1, 0.6 + 4 * up);

export const species: Species[] = [
  { heightM: 16, hue: 92, radius: dome(0.38), clump: 0.085, flatness: 0.75 },
  { heightM: 15, hue: 78, radius: dome(0.33), clump: 0.07, flatness: 0.85 },
  { heightM: 17, hue: 104, radius: dome(0.3), clump: 0.08, flatness: 0.7 },
  { heightM: 21, hue: 86, radius: dome(0.15), clump: 0.055, flatness: 1.3 },
  { heightM: 21, hue: 128, radius: spire(0.26), clump: 0.052, flatness: 0.5 },
  { heightM: 14, hue: 98, radius: dome(0.39), clump: 0.075, flatness: 0.7 },
];

const cell = 340;
const light = new Vector3(-0.55, 0.7, 0.45).normalize();

/** The middles of a crown's clumps of leaves, around a trunk from y = 0 to 1. */
function growCrown(kind: Species, random: () => number): Vector3[] {
  return Array.from({ length: 150 }, () => {
    const up = random();
    const radius = kind.radius(up) * (0.62 + 0.42 * random());
    return new Vector3().setFromCylindricalCoords(radius, 2 * Math.PI * random(), 0.14 + 0.77 * up);
  });
}

/** Paints clumps about the origin, far to near, each leaf lit by its place in its clump and in the crown. */
function paintCrown(brush: Brush, kind: Species, clumps: Vector3[], random: () => number): void {
  const leaf = new Vector3();
  for (const clump of clumps.filter(({ z }) => z > -0.14).sort((a, b) => a.z - b.z)) {
    const exposure = clump.clone().normalize().dot(light);
    for (let count = 0; count < 64; count++) {
      leaf.setFromSphericalCoords(1, Math.acos(2 * random() - 1), (random() - 0.5) * Math.PI);
      const lit = MathUtils.clamp(0.3 + 0.28 * exposure + 0.3 * leaf.dot(light) + 0.2 * (random() - 0.5), 0, 1);
      brush.fillStyle = `hsl(${kind.hue + 34 - 46 * lit} ${34 + 14 * lit}% ${10 + 36 * lit}%)`;
      leaf.multiplyScalar(kind.clump * (0.6 + 0.4 * random()));
      const size = kind.clump * (0.1 + 0.12 * random());
      fillEllipse(brush, clump.x + leaf.x, clump.y + leaf.y * kind.flatness, size, 0.6 * size, 3 * random());
    }
  }
}

/** A column for each species: seen from the side in the first row, and from above in the second. */
export function paintTreeAtlas(): Texture {
  const random = seededRandom(3);
  return paintTexture(cell * species.length, 2 * cell, (brush) => {
    species.forEach((kind, column) => {
      const crown = growCrown(kind, random);
      const fromSide = crown.map(({ x, y, z }) => new Vector3(x, y - 0.5, z));
      const fromAbove = crown.map(({ x, y, z }) => new Vector3(x, z, y - 0.4));
      brush.setTransform(cell, 0, 0, -cell, (column + 0.5) * cell, 0.5 * cell);
      brush.fillStyle = '#2f2a21';
      brush.fillRect(-0.014, -0.5, 0.028, 0.6);
      paintCrown(brush, kind, fromSide, random);
      brush.translate(0, -1);
      paintCrown(brush, kind, fromAbove, random);
    });
  });
}
