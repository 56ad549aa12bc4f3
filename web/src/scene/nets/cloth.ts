import { BufferGeometry, Float32BufferAttribute } from 'three';
import { onPanel, panelSize } from '../../model/nets';
import type { Panel } from '../../model/wire';
import { daylight } from '../land/daylight';
import { type Layer, layer } from '../layers';
import { screenMaterial, type Viewport } from '../marks/screen';

/** A panel, cut into a grid at shares `u` along it and `v` up it. */
export interface Cut {
  panel: Panel;
  u: number[];
  v: number[];
}

const shapes: Panel['shape'][] = ['wall', 'target', 'goal'];

/** The flat grids of some panels, row by row. `cloth` is each point's place on its panel, and that panel's size. */
export function clothGeometry(cuts: Cut[]): BufferGeometry {
  const positions: number[] = [];
  const cloths: number[] = [];
  const kinds: number[] = [];
  const corners: number[] = [];
  for (const { panel, u, v } of cuts) {
    const [width, height] = panelSize(panel);
    v.forEach((up, row) =>
      u.forEach((along, column) => {
        const [here, below] = [kinds.length, kinds.length - u.length];
        if (row > 0 && column > 0) corners.push(below - 1, below, here, below - 1, here, here - 1);
        positions.push(...onPanel(panel, along, up));
        cloths.push(along * width, up * height, width, height);
        kinds.push(shapes.indexOf(panel.shape));
      }),
    );
  }
  return new BufferGeometry()
    .setIndex(corners)
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('cloth', new Float32BufferAttribute(cloths, 4))
    .setAttribute('kind', new Float32BufferAttribute(kinds, 1))
    .setAttribute('stir', new Float32BufferAttribute(kinds.length, 1));
}

const vertexShader = /* glsl */ `
  attribute vec4 cloth;
  attribute float kind, stir;
  varying vec4 at;
  varying vec3 place;
  varying float shape, pushed, leastCellAtOneM;

  void main() {
    at = cloth;
    place = position;
    shape = kind;
    pushed = stir;
    leastCellAtOneM = 4.0 * boldness() / pixelsPerMetre(vec4(1.0));
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  ${daylight}
  varying vec4 at;
  varying vec3 place;
  varying float shape, pushed, leastCellAtOneM;

  // Cords every cellM, at least a pixel thick. Where they crowd together they become their average, and so never beat
  // against the pixels.
  float cords(float cellM, float thickM) {
    vec2 pixel = max(fwidth(at.xy), 1e-6);
    vec2 thick = max(vec2(thickM), pixel);
    vec2 off = abs(fract(at.xy / cellM + 0.5) - 0.5) * cellM;
    vec2 cover = clamp((0.5 * thick - off) / pixel + 0.5, 0.0, 1.0);
    cover = mix(min(thick / cellM, 0.25), cover, smoothstep(2.5, 4.5, cellM / pixel));
    return 1.0 - (1.0 - cover.x) * (1.0 - cover.y);
  }

  // The true mesh from close by. Farther off, every other cord fades out, so that it still looks like a net.
  float netting(float meshM) {
    float level = max(log2(leastCellAtOneM * distance(place, cameraPosition) / meshM) + 1.0, 0.0);
    float cellM = meshM * exp2(floor(level));
    return mix(cords(cellM, 0.06 * meshM), cords(2.0 * cellM, 0.06 * meshM), smoothstep(0.0, 1.0, fract(level)));
  }

  float within(float edge) {
    return clamp(0.5 - edge / max(fwidth(edge), 1e-6), 0.0, 1.0);
  }

  // Colours here are multiplied by their opacity.
  vec4 over(vec4 under, vec3 colour, float cover) {
    return mix(under, vec4(colour, 1.0), cover);
  }

  vec4 withRings(vec4 paint) {
    float share = length(at.xy - 0.5 * at.zw) / (0.46 * min(at.z, at.w));
    paint = over(paint, vec3(0.97), 0.8 * within(share - 1.0));
    paint = over(paint, vec3(0.13, 0.48, 0.95), 0.95 * within(share - 0.8));
    paint = over(paint, vec3(0.97), 0.95 * within(share - 0.6));
    paint = over(paint, vec3(0.93, 0.2, 0.17), within(share - 0.4));
    return over(paint, vec3(1.0, 0.82, 0.2), within(share - 0.2));
  }

  void main() {
    bool goal = shape > 1.5, target = shape > 0.5 && !goal;
    vec3 twine = goal ? vec3(0.98) : vec3(0.05, 0.08, 0.09);
    // A net is denser where it is seen aslant, which is what gives a pocket its form.
    vec3 facing = normalize(cross(dFdx(place), dFdy(place)));
    float aslant = 1.0 - abs(dot(facing, normalize(cameraPosition - place)));
    vec4 paint = over(vec4(0.0), twine, (goal ? 0.04 : target ? 0.45 : 0.14) + 0.2 * aslant * aslant);
    if (target) paint = withRings(paint);

    // From in front a pocket has no outline, so a pale net is shaded where it is pushed, and a dark one catches the light.
    float pocket = 1.0 - exp(-6.0 * pushed);
    bool pale = goal || target;
    paint = over(paint, pale ? vec3(0.02, 0.05, 0.06) : vec3(1.0), 0.3 * pocket);
    float strength = target ? 0.3 : goal ? 0.75 : 0.5 + 0.4 * pocket;
    paint = over(paint, pale ? twine : mix(twine, vec3(1.0), smoothstep(0.15, 0.7, pocket)), strength * netting(goal ? 0.12 : 0.04));

    vec2 toEdge = min(at.xy, at.zw - at.xy);
    vec2 hem = toEdge - max(vec2(target ? 0.07 : 0.025), 1.5 * fwidth(at.xy));
    paint = over(paint, twine, 0.9 * max(within(hem.x), within(hem.y)));
    gl_FragColor = vec4(throughHaze(paint.rgb / paint.a, place), paint.a);
  }
`;

/** Netting. Its `stir` attribute says how far each point has been pushed from where it hangs, in metres. */
export function createCloth(viewport: Viewport, cuts: Cut[]): Layer {
  return layer('net', clothGeometry(cuts), screenMaterial(viewport, { vertexShader, fragmentShader, depthTest: true }));
}
