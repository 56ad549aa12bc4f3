import { CanvasTexture } from 'three';

export type Brush = CanvasRenderingContext2D;

/** A texture that `paint` draws. It keeps its canvas, so it comes back after a lost context. */
export function paintTexture(width: number, height: number, paint: (brush: Brush) => void): CanvasTexture {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (brush) paint(brush);
  const texture = new CanvasTexture(canvas);
  texture.flipY = false;
  texture.premultiplyAlpha = true;
  return texture;
}

export function fillEllipse(brush: Brush, x: number, y: number, radiusX: number, radiusY = radiusX, turn = 0): void {
  brush.beginPath();
  brush.ellipse(x, y, radiusX, radiusY, turn, 0, 2 * Math.PI);
  brush.fill();
}
