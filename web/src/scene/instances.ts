import { type BufferGeometry, InstancedBufferAttribute, InstancedBufferGeometry } from 'three';

export type Quad = [number, number, number, number];

/** One copy of `shape` for each row of the attributes, all in one draw call. */
export function instances(shape: BufferGeometry, attributes: Record<string, Quad[]>): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  geometry.setIndex(shape.index);
  geometry.setAttribute('position', shape.getAttribute('position'));
  for (const [name, rows] of Object.entries(attributes)) {
    geometry.setAttribute(name, new InstancedBufferAttribute(new Float32Array(rows.flat()), 4));
    geometry.instanceCount = rows.length;
  }
  return geometry;
}
