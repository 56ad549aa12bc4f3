import { BufferAttribute, type BufferGeometry } from 'three';
import type { Hole } from '../../model/course';

/** The hole in play keeps its own stripes this much further out than its neighbours do. */
const favourM = 20;

function legsOf(hole: Hole, bonusM: number) {
  let startM = 0;
  return hole.line.slice(1).map(([endX, endZ], index) => {
    const [x, z] = hole.line[index] ?? [endX, endZ];
    const lengthM = Math.hypot(endX - x, endZ - z) || 1;
    startM += lengthM;
    return { x, z, dx: (endX - x) / lengthM, dz: (endZ - z) / lengthM, lengthM, startM: startM - lengthM, bonusM };
  });
}

/** Gives each corner of the ground its place by the nearest line of play: metres along it and across it. */
export function withMowing(ground: BufferGeometry, holes: Hole[], inPlay: Hole): BufferGeometry {
  const legs = holes.flatMap((hole) => legsOf(hole, hole === inPlay ? favourM : 0));
  const places = ground.getAttribute('position');
  const mowing = new BufferAttribute(new Float32Array(2 * places.count), 2);
  for (let corner = 0; corner < places.count; corner++) {
    const [placeX, placeZ] = [places.getX(corner), places.getZ(corner)];
    let best = Infinity;
    for (const { x, z, dx, dz, lengthM, startM, bonusM } of legs) {
      const along = (placeX - x) * dx + (placeZ - z) * dz;
      const across = (placeZ - z) * dx - (placeX - x) * dz;
      const awayM = Math.sqrt(across ** 2 + Math.max(-along, along - lengthM, 0) ** 2);
      if (awayM - bonusM >= best) continue;
      best = awayM - bonusM;
      mowing.setXY(corner, startM + along, across);
    }
  }
  return ground.setAttribute('mowing', mowing);
}
