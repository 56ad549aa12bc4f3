import { Vector3 } from 'three';
import type { Panel } from '../../model/wire';
import { sun } from '../land/daylight';
import type { HeightField } from '../land/height-field';
import { type Layer, layer } from '../layers';
import { screenMaterial, type Viewport } from '../marks/screen';
import { clothGeometry } from './cloth';

const shares = Array.from({ length: 9 }, (_, index) => index / 8);

const vertexShader = /* glsl */ `
  attribute vec4 cloth;
  attribute float kind;
  varying vec4 at;
  varying float depth;

  void main() {
    at = cloth;
    depth = kind == 1.0 ? 0.2 : 0.09;
    gl_Position = project(position);
  }
`;

const fragmentShader = /* glsl */ `
  varying vec4 at;
  varying float depth;

  void main() {
    vec2 toEdge = min(at.xy, at.zw - at.xy);
    vec2 blur = fwidth(at.xy) + 0.03;
    vec2 frame = smoothstep(0.12 + blur, 0.12 - blur, toEdge) * min(0.12 / blur, 1.0);
    vec2 inside = min(toEdge / blur, 1.0);
    gl_FragColor = vec4(0.02, 0.08, 0.08, inside.x * inside.y * (depth + 0.2 * max(frame.x, frame.y)));
  }
`;

/** The shadows that nets cast on the ground. */
export function createShade(viewport: Viewport, panels: Panel[], heightField: HeightField): Layer {
  const geometry = clothGeometry(panels.map((panel) => ({ panel, u: shares, v: shares })));
  const positions = geometry.getAttribute('position');
  const point = new Vector3();
  for (let index = 0; index < positions.count; index++) {
    point.fromBufferAttribute(positions, index);
    point.addScaledVector(sun, -Math.max(point.y - heightField.heightAt(point.x, point.z), 0) / sun.y);
    positions.setXYZ(index, point.x, heightField.heightAt(point.x, point.z), point.z);
  }
  return layer('netShade', geometry, screenMaterial(viewport, { vertexShader, fragmentShader, depthTest: true }));
}
