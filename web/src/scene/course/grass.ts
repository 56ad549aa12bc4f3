// Blades of long grass about the ball. Each takes the colour of the ground at its root, from the ground's own shader.
import { BufferGeometry, Float32BufferAttribute, type Vector3 } from 'three';
import { instances, type Quad } from '../instances';
import type { HeightField } from '../land/height-field';
import { seededRandom } from '../land/random';
import { reachM } from './edge-map';

/** Blades grow up to this far from the ball, and shorten towards there. */
const grassM = 30;
const bladesInTuft = 7;

export const grassVertexShader = /* glsl */ `
  uniform sampler2D lower, middle, upper, noise;
  uniform vec4 extent, aim;
  uniform float aimM;
  attribute vec4 tuft;  // x, y and z, and its share of full height
  attribute float side;  // -1 and 1 at the root of a blade, and 0 at its tip
  varying vec3 place, facing;
  varying vec2 onHole;
  varying float upBlade;

  void main() {
    vec2 onMap = (tuft.xz - extent.xy) / extent.zw;
    vec4 low = (1.0 - 2.0 * textureLod(lower, onMap, 0.0)) * ${reachM}.0;
    vec4 mid = (1.0 - 2.0 * textureLod(middle, onMap, 0.0)) * ${reachM}.0;
    vec2 high = (1.0 - 2.0 * textureLod(upper, onMap, 0.0).rg) * ${reachM}.0;
    vec4 mown = min(mid, vec4(low.zw, high));
    float uncut = step(0.08, min(min(mown.x, mown.y), min(mown.z, mown.w)));
    float clumps = 0.4 + 1.2 * textureLod(noise, tuft.xz / 7.0, 0.0).g;
    float heightM = uncut * tuft.w * clumps * (low.y < 0.0 ? 0.035 : mix(0.085, 0.3, smoothstep(0.2, -0.6, low.x)));
    // The grass parts along the aim line, which it would hide.
    vec2 fromBall = tuft.xz - aim.xy;
    float offLineM = abs(dot(fromBall, vec2(-aim.w, aim.z))) + step(dot(fromBall, aim.zw), -0.3);
    if (aimM > 0.0) heightM *= smoothstep(0.05, 0.2, offLineM);
    // From afar, blades would only be specks.
    heightM *= smoothstep(55.0, 30.0, distance(cameraPosition, tuft.xyz));

    // The corner's x and z are its blade's place in the tuft, and its y is the share of the way up.
    float turn = 371.0 * tuft.x + 513.0 * tuft.z;
    vec2 spread = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * position.xz;
    place = tuft.xyz + vec3(spread.x, 0.0, spread.y) * 0.08;
    vec4 seen = viewMatrix * vec4(place + heightM * position.y * vec3(0.6 * spread.x, 1.0, 0.6 * spread.y), 1.0);
    seen.x += side * min(0.003 + 0.0005 * length(seen.xyz), 0.3 * heightM);
    gl_Position = projectionMatrix * seen;
    facing = vec3(0.0, 1.0, 0.0);
    onHole = vec2(0.0);
    upBlade = position.y;
  }
`;

function tuftShape(random: () => number): BufferGeometry {
  const corners = Array.from({ length: bladesInTuft }, () => {
    const [x, z, height] = [2 * random() - 1, 2 * random() - 1, 0.6 + 0.4 * random()];
    return [x, 0, z, x, 0, z, x, height, z];
  });
  return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(corners.flat(), 3)).setAttribute(
    'side',
    new Float32BufferAttribute(
      corners.flatMap(() => [-1, 1, 0]),
      1,
    ),
  );
}

/** Scatters tufts about a ball, most thickly near it. The shader leaves out those that fall on short grass. */
export function grassAbout(ball: Vector3, heightField: HeightField, tufts: number): BufferGeometry {
  const random = seededRandom(13);
  const tuft = Array.from({ length: tufts }, (): Quad => {
    const [share, bearing] = [random() ** 0.85, 2 * Math.PI * random()];
    const awayM = 0.15 + grassM * share;
    const [x, z] = [ball.x + awayM * Math.cos(bearing), ball.z + awayM * Math.sin(bearing)];
    return [x, heightField.heightAt(x, z), z, Math.min(2.5 * (1 - share), 1)];
  });
  return instances(tuftShape(random), { tuft });
}
