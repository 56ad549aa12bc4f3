import { BufferGeometry, Group, ShaderMaterial, type Texture, Vector2, type Vector3, Vector4 } from 'three';
import type { Course, Hole } from '../../model/course';
import { guideUniforms } from '../land/guides-shader';
import type { HeightField } from '../land/height-field';
import type { Scenery } from '../land/land';
import { paintShade } from '../land/shade';
import { createSky } from '../land/sky';
import { nearestFirst } from '../land/woods';
import { disposeLayer, type Layer, layer } from '../layers';
import { createProps } from '../marks/props';
import { createFarTrees } from '../trees/far-trees';
import { NearTrees } from '../trees/near-trees';
import { treeUniforms } from '../trees/tree-shader';
import type { Quality } from '../view/quality';
import { buildingsOf, createBuildings } from './buildings';
import { fragmentShader, vertexShader } from './course-shader';
import { mapEdges } from './edge-map';
import { grassAbout, grassVertexShader } from './grass';
import { boxAbout } from './hole-height-field';
import { withMowing } from './mowing';
import { markersOf, stakesOf } from './stakes-and-markers';

/** Shadows are drawn up to this far from the hole in play. */
const shadedM = 170;

/** A course's sky, ground, grass, trees, buildings, stakes and tee markers: at most thirteen draw calls. */
export class CourseLand extends Group {
  readonly guides = guideUniforms();
  /** Seconds, for the ripples on water. */
  readonly time = { value: 0 };

  private readonly treeView = treeUniforms();
  private readonly shade: { value: Texture | null } = { value: null };
  private readonly shadeExtent = new Vector4();
  private readonly ground: Layer;
  private readonly grass: Layer;
  private readonly sky: Layer;
  private standing: Layer[] = [];
  private nearTrees: NearTrees | null = null;

  constructor(
    readonly course: Course,
    private readonly scenery: Scenery,
  ) {
    super();
    const { lower, middle, upper, extent } = mapEdges(course, boxAbout(course.holes, 140));
    const uniforms = {
      ...this.guides,
      time: this.time,
      noise: { value: scenery.noise },
      lower: { value: lower },
      middle: { value: middle },
      upper: { value: upper },
      extent: { value: extent },
      shade: this.shade,
      shadeExtent: { value: this.shadeExtent },
    };
    this.ground = layer('ground', new BufferGeometry(), new ShaderMaterial({ vertexShader, fragmentShader, uniforms }));
    const blades = { vertexShader: grassVertexShader, fragmentShader, uniforms, defines: { BLADES: true } };
    this.grass = layer('grass', new BufferGeometry(), new ShaderMaterial(blades));
    this.sky = createSky(scenery.noise);
    this.add(this.ground, this.grass, this.sky);
  }

  /** Lays the ground anew from a hole's own height field, and stands everything on it. */
  build(hole: Hole, heightField: HeightField, quality: Quality): void {
    const { course, ground, scenery, treeView } = this;
    ground.geometry.dispose();
    ground.geometry = withMowing(heightField.geometry(), course.holes, hole);
    ground.material.defines = { FINE: quality.fineGround };
    ground.material.needsUpdate = true;

    const buildings = buildingsOf(course, heightField);
    const shaded = boxAbout([hole], shadedM);
    this.shadeExtent.set(...shaded.min.toArray(), ...shaded.getSize(new Vector2()).toArray());
    this.shade.value?.dispose();
    this.shade.value = paintShade(course.trees, buildings, this.shadeExtent, quality.shadePx);

    this.standing.forEach(disposeLayer);
    this.nearTrees?.dispose();
    this.standing = [
      createFarTrees(nearestFirst(course.trees, hole.line[0] ?? [0, 0]), scenery.crownPictures, treeView),
      createBuildings(buildings),
      createProps('stake', stakesOf(course, heightField)),
      createProps('marker', markersOf(hole, heightField)),
    ];
    this.nearTrees = new NearTrees(course.trees, scenery, treeView, quality);
    this.add(...this.standing, this.nearTrees);
  }

  growGrassAbout(ball: Vector3, heightField: HeightField, { grassTufts }: Quality): void {
    this.grass.geometry.dispose();
    this.grass.geometry = grassAbout(ball, heightField, grassTufts);
    this.grass.visible = grassTufts > 0;
  }

  /** Gives form to the trees near `eye`, and fades any behind `ball`, which is going along `way`, that would hide it. */
  seeFrom(eye: Vector3, ball: Vector3, way: Vector3): void {
    this.nearTrees?.chooseAbout(eye);
    this.treeView.ball.value.copy(ball);
    this.treeView.ballWay.value.set(way.x, way.z);
  }

  override dispose(): void {
    super.dispose();
    this.removeFromParent();
    this.nearTrees?.dispose();
    [this.ground, this.grass, this.sky, ...this.standing].forEach(disposeLayer);
  }
}
