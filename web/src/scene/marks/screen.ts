import { DoubleSide, type IUniform, ShaderMaterial, type Vector2 } from 'three';

/** The size of the view in CSS pixels. Everything that keeps its size on screen shares one. */
export type Viewport = IUniform<Vector2>;

const screenSpace = /* glsl */ `
  uniform vec2 viewport;

  // How much larger than on a phone to draw: 1 there, and 1.5 on a projector.
  float boldness() {
    return clamp(min(viewport.x, viewport.y) / 720.0, 1.0, 1.5);
  }

  float pixelsPerMetre(vec4 clip) {
    return 0.5 * viewport.y * projectionMatrix[1][1] / clip.w;
  }

  // A little nearer than it is, so that what lies on the ground is not lost in it.
  vec4 project(vec3 place) {
    vec4 seen = viewMatrix * vec4(place, 1.0);
    return projectionMatrix * vec4(seen.xyz * 0.97, 1.0) / 0.97;
  }

  vec4 shifted(vec4 clip, vec2 pixels) {
    return clip + vec4(2.0 * pixels / viewport * clip.w, 0.0, 0.0);
  }
`;

export interface ScreenShader {
  vertexShader: string;
  fragmentShader: string;
  uniforms?: Record<string, IUniform>;
  /** Whether land that lies in front of the material hides it. */
  depthTest: boolean;
}

/** A translucent material whose vertex shader can measure in pixels. */
export function screenMaterial(viewport: Viewport, shader: ScreenShader): ShaderMaterial {
  return new ShaderMaterial({
    ...shader,
    vertexShader: screenSpace + shader.vertexShader,
    uniforms: { ...shader.uniforms, viewport },
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
}
