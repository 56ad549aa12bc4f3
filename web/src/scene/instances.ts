import { type BufferGeometry, InstancedBufferAttribute, InstancedBufferGeometry } from 'three';

export type Quad = [number, number, number, number];

/** A colour, 0xrrggbb, as an attribute. */
export function colourAttribute(colour: number): Quad {
  const channel = (shift: number) => ((colour >> shift) & 255) / 255;
  return [channel(16), channel(8), channel(0), 0];
}

/** One copy of `shape` for each row of the attributes, all in one draw call. */
export function instances(shape: BufferGeometry, attributes: Record<string, Quad[]>): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  geometry.setIndex(shape.index);
  for (const [name, attribute] of Object.entries(shape.attributes)) geometry.setAttribute(name, attribute);
  for (const [name, rows] of Object.entries(attributes)) {
    geometry.setAttribute(name, new InstancedBufferAttribute(new Float32Array(rows.flat()), 4));
    geometry.instanceCount = rows.length;
  }
  return geometry;
}
