import { Matrix3, PlaneGeometry } from 'three';
import { instances, type Quad } from '../instances';
import { type Layer, layer } from '../layers';
import { footballPaint } from './football';
import { screenMaterial, type Viewport } from './screen';

interface Style {
  /** The smallest radius that the spot is drawn with on a phone, in pixels. */
  leastPx: number;
  /** The least height over width: 1 stands upright, and less lies on the ground. */
  roundness: number;
  depthTest: boolean;
  /** GLSL that sets `colour` from `at`, a place in the unit disc, and its length `r`. */
  paint: string;
}

const styles = {
  ball: {
    leastPx: 4.5,
    roundness: 1,
    depthTest: false,
    paint: `float lit = dot(vec3(at, sqrt(max(1.0 - r * r, 0.0))), vec3(-0.35, 0.6, 0.72));
      colour = vec4(mix(vec3(0.52, 0.58, 0.66), vec3(1.0), smoothstep(-0.2, 0.75, lit)), 1.0);`,
  },
  football: { leastPx: 6, roundness: 1, depthTest: false, paint: footballPaint },
  otherBall: {
    leastPx: 3.2,
    roundness: 1,
    depthTest: true,
    paint: 'colour = vec4(mix(vec3(0.75, 0.92, 1.0), vec3(0.08, 0.3, 0.55), smoothstep(0.55, 0.95, r)), 1.0);',
  },
  shadow: {
    leastPx: 7,
    roundness: 0.4,
    depthTest: false,
    paint: 'colour = vec4(0.02, 0.07, 0.04, 0.6 * smoothstep(1.0, 0.35, r));',
  },
  ring: {
    leastPx: 13,
    roundness: 0.32,
    depthTest: false,
    paint: 'colour = mix(vec4(1.0, 0.45, 0.15, 0.25), vec4(1.0), smoothstep(-0.5, 0.5, (r - 0.76) / fwidth(r)));',
  },
  cup: {
    leastPx: 1.5,
    roundness: 0.2,
    depthTest: true,
    paint: 'colour = vec4(mix(vec3(0.04), vec3(0.88), smoothstep(0.95, 1.1, length(at + vec2(0.0, 0.3)))), 1.0);',
  },
} satisfies Record<string, Style>;

const vertexShader = /* glsl */ `
  uniform float leastPx, roundness;
  attribute vec4 spot;  // x, y, z and radius
  varying vec2 at;

  void main() {
    vec3 centre = (modelMatrix * vec4(spot.xyz, 1.0)).xyz;
    vec4 clip = project(centre);
    float radius = max(spot.w * modelMatrix[0].x * pixelsPerMetre(clip), leastPx * boldness());
    float steepness = abs(normalize(cameraPosition - centre).y);
    // An upright spot rests on its place, however much it has been enlarged.
    float lift = roundness == 1.0 ? sqrt(1.0 - min(steepness * steepness, 1.0)) : 0.0;
    at = position.xy;
    gl_Position = shifted(clip, radius * vec2(at.x, lift + at.y * max(steepness, roundness)));
  }
`;

const fragmentShader = (paint: string) => /* glsl */ `
  uniform mat3 turn;
  varying vec2 at;
  void main() {
    float r = length(at);
    vec4 colour;
    ${paint}
    gl_FragColor = vec4(colour.rgb, colour.a * clamp((1.0 - r) / fwidth(r) + 0.5, 0.0, 1.0));
  }
`;

/**
 * Discs of their true size from close by, which stay visible from afar. Moving or scaling the layer does so to them
 * all. `turn` is how a football lies, and may change afterwards.
 */
export function createSpots(viewport: Viewport, name: keyof typeof styles, spots: Quad[], turn = new Matrix3()): Layer {
  const { leastPx, roundness, depthTest, paint } = styles[name];
  const uniforms = { leastPx: { value: leastPx }, roundness: { value: roundness }, turn: { value: turn } };
  const material = screenMaterial(viewport, {
    vertexShader,
    fragmentShader: fragmentShader(paint),
    uniforms,
    depthTest,
  });
  return layer(name, instances(new PlaneGeometry(2.4, 2.4), { spot: spots }), material);
}
