import { Group, ShaderMaterial, type Texture, Vector3 } from 'three';
import type { Range } from '../../model/wire';
import { disposeLayer, type Layer, layer } from '../layers';
import { drawCrownPictures } from '../trees/crown-pictures';
import { createFarTrees } from '../trees/far-trees';
import type { Tree } from '../trees/kinds';
import { paintLeafPictures } from '../trees/leaf-pictures';
import { treeUniforms } from '../trees/tree-shader';
import { textureOf } from './canvas';
import { gameUniforms } from './game-shader';
import { fragmentShader, vertexShader } from './ground-shader';
import { guideUniforms } from './guides-shader';
import { noiseTexture } from './noise';
import type { HeightField } from './height-field';
import { createSky } from './sky';
import { paintSurfaceMap } from './surface-map';
import { paintShade } from './shade';
import { plantWoods, woodsExtent } from './woods';

/** The textures that the range and every course share. */
export interface Scenery {
  noise: Texture;
  leafPictures: Texture;
  crownPictures: Texture;
}

export function paintScenery(): Scenery {
  const leaves = paintLeafPictures();
  return { noise: noiseTexture(), leafPictures: textureOf(leaves), crownPictures: drawCrownPictures(leaves) };
}

/** The range's sky, ground and trees: three draw calls. */
export class Land extends Group {
  /** The x, z and radius of two greens that move without any repainting. A radius of 0 is no green. */
  readonly targetGreen = new Vector3();
  readonly puttingGreen = new Vector3();
  readonly game = gameUniforms();
  readonly guides = guideUniforms();

  private woods: Tree[] = [];
  private drawn: Record<'ground' | 'trees' | 'sky', Layer> | null = null;

  constructor(private readonly scenery: Scenery) {
    super();
  }

  /** Builds the sky, ground and trees again, with `surface` wherever the range has no area. */
  build(range: Range, heightField: HeightField, surface: string): void {
    const { noise } = this.scenery;
    const trees = plantWoods(range);
    const map = paintSurfaceMap(range, surface);
    const uniforms = {
      ...this.game,
      ...this.guides,
      noise: { value: noise },
      turf: { value: map.turf },
      bare: { value: map.bare },
      extent: { value: map.extent },
      shade: { value: paintShade(trees, [], woodsExtent, 1024) },
      shadeExtent: { value: woodsExtent },
      target: { value: this.targetGreen },
      puttingGreen: { value: this.puttingGreen },
    };
    this.dispose();
    this.woods = trees;
    this.drawn = {
      ground: layer('ground', heightField.geometry(), new ShaderMaterial({ vertexShader, fragmentShader, uniforms })),
      trees: this.createTrees(heightField),
      sky: createSky(noise),
    };
    this.add(...Object.values(this.drawn));
  }

  /** Gives the ground another shape and stands the trees on it, without painting anything again. */
  reshape(heightField: HeightField): void {
    const { drawn } = this;
    if (!drawn) return;
    drawn.ground.geometry.dispose();
    drawn.ground.geometry = heightField.geometry();
    disposeLayer(drawn.trees);
    drawn.trees = this.createTrees(heightField);
    this.add(drawn.trees);
  }

  override dispose(): void {
    super.dispose();
    if (this.drawn) Object.values(this.drawn).forEach(disposeLayer);
    this.drawn = null;
  }

  private createTrees(heightField: HeightField): Layer {
    const standing = this.woods.map((tree) => ({
      ...tree,
      pos: heightField.pointAt(tree.pos[0], tree.pos[2]).toArray(),
    }));
    return createFarTrees(standing, this.scenery.crownPictures, treeUniforms());
  }
}
