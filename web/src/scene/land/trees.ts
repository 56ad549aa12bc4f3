import { PlaneGeometry, ShaderMaterial, type Texture, Vector4 } from 'three';
import { instances } from '../instances';
import { type Layer, layer } from '../layers';
import { daylight } from './daylight';
import type { HeightField } from './height-field';
import { species } from './tree-atlas';
import type { Tree } from './woods';

const vertexShader = /* glsl */ `
  ${daylight}
  uniform vec4 lane;
  attribute vec4 root;  // x, y, z and height
  attribute vec4 look;  // kind and tone
  varying vec2 inAtlas;
  varying vec3 tint, veil;
  varying float steepness;

  void main() {
    vec2 fromStart = root.xz - lane.xy, way = lane.zw - lane.xy;
    float offLane = length(fromStart - way * clamp(dot(fromStart, way) / max(dot(way, way), 1.0), 0.0, 1.0));
    float height = root.w * step(12.0, offLane);
    vec3 middle = root.xyz + vec3(0.0, 0.48 * height, 0.0);
    vec3 toEye = cameraPosition - middle;
    steepness = smoothstep(0.6, 0.85, normalize(toEye).y);
    float outOfTheWay = smoothstep(0.7, 1.3, length(toEye) / root.w);
    vec4 seen = viewMatrix * vec4(middle, 1.0);
    seen.xy += position.xy * height * outOfTheWay;
    gl_Position = projectionMatrix * seen;

    inAtlas = vec2((look.x + 0.5 + position.x) / ${species.length}.0, 0.25 - 0.495 * position.y);
    tint = mix(vec3(0.74, 0.86, 0.92), vec3(1.25, 1.16, 0.95), look.y);
    veil = throughHaze(vec3(0.0), middle);
    tint = throughHaze(tint, middle) - veil;
  }
`;

const fragmentShader = /* glsl */ `
  uniform sampler2D atlas;
  varying vec2 inAtlas;
  varying vec3 tint, veil;
  varying float steepness;

  void main() {
    vec4 leaf = mix(texture2D(atlas, inAtlas), texture2D(atlas, inAtlas + vec2(0.0, 0.5)), steepness);
    if (leaf.a < 0.2) discard;
    gl_FragColor = vec4(leaf.rgb / leaf.a * tint + veil, smoothstep(0.2, 0.65, leaf.a));
  }
`;

/**
 * Every tree, as a picture that faces the camera. A tree that the camera comes close to shrinks out of its way, and
 * none stands in `lane`: the x and z of each end of a stroke's way out, which may change afterwards.
 */
export function createTrees(trees: Tree[], heightField: HeightField, atlas: Texture, lane = new Vector4()): Layer {
  const geometry = instances(new PlaneGeometry(), {
    root: trees.map(({ x, z, heightM }) => [x, heightField.heightAt(x, z), z, heightM]),
    look: trees.map(({ kind, tone }) => [kind, tone, 0, 0]),
  });
  const uniforms = { atlas: { value: atlas }, lane: { value: lane } };
  return layer(
    'trees',
    geometry,
    new ShaderMaterial({ vertexShader, fragmentShader, uniforms, alphaToCoverage: true }),
  );
}
