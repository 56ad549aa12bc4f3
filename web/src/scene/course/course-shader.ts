import { guides } from '../land/guides-shader';
import { tallestM } from '../land/shade';
import { skyColours } from '../land/sky';
import { turf } from '../land/turf';
import { reachM } from './edge-map';

export const vertexShader = /* glsl */ `
  attribute vec2 mowing;
  varying vec3 place, facing;
  varying vec2 onHole;
  void main() {
    place = position;
    facing = normal;
    onHole = mowing;
    gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
  }
`;

export const fragmentShader = /* glsl */ `
  ${turf}
  ${guides}
  ${skyColours}
  uniform float time;
  uniform sampler2D lower, middle, upper;
  varying vec2 onHole;  // metres along and across the nearest line of play

  #ifdef BLADES
    varying float upBlade;
  #endif

  vec3 toEye;
  float tufts;  // a noise between mottle and grain

  // As inside(), for a distance that is known only up to the map's reach: far off, it is a share of the pixel.
  float within(float edge) {
    return clamp(0.5 - edge / clamp(fwidth(edge), 1e-4, ${reachM}.0), 0.0, 1.0);
  }

  vec3 longGrass(float deep, float firstCut) {
    vec3 rough = mix(vec3(0.24, 0.42, 0.16), vec3(0.33, 0.48, 0.18), smoothstep(-0.2, 0.25, patches));
    rough *= 1.0 + 0.36 * mottle + 0.5 * tufts + 0.7 * grain;
    rough = mix(rough, deepRough(tufts), deep);
    return mix(rough, vec3(0.31, 0.52, 0.2) * (1.0 + 0.2 * mottle + 0.2 * tufts + 0.5 * grain), firstCut);
  }

  vec3 fairway(float dry) {
    float mown = 0.065 * stripes(onHole.y / 4.0 + 0.5 + 0.03 * mottle, 0.04) + 0.018 * stripes(onHole.x / 9.0, 0.04);
    vec3 colour = mix(vec3(0.36, 0.58, 0.22), vec3(0.44, 0.61, 0.23), smoothstep(-0.25, 0.3, patches));
    return mix(colour, vec3(0.56, 0.6, 0.28), dry) * (1.0 + mown + 0.16 * mottle + 0.36 * grain);
  }

  vec3 green() {
    float rolled = stripes((onHole.x + onHole.y) / 2.6, 0.03) + 0.6 * stripes((onHole.x - onHole.y) / 2.6, 0.03);
    // It is paler from afar, to stand out as the thing to aim at.
    float afar = smoothstep(15.0, 90.0, distance(cameraPosition, place));
    return mix(vec3(0.43, 0.65, 0.29), vec3(0.52, 0.76, 0.36), afar) * (1.0 + 0.018 * rolled + 0.08 * mottle + 0.17 * grain);
  }

  // The lip shades the sand below it, and the face is darker than the floor whichever way it looks.
  vec3 withSand(vec3 colour, float edge) {
    vec3 sand = vec3(0.93, 0.86, 0.69) * (1.0 + 0.09 * mottle + 0.14 * grain);
    sand *= 1.0 + 0.018 * stripes(edge / 0.07 + 9.0 * mottle, 0.5);
    sand *= mix(vec3(0.66, 0.6, 0.52), vec3(1.0), smoothstep(0.05, -0.4 - fwidth(edge), edge - fwidth(edge) * 1.5));
    sand *= mix(vec3(1.0), vec3(0.84, 0.8, 0.74), smoothstep(0.08, 0.35, length(facing.xz) / facing.y));
    vec3 collar = vec3(0.2, 0.39, 0.14) * (1.0 + 0.3 * mottle + 0.7 * grain);
    return mix(mix(colour, collar, 0.75 * smoothstep(0.9, 0.3, edge)), sand, within(edge + 0.07 * grain));
  }

  // How much of a ray from the water is stopped by trees. It is tried at a few distances, against their heights
  // blurred over the gaps between those, or each tree would be mirrored once for every distance.
  float treesAlong(vec3 ray) {
    float stopped = 0.0;
    for (float awayM = 5.0; awayM < 170.0; awayM *= 1.25) {
      vec2 point = place.xz + ray.xz * awayM;
      float treeM = ${1.5 * tallestM}.0 * textureLod(shade, (point - shadeExtent.xy) / shadeExtent.zw, log2(awayM) - 0.8).b;
      stopped = max(stopped, smoothstep(0.6, 1.5, treeM / (1.0 + ray.y * awayM)));
    }
    return stopped;
  }

  // Water reflects more the lower it is seen from, as in Schlick's approximation, though more than in life from above.
  vec3 water(float edge, vec2 ripples) {
    vec2 across = 0.3 * ripples.x - toEye.xz;
    vec3 ray = normalize(vec3(across.x, abs(toEye.y) * (1.0 + 5.0 * ripples.y), across.y));
    vec3 mirrored = clearSky(ray + vec3(0.0, 0.1, 0.0));
    #ifdef FINE
      mirrored = mix(withClouds(mirrored, ray), vec3(0.15, 0.32, 0.2), 0.62 * treesAlong(ray));
    #endif
    vec3 depths = mix(vec3(0.22, 0.31, 0.2), vec3(0.1, 0.27, 0.28), smoothstep(0.0, -3.0, edge));
    float glance = 0.35 + 0.6 * pow(1.0 - abs(toEye.y), 4.0);
    return mix(depths, mirrored, (glance + ripples.x) * (0.55 + 0.45 * smoothstep(0.0, -1.5, edge)));
  }

  // The sun, and a weaker light from its side so that no slope goes unseen. Gentle slopes count for more than their
  // share, by gain.
  vec3 onSlope(vec3 colour, float gain) {
    vec2 fall = facing.xz / facing.y;
    float lit = (dot(fall, sun.xz) + 0.35 * dot(fall, vec2(-sun.z, sun.x))) * gain;
    lit = lit / (1.0 + 2.2 * abs(lit)) - 0.25 * min(dot(fall, fall), 0.5);
    return colour * (1.0 + lit * vec3(1.05, 0.9, 0.62));
  }

  void main() {
    toEye = normalize(cameraPosition - place);
    patches = textureLod(noise, place.xz / 230.0, 0.5).r - 0.5;
    mottle = texture2D(noise, place.xz / 19.0).g - 0.5;
    vec4 fine = texture2D(noise, place.zx / 2.3) - 0.5;
    tufts = fine.g;
    grain = fine.b;
    vec2 ripples = 0.12 * vec2(tufts, mottle);
    #ifdef FINE
      grain = 0.75 * grain + 0.7 * (texture2D(noise, place.xz * mat2(0.8, 0.6, -0.6, 0.8) / 0.9).b - 0.5);
      ripples = 0.09 * (texture2D(noise, place.xz / 13.0 + 0.012 * time).gb - 0.5);
    #endif
    vec3 shading = shadeAt(place.xz);
    vec2 onMap = (place.xz - extent.xy) / extent.zw;
    vec4 low = (1.0 - 2.0 * texture2D(lower, onMap)) * ${reachM}.0;  // to deep rough, first cut, fairway and firm
    vec4 mid = (1.0 - 2.0 * texture2D(middle, onMap)) * ${reachM}.0;  // to fringe, water, tee and path
    vec2 high = (1.0 - 2.0 * texture2D(upper, onMap).rg) * ${reachM}.0;  // to sand and green

    vec3 litter = vec3(0.5, 0.39, 0.22) * (1.0 + 0.7 * tufts + 1.1 * grain);
    vec3 colour = longGrass(within(low.x), within(low.y));
    colour = mix(colour, litter, 0.7 * smoothstep(0.2, 0.9, shading.g * (1.0 + 2.0 * mottle + 1.5 * tufts)));
    #ifdef BLADES
      colour = inShadow(colour * (0.8 + vec3(0.62, 0.55, 0.4) * upBlade), shading.r, mottle + 0.5 * tufts);
      gl_FragColor = vec4(throughHaze(colour, place), 1.0);
      return;
    #endif
    colour = mix(colour, fairway(within(low.w)), within(min(low.z, low.w)));
    colour = mix(colour, vec3(0.29, 0.53, 0.22) * (1.0 + 0.12 * mottle + 0.36 * grain), within(mid.x));
    colour = mix(colour, vec3(0.27, 0.29, 0.16) * (1.0 + 0.6 * grain), smoothstep(0.8, 0.1, mid.y + mottle));
    vec3 tee = vec3(0.38, 0.61, 0.26) * (1.0 + 0.04 * stripes(onHole.y / 1.1 + 0.5, 0.04) + 0.12 * mottle + 0.28 * grain);
    // A darker collar sets a tee apart from any fairway about it.
    colour = mix(colour, vec3(0.27, 0.48, 0.19) * (1.0 + 0.5 * grain), 0.7 * within(mid.z - 0.7));
    colour = mix(colour, tee, within(mid.z));
    colour = mix(colour, vec3(0.68, 0.65, 0.59) * (1.0 + 0.12 * mottle + 0.22 * grain), within(mid.w));
    colour = withSand(colour, high.x);
    float onGreen = within(high.y);
    // A green's slopes matter most. Sand is so pale that a sunlit face would turn white.
    colour = onSlope(mix(colour, green(), onGreen), mix(mix(2.2, 0.5, within(high.x)), 3.6, onGreen));
    float wet = within(mid.y) * (1.0 - within(min(min(mid.z, mid.w), min(high.x, high.y))));
    colour = inShadow(colour, shading.r, mottle + 0.5 * tufts);
    if (wet > 0.0) colour = mix(colour, water(mid.y, ripples), wet);
    gl_FragColor = vec4(throughHaze(withGuides(colour, onGreen), place), 1.0);
  }
`;
