import { BackSide, BoxGeometry, ShaderMaterial, type Texture } from 'three';
import { type Layer, layer } from '../layers';
import { daylight } from './daylight';

const vertexShader = /* glsl */ `
  varying vec3 ray;
  void main() {
    ray = position;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
  }
`;

/** The sky's colour in any direction, which water reflects. It needs `daylight` and the `noise` texture. */
export const skyColours = /* glsl */ `
  vec3 clearSky(vec3 way) {
    float up = max(way.y, 0.0);
    vec3 colour = mix(vec3(0.42, 0.67, 0.93), vec3(0.13, 0.37, 0.78), smoothstep(0.05, 0.7, up));
    return mix(colour, haze + 0.05, exp(-up * 7.5));
  }

  // A sheet of cloud, lit where it thins towards the sun.
  vec3 withClouds(vec3 colour, vec3 way) {
    vec2 place = way.xz / (max(way.y, 0.0) + 0.16) * vec2(0.26, 0.2) + vec2(0.3, 0.42);
    float wisps = textureLod(noise, place * 3.1, 0.0).r - 0.5;
    float density = textureLod(noise, place, 0.0).r + 0.2 * wisps;
    float sunward = textureLod(noise, place + vec2(-0.012, -0.004), 1.5).r;
    float cover = smoothstep(0.55, 0.7, density) * smoothstep(0.02, 0.16, way.y);
    float shade = smoothstep(0.0, 0.3, density - 0.6 + 1.4 * (density - sunward));
    return mix(colour, mix(vec3(1.0), vec3(0.79, 0.84, 0.92), shade), cover * 0.92);
  }
`;

const fragmentShader = /* glsl */ `
  ${daylight}
  uniform sampler2D noise;
  varying vec3 ray;
  ${skyColours}

  vec3 withSun(vec3 colour, vec3 way) {
    float apart = distance(way, sun);
    float glow = 0.35 * exp(-apart * 6.0) + 0.9 * exp(-apart * 26.0) + 0.6 * smoothstep(0.022, 0.012, apart);
    return mix(colour, vec3(1.0, 0.99, 0.93), min(glow, 1.0));
  }

  vec3 withRidge(vec3 colour, vec3 way, float height, float seed, vec3 tint) {
    float bearing = atan(way.z, way.x) + seed;
    float swell = sin(bearing * 5.0) * 0.26 + sin(bearing * 11.0 + 1.0) * 0.15 + sin(bearing * 23.0 + 4.0) * 0.06
      + sin(bearing * 53.0) * 0.022 + sin(bearing * 127.0) * 0.007;
    float crest = height * (1.0 + swell);
    vec3 hill = mix(distant, tint, smoothstep(0.0, crest, way.y));
    return mix(colour, hill, smoothstep(0.0006, -0.0006, way.y - crest));
  }

  void main() {
    vec3 way = normalize(ray);
    vec3 colour = withSun(withClouds(clearSky(way), way), way);
    if (way.y < 0.14) {
      colour = withRidge(colour, way, 0.088, 0.75, vec3(0.6, 0.73, 0.86));
      colour = withRidge(colour, way, 0.066, 2.3, vec3(0.49, 0.65, 0.76));
      colour = withRidge(colour, way, 0.045, 4.6, vec3(0.42, 0.59, 0.63));
    }
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    gl_FragColor = vec4(colour + dither / 255.0, 1.0);
  }
`;

/** Sky, sun, clouds and hills, all infinitely far away. */
export function createSky(noise: Texture): Layer {
  const uniforms = { noise: { value: noise } };
  const material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms, side: BackSide, depthWrite: false });
  return layer('sky', new BoxGeometry(100, 100, 100), material);
}
