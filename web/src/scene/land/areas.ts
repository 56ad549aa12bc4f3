import { Box2, Vector2 } from 'three';
import type { Area } from '../../model/wire';

/** An area's edges as closed loops of (x, z): its outline, and then any holes. */
export function loopsOf(area: Area): Vector2[][] {
  if ('outline' in area) {
    return [area.outline, ...area.holes].map((loop) => loop.map((place) => new Vector2(...place)));
  }
  if ('from' in area) {
    const [[x0, z0], [x1, z1]] = [area.from, area.to];
    return [[new Vector2(x0, z0), new Vector2(x1, z0), new Vector2(x1, z1), new Vector2(x0, z1)]];
  }
  const sides = 72;
  const centre = new Vector2(...area.centre);
  const rim = centre.clone().add(new Vector2(area.radius_m, 0));
  return [Array.from({ length: sides }, (_, side) => rim.clone().rotateAround(centre, (2 * Math.PI * side) / sides))];
}

export function boundsOf(area: Area): Box2 {
  return new Box2().setFromPoints(loopsOf(area).flat());
}

export function pathOf(loops: Vector2[][], closed = true): Path2D {
  const path = new Path2D();
  for (const loop of loops) {
    loop.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
    if (closed) path.closePath();
  }
  return path;
}
