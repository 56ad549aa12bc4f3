// The pictures on a crown's cards. They hold only brightness and cover: the shaders add colour and light.
import { type Brush, fillEllipse, paintCanvas } from '../land/canvas';
import { seededRandom } from '../land/random';
import { type TreeKind, treeKinds } from './kinds';

export const leafPicturePx = 256;

type Random = () => number;

function useBrightness(brush: Brush, brightness: number): void {
  brush.fillStyle = brush.strokeStyle = `rgb(${Math.round(255 * brightness)} 0 0)`;
}

function line(brush: Brush, x: number, y: number, bearing: number, length: number, width: number): void {
  brush.lineWidth = width;
  brush.beginPath();
  brush.moveTo(x, y);
  brush.lineTo(x + length * Math.cos(bearing), y + length * Math.sin(bearing));
  brush.stroke();
}

/** Leaves in sprays about the middle. Those painted later lie on top, and so are brighter. */
function leaves(brush: Brush, random: Random, sprays: number, leafRadius: number, hang: number): void {
  for (let spray = 0; spray < sprays; spray++) {
    const [bearing, reach] = [spray * 2.4, 0.72 * Math.sqrt(random())];
    for (let leaf = 0; leaf < 9; leaf++) {
      const [turn, out] = [2 * Math.PI * random(), 0.06 + 0.12 * random()];
      const x = reach * Math.cos(bearing) + (1 - hang) * out * Math.cos(turn);
      const y = reach * Math.sin(bearing) + out * Math.sin(turn);
      useBrightness(brush, 0.5 + (0.28 * spray) / sprays + 0.22 * random());
      fillEllipse(brush, x, y, leafRadius * (0.7 + 0.5 * random()), 0.55 * leafRadius, turn);
    }
  }
}

function pineTufts(brush: Brush, random: Random): void {
  const tufts = 30;
  for (let tuft = 0; tuft < tufts; tuft++) {
    const [bearing, reach] = [tuft * 2.4, Math.sqrt(random())];
    for (let needle = 0; needle < 22; needle++) {
      useBrightness(brush, 0.5 + (0.3 * tuft) / tufts + 0.2 * random());
      const [x, y] = [0.74 * reach * Math.cos(bearing), 0.5 * reach * Math.sin(bearing) - 0.05];
      line(brush, x, y, 4.4 * random() - 0.6, 0.14 + 0.1 * random(), 0.02);
    }
  }
}

/** Side shoots along a stem that runs up the picture, each bristling with needles. */
function spruceBough(brush: Brush, random: Random): void {
  const pairs = 15;
  for (let shoot = 0; shoot < 2 * pairs; shoot++) {
    const share = shoot / (2 * pairs);
    const bearing = Math.PI / 2 + (shoot % 2 ? 1 : -1) * (1.25 - 0.4 * share + 0.2 * random());
    const length = Math.min(0.5 + 1.4 * share, 2 * (1.08 - share), 0.92) * (0.7 + 0.3 * random());
    for (let out = 0; out < length; out += 0.022) {
      const [x, y] = [out * Math.cos(bearing), 1.75 * share - 0.98 + out * Math.sin(bearing)];
      useBrightness(brush, 0.3 + 0.3 * share + (0.25 * out) / length + 0.15 * random());
      for (const side of [-1, 1]) line(brush, x, y, bearing + side * (0.5 + 0.4 * random()), 0.085, 0.018);
    }
  }
}

/** Leaflets along a stem that runs up the picture. */
function palmFrond(brush: Brush, random: Random): void {
  const pairs = 46;
  useBrightness(brush, 0.55);
  line(brush, 0, -1, Math.PI / 2, 1.9, 0.06);
  for (let pair = 0; pair < pairs; pair++) {
    const share = pair / pairs;
    const length = Math.sin(Math.PI * (0.03 + 0.87 * share)) ** 0.6;
    for (const side of [-1, 1]) {
      useBrightness(brush, 0.5 + 0.32 * share + 0.18 * random());
      const bearing = Math.PI / 2 + side * (1.25 - 0.25 * share + 0.16 * random());
      line(brush, 0, 1.8 * share - 0.98, bearing, length * (0.7 + 0.3 * random()), 0.026);
    }
  }
}

/** Each paints within a square from −1 to 1, with y upwards. */
const painters: Record<TreeKind, (brush: Brush, random: Random) => void> = {
  broadleaf: (brush, random) => leaves(brush, random, 30, 0.07, 0),
  birch: (brush, random) => leaves(brush, random, 44, 0.046, 0.55),
  pine: pineTufts,
  spruce: spruceBough,
  palm: palmFrond,
  bush: (brush, random) => leaves(brush, random, 46, 0.058, 0),
};

/** Paints one square for each kind, side by side. Red is brightness. */
export function paintLeafPictures(): HTMLCanvasElement {
  const random = seededRandom(9);
  const half = leafPicturePx / 2;
  return paintCanvas(leafPicturePx * treeKinds.length, leafPicturePx, (brush) => {
    treeKinds.forEach((kind, column) => {
      brush.setTransform(0.97 * half, 0, 0, 0.97 * half, (2 * column + 1) * half, half);
      painters[kind](brush, random);
    });
  });
}
