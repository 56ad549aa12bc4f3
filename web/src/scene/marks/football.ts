import { MathUtils, Matrix3, Matrix4, Quaternion, Vector3 } from 'three';
import type { Knot } from '../../model/wire';

const golden = (1 + Math.sqrt(5)) / 2;
/** How far a truncated icosahedron's faces are from its centre, in edges. */
const pentagonReach = 2.32744;
const hexagonReach = 2.26728;

/** The three cyclic orders of (0, a, ±b). */
const cycled = (a: number, b: number) =>
  [b, -b].flatMap((c) => [new Vector3(0, a, c), new Vector3(a, c, 0), new Vector3(c, 0, a)]);

/** One axis for each pair of opposite faces: six of pentagons, then ten of hexagons. */
const faces = [
  ...cycled(1, golden).map((axis) => axis.setLength(1 / pentagonReach)),
  ...[...cycled(golden, 1 / golden), ...[1, -1].flatMap((y) => [new Vector3(1, y, 1), new Vector3(1, y, -1)])].map(
    (axis) => axis.setLength(1 / hexagonReach),
  ),
];

/** Paints a spot as a football that has been turned by `turn`. A ray from the centre leaves by the face it meets first. */
export const footballPaint = /* glsl */ `
  vec3 seen = vec3(at, sqrt(max(1.0 - r * r, 0.0)));
  vec3 ray = (seen * mat3(viewMatrix)) * turn;
  vec3 faces[16] = vec3[](${faces.map((axis) => `vec3(${axis.toArray().join()})`).join()});
  float pentagon = 0.0, hexagon = 0.0, nextHexagon = 0.0;
  for (int i = 0; i < 6; i++) pentagon = max(pentagon, abs(dot(ray, faces[i])));
  for (int i = 6; i < 16; i++) {
    float nearness = abs(dot(ray, faces[i]));
    nextHexagon = max(nextHexagon, min(hexagon, nearness));
    hexagon = max(hexagon, nearness);
  }
  float pixel = 0.3 * length(fwidth(ray));
  float seam = smoothstep(0.004 + 0.7 * pixel, 0.0, hexagon - nextHexagon) * min(0.012 / pixel, 0.7);
  vec3 hide = mix(vec3(1.0 - 0.7 * seam), vec3(0.09, 0.1, 0.13), clamp((pentagon - hexagon) / pixel * 1.6 + 0.5, 0.0, 1.0));
  float lit = dot(seen, vec3(-0.35, 0.6, 0.72));
  colour = vec4(hide * mix(vec3(0.56, 0.62, 0.7), vec3(1.0), smoothstep(-0.2, 0.75, lit)) + 0.2 * pow(max(lit, 0.0), 24.0), 1.0);
`;

const up = new Vector3(0, 1, 0);

/**
 * How a ball has turned by time `t`. The path tells only how fast it spins, so the axis is that of the launch until it
 * lands, and that of rolling from then on.
 */
export function turnAt(knots: Knot[], axisDeg: number, t: number): Matrix3 {
  const turn = new Quaternion();
  const step = new Quaternion();
  const backspin = ({ vel }: Knot) => new Vector3(...vel).cross(up).normalize();
  const tilt = MathUtils.degToRad(axisDeg);
  let axis = knots[0] ? backspin(knots[0]).multiplyScalar(Math.cos(tilt)).addScaledVector(up, -Math.sin(tilt)) : up;
  knots.forEach((knot, index) => {
    const spanS = Math.min(knots[index + 1]?.t ?? knot.t, t) - knot.t;
    if (knot.phase !== 'flight') axis = backspin(knot).negate();
    if (spanS <= 0 || axis.length() < 0.99) return;
    const next = knots[index + 1] ?? knot;
    const meanRpm = MathUtils.lerp(knot.spin_rpm, next.spin_rpm, (0.5 * spanS) / (next.t - knot.t));
    turn.premultiply(step.setFromAxisAngle(axis, (meanRpm * spanS * Math.PI) / 30));
  });
  return new Matrix3().setFromMatrix4(new Matrix4().makeRotationFromQuaternion(turn));
}
