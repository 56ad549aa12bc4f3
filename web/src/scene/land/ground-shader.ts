import { gameMarks } from './game-shader';
import { guides } from './guides-shader';
import { turf } from './turf';

export const vertexShader = /* glsl */ `
  varying vec3 place, facing;
  void main() {
    place = position;
    facing = normal;
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }
`;

export const fragmentShader = /* glsl */ `
  ${turf}
  ${gameMarks}
  ${guides}
  uniform sampler2D turf, bare;
  uniform vec3 target, puttingGreen;  // x, z and radius, which is 0 for none

  float beyondCircle(vec3 circle) {
    return circle.z > 0.0 ? distance(place.xz, circle.xy) - circle.z : 1e3;
  }

  float beyondBox(vec2 centre, vec2 halfSize, float rounding) {
    vec2 over = abs(place.xz - centre) - halfSize + rounding;
    return length(max(over, 0.0)) + min(max(over.x, over.y), 0.0) - rounding;
  }

  // Makes a blurred mask's edge one pixel wide wherever a texel covers more than that.
  vec3 crisp(vec3 mask) {
    vec3 gain = clamp(0.6 / max(fwidth(mask), 1e-4), 1.0, 12.0);
    return clamp((mask - 0.5) * gain + 0.5, 0.0, 1.0);
  }

  vec3 grass(vec3 cut) {
    vec3 first = crisp(clamp(2.0 * cut, 0.0, 1.0));
    vec3 second = crisp(clamp(2.0 * cut - 1.0, 0.0, 1.0));
    float toGreen = min(beyondCircle(target), beyondCircle(puttingGreen));
    float fringe = max(first.g, inside(toGreen - 1.5));
    float green = max(second.g, inside(toGreen));

    vec3 rough = mix(vec3(0.2, 0.37, 0.14), vec3(0.34, 0.45, 0.17), smoothstep(-0.2, 0.3, patches));
    vec3 colour = rough * (1.0 + 0.55 * mottle + 0.6 * grain);
    colour = mix(colour, deepRough(0.5 * grain), cut.b);
    colour = mix(colour, vec3(0.28, 0.48, 0.17) * (1.0 + 0.3 * mottle + 0.45 * grain), first.r);

    float mown = 0.062 * stripes(place.z / 3.6 + 0.5 + 0.03 * mottle, 0.04) + 0.022 * stripes(place.x / 9.144, 0.04);
    vec3 fairway = mix(vec3(0.34, 0.55, 0.22), vec3(0.44, 0.59, 0.23), smoothstep(-0.25, 0.3, patches));
    fairway = mix(fairway, vec3(0.56, 0.6, 0.28), cut.b);
    colour = mix(colour, fairway * (1.0 + mown + 0.2 * mottle + 0.38 * grain), second.r);

    colour = mix(colour, vec3(0.25, 0.5, 0.2) * (1.0 + 0.15 * mottle + 0.3 * grain), fringe);
    float rolled = stripes((place.x + place.z) / 2.2, 0.05) + stripes((place.x - place.z) / 2.2, 0.05);
    return mix(colour, vec3(0.48, 0.73, 0.33) * (1.0 + 0.016 * rolled + 0.07 * mottle + 0.13 * grain), green);
  }

  vec3 withBareGround(vec3 colour, vec3 mask) {
    vec3 cover = crisp(mask);
    vec3 sand = vec3(0.91, 0.84, 0.66) * (0.72 + 0.28 * mask.r + 0.1 * mottle + 0.1 * grain);
    float glance = pow(1.0 - abs(normalize(cameraPosition - place).y), 4.0);
    vec3 water = mix(vec3(0.11, 0.34, 0.46), vec3(0.5, 0.7, 0.87), glance + 0.22 * mottle + 0.06);
    colour = mix(colour, sand, cover.r);
    colour = mix(colour, vec3(0.64, 0.62, 0.58) * (1.0 + 0.1 * mottle + 0.2 * grain), cover.g);
    return mix(colour, water * (0.6 + 0.4 * mask.b), cover.b);
  }

  vec3 withTargetRings(vec3 colour) {
    float edge = beyondCircle(target);
    float line = 0.02 * target.z;
    float rings = inside(abs(edge) - line) + 0.6 * inside(abs(edge + 0.5 * target.z) - 0.6 * line);
    return mix(colour, vec3(1.0, 0.97, 0.75), 0.8 * rings * smoothstep(2.0, 0.6, fwidth(edge)));
  }

  vec3 withMat(vec3 colour) {
    float edge = beyondBox(vec2(0.0), vec2(0.85), 0.07);
    float shadow = smoothstep(0.07, -0.02, beyondBox(vec2(-0.05, 0.02), vec2(0.85), 0.07));
    vec3 pile = vec3(0.13, 0.42, 0.22) * (1.0 + 0.22 * grain + 0.04 * stripes(place.z / 0.225 + 0.5, 0.1));
    float guides = inside(abs(abs(place.z) - 0.3) - 0.006) * inside(abs(place.x) - 0.6);
    vec3 mat = mix(vec3(0.12, 0.14, 0.14), mix(pile, vec3(0.9), 0.7 * guides), inside(edge + 0.05));
    return mix(colour * (1.0 - 0.4 * shadow), mat, inside(edge));
  }

  vec3 inDaylight(vec3 colour) {
    float slope = dot(normalize(facing), sun) - sun.y;
    return inShadow(colour * (1.0 + clamp(slope, -0.4, 0.3) * 0.75), shadeAt(place.xz).r, mottle);
  }

  void main() {
    // Far off, the tile of patches would be seen to repeat.
    patches = (textureLod(noise, place.xz / 170.0, 0.5).r - 0.5) * smoothstep(900.0, 300.0, length(place.xz));
    mottle = texture2D(noise, place.xz / vec2(23.0, 13.0)).g - 0.5;
    grain = texture2D(noise, place.xz / vec2(7.0, 2.3)).b - 0.5;
    vec2 onMap = (place.xz - extent.xy) / extent.zw;
    // Only the practice green has a cup here, and nothing else on the range is in play while it is.
    bool practising = cup.w > 0.0;
    vec3 colour = withBareGround(grass(texture2D(turf, onMap).rgb), practising ? vec3(0.0) : texture2D(bare, onMap).rgb);
    if (practising) colour = withGuides(colour, 1.0);
    if (puttingGreen.z == 0.0) colour = withMat(colour);
    colour = ringCount > 0 ? withRings(colour) : withTargetRings(colour);
    if (gridM.x > 0.0) colour = withDriveGrid(colour);
    gl_FragColor = vec4(throughHaze(inDaylight(colour), place), 1.0);
  }
`;
