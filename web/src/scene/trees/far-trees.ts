import { BufferGeometry, Float32BufferAttribute, ShaderMaterial, type Texture } from 'three';
import { instances } from '../instances';
import { type Layer, layer } from '../layers';
import { pictureReach } from './crown-pictures';
import { type Tree, treeKinds } from './kinds';
import { footOf, sizeOf, treeLight, type TreeUniforms, treeVertex } from './tree-shader';

const varyings = /* glsl */ `
  varying vec2 inPicture;
  varying vec3 tint, veil;
  varying vec3 form;  // 1 for a trunk, the share of the view from above, and -1 for a mirrored picture
`;

const vertexShader = /* glsl */ `
  ${treeVertex}
  ${varyings}

  void main() {
    bool trunk = position.z > 0.5;
    vec3 middle = foot.xyz + vec3(0.0, size.z, 0.0);
    vec3 toEye = normalize(cameraPosition - middle);
    float shown = step(nearZone.w, distance(foot.xyz, nearZone.xyz));
    // A flat picture would fill the view of a camera that is inside it.
    shown *= smoothstep(0.9, 1.4, distance(cameraPosition, middle) / max(size.x, size.y));
    vec4 seen = viewMatrix * vec4(middle, 1.0);
    if (trunk) {
      seen = viewMatrix * vec4(foot.xyz + vec3(0.0, position.y < 0.0 ? -rootM : size.z, 0.0), 1.0);
      seen.x += shown * position.x * size.w * (0.95 - 0.15 * position.y);
      tint = barkColours[int(foot.w)] * (0.62 - 0.2 * position.y + 0.2 * position.x * (viewMatrix * vec4(sunlight, 0.0)).x);
    } else {
      // This is the outline of the crown's ellipsoid, drawn in front of the trunk.
      vec2 reach = vec2(size.x, length(vec2(size.y * length(toEye.xz), size.x * toEye.y)));
      seen.xy += shown * position.xy * reach * ${pictureReach};
      seen.xyz *= 1.0 - min(0.6 * size.x / length(seen.xyz), 0.5);
      tint = leafColour();
    }
    gl_Position = projectionMatrix * seen;

    form = vec3(position.z, smoothstep(0.6, 0.8, toEye.y), fract(foot.w) < 0.5 ? -1.0 : 1.0);
    inPicture = vec2((floor(foot.w) + 0.5 + 0.5 * form.z * position.x) / ${treeKinds.length}.0, 0.25 + 0.25 * position.y);
    veil = throughHaze(vec3(0.0), middle);
    tint = throughHaze(tint, middle) - veil;
  }
`;

const fragmentShader = /* glsl */ `
  ${treeLight}
  ${varyings}
  uniform sampler2D pictures;

  void main() {
    vec4 leaf = texture2D(pictures, inPicture + vec2(0.0, 0.5 * step(0.5, form.y)));
    if (form.x > 0.5) {
      gl_FragColor = vec4(tint + veil, 1.0);
      return;
    }
    if (leaf.a < 0.25) discard;
    leaf.rgb /= leaf.a;
    vec2 slant = (2.0 * leaf.gb - 1.0) * vec2(form.z, 1.0);
    vec3 normal = vec3(slant, sqrt(max(1.0 - dot(slant, slant), 0.0))) * mat3(viewMatrix);
    gl_FragColor = vec4(leaf.r * tint * lightOnLeaves(normal) + veil, smoothstep(0.25, 0.6, leaf.a));
  }
`;

/** Two squares: the crown's with a z of 0, and the trunk's with a z of 1. */
function crownAndTrunk(): BufferGeometry {
  const corners = [0, 1].flatMap((z) => [-1, -1, z, 1, -1, z, 1, 1, z, -1, 1, z]);
  return new BufferGeometry()
    .setIndex([0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7])
    .setAttribute('position', new Float32BufferAttribute(corners, 3));
}

/** Draws each tree outside the near zone as a picture that faces the camera, all in one draw call. */
export function createFarTrees(trees: Tree[], pictures: Texture, view: TreeUniforms): Layer {
  const geometry = instances(crownAndTrunk(), { foot: trees.map(footOf), size: trees.map(sizeOf) });
  const uniforms = { ...view, pictures: { value: pictures } };
  const material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms, alphaToCoverage: true });
  return layer('farTrees', geometry, material);
}
