import { type IUniform, PlaneGeometry, type Vector3 } from 'three';
import { colourAttribute, instances } from '../instances';
import { type Layer, layer } from '../layers';
import { screenMaterial, type Viewport } from './screen';

export interface Flag {
  place: Vector3;
  /** The colour, written as 0xrrggbb. */
  colour: number;
}

export const flagHeightM = 2.2;

/** The height that a far flag keeps, as a share of the view's shorter side. */
export const leastFlagShare = 0.036;

const vertexShader = /* glsl */ `
  uniform vec3 wind;
  uniform float time;
  attribute vec4 foot, tint;
  varying vec2 at;
  varying vec3 cloth;
  varying vec3 fly;  // the cloth's reach across the screen, its droop, and the pole's lean
  varying float clothSize;
  varying vec2 flap;  // the phase and the height of the waves in the cloth

  void main() {
    vec4 clip = project(foot.xyz);
    float upright = length(normalize(cameraPosition - foot.xyz).xz);
    float heightPx = max(
      ${flagHeightM} * upright * pixelsPerMetre(clip), ${leastFlagShare} * min(viewport.x, viewport.y));
    float strength = smoothstep(0.0, 7.0, length(wind));
    float across = (viewMatrix * vec4(wind, 0.0)).x / max(length(wind), 0.01);
    float reach = mix(0.24, mix(0.24, 0.36, abs(across)), strength) * (across < -0.05 ? -1.0 : 1.0);
    fly = vec3(reach, 0.14 * (1.0 - strength), 0.1 * across * strength);
    flap = vec2(time * (3.0 + 0.9 * length(wind)) + foot.x, 0.014 + 0.02 * strength);
    fly.xy *= 1.0 + 0.06 * min(length(wind), 1.0) * sin(0.37 * flap.x);
    // A far flag's cloth is drawn larger, or it would be only a few pixels.
    clothSize = mix(1.55, 1.0, smoothstep(30.0, 110.0, heightPx / boldness()));
    fly.x *= clothSize;
    at = position.xy + vec2(0.0, 0.5);
    cloth = tint.rgb;
    gl_Position = shifted(clip, heightPx * at);
  }
`;

const fragmentShader = /* glsl */ `
  varying vec2 at;
  varying vec3 cloth, fly;
  varying vec2 flap;
  varying float clothSize;

  void main() {
    float pixel = fwidth(at.y);
    float fromPole = at.x - fly.z * at.y * at.y;
    float height = clamp(min(at.y, 1.0 - at.y) / pixel + 0.5, 0.0, 1.0);
    float pole = height * clamp((max(0.005, 0.8 * pixel) - abs(fromPole)) / pixel + 0.5, 0.0, 1.0);

    float along = fromPole / fly.x;
    float wave = 8.0 * along - flap.x;
    float middle = 0.99 - 0.105 * clothSize - fly.y * along + flap.y * along * sin(wave);
    float within = min((0.105 - 0.02 * along) * clothSize - abs(at.y - middle), (1.0 - along) * abs(fly.x));
    float flag = step(0.0, along) * clamp(within / pixel + 0.5, 0.0, 1.0);
    // From close by, a blot of shadow would hide the cup.
    float shadow = 0.35 * smoothstep(0.004, 0.012, pixel) * smoothstep(1.0, 0.3, length((at - vec2(0.1, -0.015)) / vec2(0.2, 0.035)));

    vec3 colour = mix(vec3(0.97) * pole, cloth * (0.9 + 0.12 * cos(wave)), flag);
    float cover = max(pole, flag);
    gl_FragColor = vec4(colour / max(cover, 0.01), max(cover, shadow));
  }
`;

/** Flags that fly and lean with `wind`, the air's velocity, and flap as `time` passes. Both may change afterwards. */
export function createFlags(viewport: Viewport, flags: Flag[], wind: Vector3, time: IUniform<number>): Layer {
  const geometry = instances(new PlaneGeometry(1.4, 1.2), {
    foot: flags.map(({ place }) => [place.x, place.y, place.z, 0]),
    tint: flags.map(({ colour }) => colourAttribute(colour)),
  });
  const uniforms = { wind: { value: wind }, time };
  return layer('flag', geometry, screenMaterial(viewport, { vertexShader, fragmentShader, uniforms, depthTest: true }));
}
