import { CylinderGeometry } from 'three';
import { onPanel, panelSize } from '../../model/nets';
import type { Panel, Vec3 } from '../../model/wire';
import { colourAttribute, instances } from '../instances';
import { daylight } from '../land/daylight';
import { type Layer, layer } from '../layers';
import { screenMaterial, type Viewport } from '../marks/screen';

interface Bar {
  ends: [Vec3, Vec3];
  radiusM: number;
  colour: number;
}

const white = 0xffffff;
const steel = 0x9aa5ab;
const poleEveryM = 20;
const mostBays = 40;

/** `place` is the panel's among those of its net. A goal's are its back, left, right and roof. */
function barsOf(panel: Panel, place: number): Bar[] {
  const [a, b, c, d] = panel.corners;
  const bars = (radiusM: number, colour: number, ...all: Bar['ends'][]) =>
    all.map((ends) => ({ ends, radiusM, colour }));
  if (panel.shape === 'target') return bars(0.05, steel, [a, d], [b, c], [d, c]);
  if (panel.shape === 'goal') {
    if (place === 0) return bars(0.02, steel, [a, d], [b, c], [a, b]);
    return place === 3 ? bars(0.06, white, [a, b]) : [...bars(0.06, white, [a, d]), ...bars(0.02, steel, [a, b])];
  }
  // The poles of a wall stand only at its ends unless it is long: the cloth is not tied to those between.
  const [width, height] = panelSize(panel);
  const bays = width > 3 * poleEveryM ? Math.min(Math.round(width / poleEveryM), mostBays) : 1;
  const poles = Array.from({ length: bays + 1 }, (_, index): Bar['ends'] => [
    onPanel(panel, index / bays, 0),
    onPanel(panel, index / bays, 1.03),
  ]);
  return [...bars(Math.min(0.04 + 0.011 * height, 0.3), steel, ...poles), ...bars(0.025, 0x20282c, [d, c])];
}

const vertexShader = /* glsl */ `
  ${daylight}
  attribute vec4 foot, head, tint;  // the foot's w is the radius
  varying vec3 colour;

  void main() {
    vec3 axis = normalize(head.xyz - foot.xyz);
    vec3 side = normalize(cross(axis, abs(axis.y) > 0.9 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0)));
    mat3 turn = mat3(side, axis, cross(side, axis));
    vec3 centre = mix(foot.xyz, head.xyz, position.y + 0.5);
    // Distant poles and posts are drawn thicker, or they would be lost between the pixels.
    float radius = max(foot.w, 0.7 * max(project(centre).w, 0.0) / pixelsPerMetre(vec4(1.0)));
    // Each end runs on by the radius, which closes the corners.
    vec3 place = centre + turn * (radius * position * vec3(1.0, 1.9, 1.0));
    vec3 facing = turn * normal;
    colour = throughHaze(tint.rgb * (0.98 + 0.1 * dot(facing, sun) + 0.16 * facing.y - 0.1 * facing.z), place);
    gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.0);
  }
`;

const fragmentShader = 'varying vec3 colour; void main() { gl_FragColor = vec4(colour, 1.0); }';

/** The poles, posts and crossbars of every net. */
export function createFrames(viewport: Viewport, panels: Panel[]): Layer {
  const bars = panels.flatMap((panel, index) =>
    barsOf(panel, index - panels.findIndex(({ net }) => net === panel.net)),
  );
  const geometry = instances(new CylinderGeometry(1, 1, 1, 12), {
    foot: bars.map(({ ends: [foot], radiusM }) => [...foot, radiusM]),
    head: bars.map(({ ends: [, head] }) => [...head, 0]),
    tint: bars.map(({ colour }) => colourAttribute(colour)),
  });
  const material = screenMaterial(viewport, { vertexShader, fragmentShader, depthTest: true });
  return layer('props', geometry, Object.assign(material, { transparent: false, depthWrite: true }));
}
