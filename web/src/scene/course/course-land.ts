import { BufferGeometry, Group, ShaderMaterial, Vector2, Vector4 } from 'three';
import type { Course, Hole } from '../../model/course';
import { guideUniforms } from '../land/guides-shader';
import type { Scenery } from '../land/land';
import type { HeightField } from '../land/height-field';
import { createSky } from '../land/sky';
import { createTrees } from '../land/trees';
import { nearestFirst, paintShade, type Tree } from '../land/woods';
import { disposeLayer, type Layer, layer } from '../layers';
import { createProps } from '../marks/props';
import { fragmentShader, vertexShader } from './course-shader';
import { mapEdges } from './edge-map';
import { markersOf, stakesOf } from './stakes-and-markers';
import { boxAbout } from './hole-height-field';
import { withMowing } from './mowing';
import { plantCourse } from './planting';

/** A course's sky, ground, trees, stakes and tee markers: five draw calls. */
export class CourseLand extends Group {
  readonly guides = guideUniforms();
  /** The x and z of each end of a way that trees keep out of. */
  readonly lane = new Vector4();

  private readonly trees: Tree[];
  private readonly ground: Layer;
  private readonly sky: Layer;
  private standing: Layer[] = [];

  constructor(
    readonly course: Course,
    private readonly scenery: Scenery,
  ) {
    super();
    const wooded = boxAbout(course.holes, 260);
    const shadeExtent = new Vector4(...wooded.min.toArray(), ...wooded.getSize(new Vector2()).toArray());
    const { lower, middle, upper, extent } = mapEdges(course, boxAbout(course.holes, 140));
    this.trees = plantCourse(course, wooded);
    const uniforms = {
      ...this.guides,
      noise: { value: scenery.noise },
      lower: { value: lower },
      middle: { value: middle },
      upper: { value: upper },
      extent: { value: extent },
      shade: { value: paintShade(this.trees, shadeExtent) },
      shadeExtent: { value: shadeExtent },
    };
    this.ground = layer('ground', new BufferGeometry(), new ShaderMaterial({ vertexShader, fragmentShader, uniforms }));
    this.sky = createSky(scenery.noise);
    this.add(this.ground, this.sky);
  }

  /** Lays the ground anew from a hole's own height field, and stands everything on it. */
  build(hole: Hole, heightField: HeightField): void {
    const { course, ground } = this;
    ground.geometry.dispose();
    ground.geometry = withMowing(heightField.geometry(), course.holes, hole);
    this.standing.forEach(disposeLayer);
    this.standing = [
      createTrees(nearestFirst(this.trees, hole.line[0] ?? [0, 0]), heightField, this.scenery.treeAtlas, this.lane),
      createProps('stake', stakesOf(course, heightField)),
      createProps('marker', markersOf(hole, heightField)),
    ];
    this.add(...this.standing);
  }

  override dispose(): void {
    super.dispose();
    this.removeFromParent();
    [this.ground, this.sky, ...this.standing].forEach(disposeLayer);
  }
}
