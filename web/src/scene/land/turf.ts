import { daylight } from './daylight';

/** What the ground's fragment shaders share, on the range and on a course. */
export const turf = /* glsl */ `
  ${daylight}
  uniform sampler2D noise, shade;
  uniform vec4 extent, shadeExtent;
  varying vec3 place, facing;

  // The noises, about 0: patches of tens of metres, mottling of one, and blades of grass.
  float patches, mottle, grain;

  // 1 where a signed distance is negative, with an edge one pixel wide.
  float inside(float edge) {
    return clamp(0.5 - edge / max(fwidth(edge), 1e-5), 0.0, 1.0);
  }

  // A line where a signed distance is 0, which is never thinner on screen than about leastPx.
  float lineAt(float edge, float widthM, float leastPx) {
    float pixel = max(fwidth(edge), 1e-6);
    return clamp(0.5 * max(widthM / pixel, leastPx) + 0.5 - abs(edge) / pixel, 0.0, 1.0);
  }

  // Bands of -1 and 1, averaged over the pixel so that far ones fade rather than flicker.
  float stripes(float along, float softness) {
    float blur = fwidth(along) + softness;
    vec2 ends = abs(fract(0.5 * along + vec2(-0.25, 0.25) * blur * 1.5) - 0.5);
    return (ends.x - ends.y) / (0.75 * blur);
  }

  // Uncut grass, gone to straw in clumps.
  vec3 deepRough(float tufts) {
    vec3 colour = mix(vec3(0.27, 0.35, 0.14), vec3(0.52, 0.5, 0.25), smoothstep(-0.25, 0.2, mottle + tufts));
    return colour * (1.0 + 0.5 * tufts + 0.9 * grain);
  }

  vec3 shadeAt(vec2 point) {
    return texture2D(shade, (point - shadeExtent.xy) / shadeExtent.zw).rgb;
  }

  // Thin shadow breaks up into flecks of sun by the noise, as under leaves. Full shadow stays whole.
  vec3 inShadow(vec3 colour, float shadow, float flecks) {
    float dappled = smoothstep(0.25, 0.7, shadow + flecks * min(4.0 * shadow, 2.0) * smoothstep(1.0, 0.7, shadow));
    return colour * mix(vec3(1.0), vec3(0.6, 0.66, 0.77), dappled);
  }
`;
