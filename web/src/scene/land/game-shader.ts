import { Vector3, Vector4 } from 'three';

export const mostRings = 32;

export function gameUniforms() {
  return {
    rings: { value: Array.from({ length: mostRings }, () => new Vector4()) },
    ringCount: { value: 0 },
    gridM: { value: new Vector3() },
  };
}

/** A game's marks on the range's ground. */
export const gameMarks = /* glsl */ `
  uniform vec4 rings[${mostRings}];  // x, z, radius, and its place from the middle, or -1 for a bare line. Outer first.
  uniform int ringCount;
  uniform vec3 gridM;  // the long-drive grid's width, which is 0 for none, its start, and the way between its lines

  vec3 withRings(vec3 ground) {
    vec3 colour = ground;
    for (int i = 0; i < ringCount; i++) {
      vec4 ring = rings[i];
      float edge = distance(place.xz, ring.xy) - ring.z;
      vec3 tint = ring.w < 0.5 ? vec3(1.0, 0.82, 0.2) : ring.w < 1.5 ? vec3(0.94, 0.27, 0.22) : vec3(0.2, 0.55, 1.0);
      if (ring.w >= 0.0) colour = mix(colour, mix(ground, tint, 0.72), inside(edge));
      colour = mix(colour, vec3(1.0), 0.8 * lineAt(edge, 0.12, 1.0) * smoothstep(ring.z, 0.3 * ring.z, fwidth(edge)));
    }
    return colour;
  }

  vec3 withDriveGrid(vec3 colour) {
    float beside = abs(place.z) - 0.5 * gridM.x;
    // The game's markings start beyond the mat.
    float begun = inside(max(gridM.y, 12.0) - place.x) * inside(place.x - 420.0);
    float within = begun * inside(beside);
    float across = abs(fract(place.x / gridM.z + 0.5) - 0.5) * gridM.z;
    float pixel = fwidth(place.x);
    float rungs = clamp((0.2 - across) / pixel + 0.8, 0.0, 1.0) * smoothstep(0.5, 0.15, pixel / gridM.z);
    float lines = max(begun * lineAt(beside, 0.4, 2.0), within * rungs);
    return mix(colour * mix(0.84, 1.08, within), vec3(1.0), 0.85 * lines);
  }
`;
