import { CylinderGeometry, ShaderMaterial, SphereGeometry, type Vector3 } from 'three';
import { colourAttribute, instances } from '../instances';
import { daylight } from '../land/daylight';
import { type Layer, layer } from '../layers';

export interface Prop {
  place: Vector3;
  /** The colour, written as 0xrrggbb. */
  colour: number;
}

const shapes = {
  stake: () => new CylinderGeometry(0.035, 0.035, 1.2, 5).translate(0, 0.5, 0),
  marker: () => new SphereGeometry(0.075, 16, 10).translate(0, 0.055, 0),
};

const vertexShader = /* glsl */ `
  ${daylight}
  attribute vec4 foot, tint;
  varying vec3 colour;

  void main() {
    // Distant poles and posts are drawn thicker, or they would be lost between the pixels.
    float girth = clamp(distance(cameraPosition, foot.xyz) / 45.0, 1.0, 4.0);
    vec3 place = foot.xyz + position * vec3(girth, 1.0, girth);
    colour = throughHaze(tint.rgb * (0.78 + 0.12 * dot(normal, sun) + 0.22 * normal.y), place);
    gl_Position = projectionMatrix * (viewMatrix * vec4(place, 1.0));
  }
`;

const fragmentShader = 'varying vec3 colour; void main() { gl_FragColor = vec4(colour, 1.0); }';

/** Small things that stand on the ground, all of one shape. */
export function createProps(shape: keyof typeof shapes, props: Prop[]): Layer {
  const geometry = instances(shapes[shape](), {
    foot: props.map(({ place }) => [place.x, place.y, place.z, 0]),
    tint: props.map(({ colour }) => colourAttribute(colour)),
  });
  return layer('props', geometry, new ShaderMaterial({ vertexShader, fragmentShader }));
}
