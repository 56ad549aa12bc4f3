import { DoubleSide, Group, type InstancedBufferGeometry, ShaderMaterial, Vector3 } from 'three';
import { instances, type Quad } from '../instances';
import type { Scenery } from '../land/land';
import { disposeLayer, type Layer, layer } from '../layers';
import type { Quality } from '../view/quality';
import { growCrown } from './crowns';
import { type Tree, type TreeKind, treeKinds } from './kinds';
import { cornerKinds, treeGeometry } from './tree-geometry';
import { footOf, sizeOf, type TreeUniforms, treeVertex } from './tree-shader';

/** The trees are chosen again once the camera has moved this far. */
const chooseEveryM = 3;

const varyings = /* glsl */ `
  varying vec2 inPicture;
  varying vec3 tint, veil;
  varying vec3 onBark;  // metres from the foot of the trunk
  varying vec3 form;  // 1 for wood, 1 for a birch, and the presence
`;

const vertexShader = /* glsl */ `
  ${treeVertex}
  ${varyings}
  attribute vec4 offset;
  attribute vec3 look;

  vec3 turned(vec3 point) {
    float turn = 40.0 * fract(foot.w);
    return vec3(cos(turn) * point.x - sin(turn) * point.z, point.y, sin(turn) * point.x + cos(turn) * point.z);
  }

  void main() {
    int corner = int(offset.w);
    bool wood = corner >= ${cornerKinds.wood};
    vec3 fromFoot = turned(position) * size.xyx + vec3(0.0, size.z, 0.0);
    if (corner == ${cornerKinds.foot}) fromFoot.y = min(0.5, fromFoot.y);
    if (corner == ${cornerKinds.root}) fromFoot.y = -rootM;
    if (wood) fromFoot += turned(offset.xyz) * size.w;
    vec3 place = foot.xyz + fromFoot;
    vec3 facing = turned(normal);
    vec4 seen = viewMatrix * vec4(place, 1.0);
    if (corner == ${cornerKinds.facingCard}) {
      seen.xy += offset.xy * pow(size.x * size.x * size.y, 0.333);
      facing = normalize(facing + 0.3 * normalize(offset.xyz) * mat3(viewMatrix));
    }
    gl_Position = projectionMatrix * seen;

    // Wood comes and goes with its whole tree, so that no stump is left standing.
    float present = presence(wood ? vec3(foot.x, min(cameraPosition.y, foot.y + 2.0 * size.z), foot.z) : place);
    form = vec3(wood, int(foot.w) == ${treeKinds.indexOf('birch')} && length(position.xz) == 0.0, present);
    inPicture = vec2((floor(foot.w) + look.x) / ${treeKinds.length}.0, look.y);
    onBark = fromFoot + 9.0 * fract(foot.w);
    tint = wood
      ? barkColours[int(foot.w)] * (vec3(0.66, 0.7, 0.74) + vec3(0.75, 0.62, 0.45) * max(dot(facing, sunlight) + 0.2, 0.0))
      : leafColour() * lightOnLeaves(facing);
    veil = throughHaze(vec3(0.0), place);
    tint = throughHaze(tint * look.z, place) - veil;
  }
`;

const fragmentShader = /* glsl */ `
  ${varyings}
  uniform sampler2D leaves, noise;

  // Furrows run up most bark. A birch has dark scars across it instead.
  float bark() {
    vec2 stretch = form.y > 0.5 ? vec2(0.16, 0.42) : vec2(0.9, 0.16);
    float marks = texture2D(noise, vec2(onBark.x + 0.7 * onBark.z, onBark.y) * stretch).g;
    return form.y > 0.5 ? mix(0.25, 1.05, smoothstep(0.37, 0.44, marks)) : 1.0 + 2.2 * (marks - 0.5);
  }

  void main() {
    vec4 leaf = texture2D(leaves, inPicture);
    vec2 paint = form.x > 0.5 ? vec2(bark(), 1.0) : vec2(leaf.r / max(leaf.a, 0.01), smoothstep(0.25, 0.55, leaf.a));
    float cover = paint.y * form.z;
    if (cover < 0.1) discard;
    gl_FragColor = vec4(paint.x * tint + veil, cover);
  }
`;

/** Draws the trees nearest the camera in 3D, with one draw call for each kind. */
export class NearTrees extends Group {
  private readonly meshes = new Map<TreeKind, Layer>();
  private readonly chosenFrom = new Vector3(Infinity);

  constructor(
    private readonly trees: Tree[],
    { leafPictures, noise }: Scenery,
    private readonly view: TreeUniforms,
    private readonly quality: Quality,
  ) {
    super();
    const uniforms = { ...view, leaves: { value: leafPictures }, noise: { value: noise } };
    const shader = { vertexShader, fragmentShader, uniforms, alphaToCoverage: true, side: DoubleSide };
    const room = Array.from({ length: quality.mostNearTrees }, (): Quad => [0, 0, 0, 0]);
    for (const kind of new Set(trees.map(({ kind }) => kind))) {
      const geometry = instances(treeGeometry(growCrown(kind)), { foot: room, size: room });
      const mesh = layer('nearTrees', geometry, new ShaderMaterial(shader));
      this.meshes.set(kind, mesh);
      this.add(mesh);
    }
  }

  /** Chooses the trees for a camera at `eye`, and tells the far trees to leave those out. */
  chooseAbout(eye: Vector3): void {
    if (eye.distanceTo(this.chosenFrom) < chooseEveryM) return;
    this.chosenFrom.copy(eye);
    const { nearTreesM, mostNearTrees } = this.quality;
    const inReach: { tree: Tree; awayM: number }[] = [];
    for (const tree of this.trees) {
      const { pos } = tree;
      const awayM = Math.sqrt((pos[0] - eye.x) ** 2 + (pos[1] - eye.y) ** 2 + (pos[2] - eye.z) ** 2);
      if (awayM < nearTreesM) inReach.push({ tree, awayM });
    }
    inReach.sort((a, b) => a.awayM - b.awayM);
    // The margin lets rounding draw a tree twice, but never leave one out.
    this.view.nearZone.value.set(eye.x, eye.y, eye.z, (inReach[mostNearTrees]?.awayM ?? nearTreesM) - 0.01);

    const chosen = inReach.slice(0, mostNearTrees).map(({ tree }) => tree);
    for (const [kind, mesh] of this.meshes) {
      const own = chosen.filter((tree) => tree.kind === kind);
      const geometry = mesh.geometry as InstancedBufferGeometry;
      for (const [name, rowOf] of Object.entries({ foot: footOf, size: sizeOf })) {
        geometry.getAttribute(name).array.set(own.flatMap(rowOf));
        geometry.getAttribute(name).needsUpdate = true;
      }
      geometry.instanceCount = own.length;
      mesh.visible = own.length > 0;
    }
  }

  override dispose(): void {
    super.dispose();
    this.removeFromParent();
    this.meshes.forEach(disposeLayer);
  }
}
