import { type BufferGeometry, Mesh, type ShaderMaterial, Texture } from 'three';

/** First drawn to last. The sky follows the land so that only its visible pixels are shaded. */
const order = [
  'trees',
  'ground',
  'sky',
  'cup',
  'shadow',
  'flag',
  'stem',
  'oldTracer',
  'preview',
  'tracer',
  'sign',
  'ring',
  'ball',
] as const;

export type LayerName = (typeof order)[number];
export type Layer = Mesh<BufferGeometry, ShaderMaterial>;

export function moveToLayer(mesh: Mesh, name: LayerName): void {
  mesh.renderOrder = order.indexOf(name);
}

/** A mesh in its place in the drawing order. Its shader decides where it is, so it is never culled. */
export function layer(name: LayerName, geometry: BufferGeometry, material: ShaderMaterial): Layer {
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  moveToLayer(mesh, name);
  return mesh;
}

/** Takes a layer out of the scene, and frees its geometry, material and textures. */
export function discard(mesh: Layer): void {
  mesh.removeFromParent();
  mesh.geometry.dispose();
  mesh.material.dispose();
  for (const { value } of Object.values(mesh.material.uniforms)) if (value instanceof Texture) value.dispose();
}
