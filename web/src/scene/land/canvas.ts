import { CanvasTexture, type DataTexture, LinearFilter, LinearMipmapLinearFilter } from 'three';

export type Brush = CanvasRenderingContext2D;

export function paintCanvas(width: number, height: number, paint: (brush: Brush) => void): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (brush) paint(brush);
  return canvas;
}

/** Gives a data texture the same filtering as a painted texture. */
export function smoothly(texture: DataTexture, anisotropy: number): DataTexture {
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.anisotropy = anisotropy;
  texture.needsUpdate = true;
  return texture;
}

/** The texture keeps its canvas, so it comes back after a lost context. */
export function textureOf(canvas: HTMLCanvasElement): CanvasTexture {
  const texture = new CanvasTexture(canvas);
  texture.flipY = false;
  texture.premultiplyAlpha = true;
  return texture;
}

export function paintTexture(width: number, height: number, paint: (brush: Brush) => void): CanvasTexture {
  return textureOf(paintCanvas(width, height, paint));
}

export function fillEllipse(brush: Brush, x: number, y: number, radiusX: number, radiusY = radiusX, turn = 0): void {
  brush.beginPath();
  brush.ellipse(x, y, radiusX, radiusY, turn, 0, 2 * Math.PI);
  brush.fill();
}
