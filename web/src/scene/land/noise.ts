import { DataTexture, MathUtils, RepeatWrapping } from 'three';
import { smoothly } from './canvas';
import { seededRandom } from './random';

const size = 256;

/** Smooth noise from 0 to 1 that repeats after `size` texels, with `cells` bumps along each side. */
function octave(cells: number, random: () => number): (column: number, row: number) => number {
  const lattice = Float32Array.from({ length: cells * cells }, random);
  const at = (i: number, j: number) => lattice[(j % cells) * cells + (i % cells)] ?? 0;
  return (column, row) => {
    const u = (column * cells) / size;
    const v = (row * cells) / size;
    const i = Math.floor(u);
    const j = Math.floor(v);
    const across = MathUtils.smoothstep(u - i, 0, 1);
    const near = MathUtils.lerp(at(i, j), at(i + 1, j), across);
    const far = MathUtils.lerp(at(i, j + 1), at(i + 1, j + 1), across);
    return MathUtils.lerp(near, far, MathUtils.smoothstep(v - j, 0, 1));
  };
}

/** A tile of noise about 0.5: billows in red, mottling in green and grain in blue. Its mipmaps stop any shimmer. */
export function noiseTexture(): DataTexture {
  const random = seededRandom(11);
  const channels = [
    { cells: [5, 11, 23, 47, 97], falloff: 0.5 },
    { cells: [13, 29, 61, 128], falloff: 0.8 },
    { cells: [256, 100], falloff: 0.5 },
  ];
  const texels = new Uint8Array(size * size * 4).fill(255);
  channels.forEach(({ cells, falloff }, channel) => {
    const octaves = cells.map((count, index) => ({ noise: octave(count, random), weight: falloff ** index }));
    const total = octaves.reduce((sum, { weight }) => sum + weight, 0);
    for (let texel = 0; texel < size * size; texel++) {
      let sum = 0;
      for (const { noise, weight } of octaves) sum += weight * noise(texel % size, Math.floor(texel / size));
      texels[texel * 4 + channel] = (255 * sum) / total;
    }
  });
  const texture = new DataTexture(texels, size, size);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  return smoothly(texture, 4);
}
