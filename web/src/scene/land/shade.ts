import { type Texture, Vector2, type Vector4 } from 'three';
import type { Tree } from '../trees/kinds';
import { pathOf } from './areas';
import { type Brush, fillEllipse, paintTexture } from './canvas';
import { sunlight } from './daylight';

/** The height that full blue stands for. */
export const tallestM = 40;

/** A building, as far as its shadow goes. */
export interface Block {
  outline: Vector2[];
  heightM: number;
}

/** How far a shadow moves along x and z for each metre of height. */
const slant = new Vector2(-sunlight.x, -sunlight.z).divideScalar(sunlight.y);

function paintTree(brush: Brush, { kind, pos: [x, , z], height_m, crown_m, crown_base_m, trunk_m }: Tree): void {
  const [radiusM, middleM] = [crown_m / 2, (height_m + crown_base_m) / 2];
  const [shadowX, shadowZ] = [x + slant.x * middleM, z + slant.y * middleM];
  const lengthM = Math.hypot(radiusM, (height_m - middleM) * slant.length());
  const fullness = kind === 'spruce' || kind === 'palm' ? 0.75 : 1;
  brush.fillStyle = '#800000';
  fillEllipse(brush, shadowX, shadowZ, lengthM, fullness * radiusM, slant.angle());
  brush.fillStyle = '#c00000';
  fillEllipse(brush, shadowX, shadowZ, 0.72 * lengthM, 0.72 * fullness * radiusM, slant.angle());
  brush.fillStyle = `rgb(0 130 ${Math.round((255 * height_m) / tallestM)})`;
  fillEllipse(brush, x, z, 0.85 * radiusM);
  brush.fillStyle = '#60ff00';
  fillEllipse(brush, x, z, Math.min(0.5 + 1.5 * trunk_m, radiusM));
  if (trunk_m === 0) return;
  brush.lineWidth = 1.3 * trunk_m;
  brush.beginPath();
  brush.moveTo(x, z);
  brush.lineTo(shadowX, shadowZ);
  brush.stroke();
}

function paintBlock(brush: Brush, { outline, heightM }: Block): void {
  const cast = (corner: Vector2) => corner.clone().addScaledVector(slant, heightM);
  brush.fillStyle = '#f00';
  brush.lineWidth = 0.5;
  outline.forEach((to, index) => {
    const from = outline.at(index - 1) ?? to;
    const wallShadow = pathOf([[from, to, cast(to), cast(from)]]);
    brush.fill(wallShadow);
    brush.stroke(wallShadow);
  });
}

/**
 * Paints what trees and buildings do to the ground within `extent`: the x and z of its corner, its length and its width.
 * Red is shadow, green is fallen leaves, and blue is the height of the trees, for their reflections.
 */
export function paintShade(trees: Tree[], blocks: Block[], extent: Vector4, sizePx: number): Texture {
  const within = ({ pos: [x, , z] }: Tree) =>
    Math.abs(x - extent.x - extent.z / 2) < extent.z / 2 && Math.abs(z - extent.y - extent.w / 2) < extent.w / 2;
  return paintTexture(sizePx, sizePx, (brush) => {
    brush.fillRect(0, 0, sizePx, sizePx);
    brush.save();
    brush.scale(sizePx / extent.z, sizePx / extent.w);
    brush.translate(-extent.x, -extent.y);
    brush.globalCompositeOperation = 'lighten';
    brush.strokeStyle = '#f00';
    for (const tree of trees.filter(within)) paintTree(brush, tree);
    for (const block of blocks) paintBlock(brush, block);
    brush.restore();
    // The outermost texels are carried on to the horizon, so they must be clear.
    brush.lineWidth = sizePx / 64;
    brush.strokeRect(0, 0, sizePx, sizePx);
  });
}
