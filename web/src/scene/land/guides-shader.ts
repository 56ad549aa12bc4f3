import { Vector3, Vector4 } from 'three';

/** The guides change through these, without any repainting. */
export function guideUniforms() {
  return {
    cup: { value: new Vector4() },
    aim: { value: new Vector4() },
    aimM: { value: 0 },
    gimmeM: { value: 0 },
    grid: { value: new Vector3() },
  };
}

/** The size of the slope grid's cells, for a ball this far from the cup. */
export const gridCellM = (toCupM: number): number => (toCupM < 7 ? 0.5 : 1);

/** What is drawn on the ground for the stroke: the slope grid, the gimme circle, the aim line and the cup. */
export const guides = /* glsl */ `
  uniform vec4 cup;  // x, y, z and radius
  uniform vec4 aim;  // the ball's x and z, and the way that it is aimed
  uniform float aimM, gimmeM;  // 0 for none
  uniform vec3 grid;  // the way that it is laid, and the size of a cell, which is 0 for none

  vec2 turned(vec2 offset, vec2 ahead) {
    return vec2(dot(offset, ahead), dot(offset, vec2(-ahead.y, ahead.x)));
  }

  // Lines are blue below the cup and red above it. An arrow in each cell points downhill, and grows with the slope.
  vec3 withSlopeGrid(vec3 colour, float cover) {
    vec2 cells = turned(place.xz - cup.xz, grid.xy) / grid.z;
    float nearM = 0.5 * distance(aim.xy, cup.xz) + 2.5;
    cover *= smoothstep(1.7 * nearM, nearM, distance(place.xz, 0.5 * (aim.xy + cup.xz)));
    vec2 inCell = fract(cells) - 0.5;
    vec2 pixel = fwidth(cells);
    vec2 lines = clamp(1.15 - (0.5 - abs(inCell)) / pixel, 0.0, 1.0) * smoothstep(0.3, 0.08, pixel);
    float rise = clamp((place.y - cup.y) / 0.15, -1.0, 1.0);
    vec3 paint = mix(vec3(0.95, 1.0, 0.9), rise < 0.0 ? vec3(0.1, 0.45, 1.0) : vec3(1.0, 0.25, 0.12), sqrt(abs(rise)));
    colour = mix(colour, paint, (0.35 + 0.4 * sqrt(abs(rise))) * cover * max(lines.x, lines.y));

    vec2 fall = turned(facing.xz / facing.y, grid.xy);
    float slope = length(fall);
    float size = mix(0.07, 0.17, smoothstep(0.0, 0.045, slope));
    vec2 at = turned(inCell, fall / max(slope, 1e-5));
    float dart = max(0.95 * abs(at.y) + 0.31 * (at.x - size), 0.8 * (-0.5 * size - at.x) - 0.6 * abs(at.y));
    float arrow = clamp(0.5 - dart / min(fwidth(dart), length(pixel)), 0.0, 1.0) * smoothstep(0.3, 0.1, length(pixel));
    return mix(colour, mix(vec3(1.0), paint, 0.25), 0.85 * cover * arrow * smoothstep(0.002, 0.005, slope));
  }

  vec3 withAimLine(vec3 colour) {
    vec2 at = turned(place.xz - aim.xy, aim.zw);
    float dashes = 0.7 + 0.3 * stripes(at.x / clamp(aimM / 40.0, 0.08, 1.0), 0.05);
    float along = dashes * smoothstep(0.06, 0.12, at.x) * step(at.x, aimM);
    colour *= 1.0 - 0.3 * along * lineAt(at.y, 0.014, 4.0);  // or it would be lost on sand
    return mix(colour, vec3(1.0, 0.86, 0.25), along * lineAt(at.y, 0.008, 2.0));
  }

  // Follows the line of sight into the hole, to its wall of soil over a white liner, or to its floor.
  // Depths are those of a golf cup: a wider one is deeper in proportion.
  vec3 withCup(vec3 colour) {
    vec3 sight = place - cameraPosition;
    float radius = max(cup.w, min(0.009 * length(sight), 0.12));
    vec2 at = (place.xz - cup.xz) / radius;
    vec2 way = normalize(sight.xz + 1e-6);
    float ahead = dot(at, way);
    float toWall = sqrt(max(ahead * ahead + 1.0 - dot(at, at), 0.0)) - ahead;
    float depthM = toWall * 0.054 * -sight.y / max(length(sight.xz), 1e-4);
    float lit = 0.8 - 0.2 * dot(at + toWall * way, sun.xz);
    vec3 wall = mix(vec3(0.12, 0.08, 0.05), vec3(0.62), smoothstep(0.025, 0.029, depthM)) * lit * (1.0 - 4.0 * depthM);
    float edge = length(at) - 1.0;
    colour = mix(colour, vec3(0.92, 0.96, 0.86), 0.7 * inside(edge - 0.12));
    return mix(colour, depthM > 0.1 ? vec3(0.06) : wall, inside(edge));
  }

  vec3 withGuides(vec3 colour, float onGreen) {
    if (grid.z > 0.0) colour = withSlopeGrid(colour, onGreen);
    if (gimmeM > 0.0) colour = mix(colour, vec3(1.0), 0.1 * inside(distance(place.xz, cup.xz) - gimmeM));
    if (aimM > 0.0) colour = withAimLine(colour);
    return withCup(colour);
  }
`;
