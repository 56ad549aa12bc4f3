import { Vector2, Vector3, Vector4 } from 'three';
import type { Quad } from '../instances';
import { daylight } from '../land/daylight';
import { type Tree, treeColours, treeKinds } from './kinds';

/** What near and far trees are told of the view. It changes without any rebuilding. */
export function treeUniforms() {
  return {
    /** Trees whose feet are within w of the point x, y, z are drawn in 3D, and the rest as pictures. */
    nearZone: { value: new Vector4() },
    /** The ball that the camera must be able to see, and the x and z of the way that it is going. */
    ball: { value: new Vector3() },
    ballWay: { value: new Vector2() },
  };
}

export type TreeUniforms = ReturnType<typeof treeUniforms>;

/** The w of a tree's `foot` attribute is its kind's number, plus a fraction that makes each tree a little different. */
export function footOf({ kind, pos: [x, y, z] }: Tree): Quad {
  const variety = Math.abs(Math.sin(12.9898 * x + 78.233 * z) * 43758.5453) % 0.99;
  return [x, y, z, treeKinds.indexOf(kind) + variety];
}

export function sizeOf({ crown_m, crown_base_m, height_m, trunk_m }: Tree): Quad {
  return [crown_m / 2, (height_m - crown_base_m) / 2, (height_m + crown_base_m) / 2, trunk_m / 2];
}

const colours = (part: 'leaves' | 'bark') =>
  `vec3[](${treeKinds.map((kind) => `vec3(${treeColours[kind][part].join(', ')})`).join(', ')})`;

export const treeLight = /* glsl */ `
  ${daylight}

  // Blue light from the sky, and yellow from the sun. Leaves let some of the sun through.
  vec3 lightOnLeaves(vec3 normal) {
    float sunny = smoothstep(-0.45, 0.9, dot(normal, sunlight));
    return vec3(0.66, 0.76, 0.88) * (0.95 + 0.2 * normal.y) + vec3(1.0, 0.82, 0.5) * sunny;
  }
`;

/** What the vertex shaders of all trees share. */
export const treeVertex = /* glsl */ `
  ${treeLight}
  uniform vec4 nearZone;
  uniform vec3 ball;
  uniform vec2 ballWay;
  attribute vec4 foot;
  attribute vec4 size;  // the crown's radius, half its height and the height of its middle, and the trunk's radius
  const vec3 leafColours[${treeKinds.length}] = ${colours('leaves')};
  const vec3 barkColours[${treeKinds.length}] = ${colours('bark')};
  // A trunk goes on below its foot, since far ground is drawn coarsely and may lie lower.
  const float rootM = 2.5;

  vec3 leafColour() {
    vec3 tone = mix(vec3(0.8, 0.9, 1.0), vec3(1.2, 1.08, 0.9), fract(foot.w * 7.0));
    return leafColours[int(foot.w)] * tone * (0.9 + 0.2 * fract(foot.w * 31.0));
  }

  // Falls to 0 for a point that stands between the camera and the ball. It stays 1 for any that the ball has yet to pass.
  float presence(vec3 point) {
    vec3 sight = ball - cameraPosition;
    float share = clamp(dot(point - cameraPosition, sight) / dot(sight, sight), 0.0, 1.0);
    float hiding = smoothstep(7.0, 5.5, distance(point, cameraPosition + share * sight));
    return 1.0 - hiding * smoothstep(-0.6, -1.2, dot(point.xz - ball.xz, ballWay));
  }
`;
