import { type BufferGeometry, Mesh, type Object3D, type ShaderMaterial, Texture } from 'three';

/**
 * The layers, in the order in which they are drawn. The sky follows the land so that only its visible pixels are
 * shaded.
 */
const order = [
  'nearTrees',
  'buildings',
  'farTrees',
  'props',
  'grass',
  'ground',
  'sky',
  'netShade',
  'cup',
  'shadow',
  'otherBall',
  'flag',
  'net',
  'stem',
  'oldTracer',
  'puttLine',
  'preview',
  'tracer',
  'sign',
  'ring',
  'ball',
  'football',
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

/** A shader outlives its layer by this long, so that a layer that replaces it need not compile it again. */
const keepShaderMs = 1000;

function freeData({ geometry, material }: Layer): void {
  geometry.dispose();
  for (const { value } of Object.values(material.uniforms)) if (value instanceof Texture) value.dispose();
}

/** Takes a layer out of the scene, and frees its geometry, material and textures. */
export function disposeLayer(mesh: Layer): void {
  mesh.removeFromParent();
  freeData(mesh);
  setTimeout(() => mesh.material.dispose(), keepShaderMs);
}

/** Frees everything that a lost WebGL context held. Each layer is sent to the GPU again when it is next drawn. */
export function unload(scene: Object3D): void {
  scene.traverse((object) => {
    if (object instanceof Mesh) freeData(object as Layer);
  });
}
