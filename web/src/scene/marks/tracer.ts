import { BufferGeometry, Float32BufferAttribute, Vector4 } from 'three';
import { disposeLayer, type Layer, layer, moveToLayer } from '../layers';
import { screenMaterial, type Viewport } from './screen';
import type { Track } from './track';

const vertexShader = /* glsl */ `
  uniform float widthPx;
  attribute vec3 heading;
  attribute vec3 rib;  // time, side and share of the full width
  varying float time, acrossPx, halfPx;

  void main() {
    vec4 clip = project(position);
    vec4 ahead = projectionMatrix * viewMatrix * vec4(heading, 0.0);
    vec2 along = normalize((ahead.xy * clip.w - clip.xy * ahead.w) * viewport + 1e-9);
    time = rib.x;
    halfPx = 0.5 * widthPx * rib.z * boldness();
    acrossPx = rib.y * (halfPx + 1.0);
    gl_Position = shifted(clip, acrossPx * vec2(-along.y, along.x));
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec4 colour;
  uniform float until;
  varying float time, acrossPx, halfPx;

  void main() {
    if (time > until) discard;
    float core = smoothstep(0.8, 0.0, abs(acrossPx) / halfPx);
    float cover = clamp(halfPx + 0.5 - abs(acrossPx), 0.0, 1.0);
    gl_FragColor = vec4(colour.rgb + core * vec3(0.0, 0.2, 0.1), colour.a * cover);
  }
`;

/** These widths are for a phone. On a projector they are 1.5 times as large. */
const looks = {
  tracer: { widthPx: 4, colour: new Vector4(1, 0.26, 0.08, 1) },
  preview: { widthPx: 4, colour: new Vector4(1, 0.2, 0.78, 0.95) },
  puttLine: { widthPx: 5, colour: new Vector4(1, 1, 1, 0.95) },
  oldTracer: { widthPx: 2, colour: new Vector4(1, 0.62, 0.42, 0.7) },
};

function ribbon({ points, touchT, isPutt }: Track, liftM: number): BufferGeometry {
  const positions: number[] = [];
  const headings: number[] = [];
  const ribs: number[] = [];
  const corners: number[] = [];
  points.forEach(({ t, place }, index) => {
    const heading = (points[index + 1]?.place ?? place).clone().sub(points[index - 1]?.place ?? place);
    heading.normalize();
    for (const side of [-1, 1]) {
      positions.push(place.x, place.y + liftM, place.z);
      headings.push(heading.x, heading.y, heading.z);
      ribs.push(t, side, isPutt ? 0.7 : t > touchT ? 0.5 : 1);
    }
    const left = 2 * index;
    if (index > 0) corners.push(left - 2, left - 1, left, left - 1, left + 1, left);
  });
  return new BufferGeometry()
    .setIndex(corners)
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('heading', new Float32BufferAttribute(headings, 3))
    .setAttribute('rib', new Float32BufferAttribute(ribs, 3));
}

/** The ribbon of one shot. The land never hides it, as on television. */
export class Tracer {
  readonly mesh: Layer;
  private readonly uniforms;

  /** `liftM` raises it from a large ball's lowest point to its centre. */
  constructor(viewport: Viewport, track: Track, look: Exclude<keyof typeof looks, 'oldTracer'>, liftM: number) {
    const { widthPx, colour } = looks[look];
    const uniforms = { widthPx: { value: widthPx }, colour: { value: colour.clone() }, until: { value: 1e9 } };
    const material = screenMaterial(viewport, { vertexShader, fragmentShader, uniforms, depthTest: false });
    this.uniforms = uniforms;
    this.mesh = layer(look, ribbon(track, liftM), material);
  }

  drawUntil(t: number): void {
    this.uniforms.until.value = t;
  }

  /** Shows the whole tracer, fainter for each shot that has come since. */
  fade(shotsSince: number): void {
    const { widthPx, colour } = looks.oldTracer;
    this.uniforms.widthPx.value = widthPx;
    this.uniforms.colour.value.copy(colour).setW(colour.w * 0.82 ** (shotsSince - 1));
    this.drawUntil(1e9);
    moveToLayer(this.mesh, 'oldTracer');
  }

  dispose(): void {
    disposeLayer(this.mesh);
  }
}
