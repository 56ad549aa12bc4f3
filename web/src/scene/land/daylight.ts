import { Vector3 } from 'three';

/** Towards the sun, which stands ahead and to the left. */
export const sun = new Vector3(0.86, 0.39, -0.33).normalize();

/** Trees and buildings are lit from higher up than the sun is drawn, or their shadows would cover the fairways. */
export const sunlight = sun.clone().setY(0.95).normalize();

/** The light and air that every shader of the land shares. Colours are as the screen shows them, not linear. */
export const daylight = /* glsl */ `
  const vec3 sun = vec3(${sun.toArray().join(', ')});
  const vec3 sunlight = vec3(${sunlight.toArray().join(', ')});
  const vec3 haze = vec3(0.78, 0.87, 0.92);
  const vec3 distant = vec3(0.56, 0.7, 0.74);  // what far land fades to

  // Haze lies low, so a view from above looks through little of it.
  vec3 throughHaze(vec3 colour, vec3 place) {
    vec3 ray = place - cameraPosition;
    float reach = length(ray);
    float depth = reach / (1700.0 + 14.0 * max(-ray.y, 0.0));
    return mix(colour, distant, 1.0 - exp(-depth));
  }
`;
