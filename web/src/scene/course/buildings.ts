import { BufferGeometry, DoubleSide, Float32BufferAttribute, ShaderMaterial, ShapeUtils, Vector2 } from 'three';
import type { Course } from '../../model/course';
import { daylight } from '../land/daylight';
import type { HeightField } from '../land/height-field';
import type { Block } from '../land/shade';
import { type Layer, layer } from '../layers';

/** Walls go on this far below the ground at their lowest corner, so that no dip shows a gap. */
const footingM = 3;
/** A building smaller than this is a hut or a camera tower, which golf courses paint green. */
const hutM2 = 25;

const varyings = /* glsl */ `
  varying vec3 place, facing;
  varying vec2 onWall;  // metres along the wall, and below the roof
  flat varying vec2 wallM;  // its length and height
  flat varying float style;  // from 0 to 1, one for each building, or -1 for a hut
`;

const vertexShader = /* glsl */ `
  ${varyings}
  attribute vec4 wall;
  attribute float variety;

  void main() {
    place = position;
    facing = normal;
    onWall = wall.xy;
    wallM = wall.zw;
    style = variety;
    gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
  }
`;

const fragmentShader = /* glsl */ `
  ${daylight}
  ${varyings}

  // 1 within halfSize of the origin, with an edge one pixel wide.
  float box(vec2 at, vec2 halfSize, vec2 pixel) {
    vec2 cover = clamp((halfSize - abs(at)) / pixel + 0.5, 0.0, 1.0);
    return cover.x * cover.y;
  }

  // A whole number of windows fits along each wall, and of storeys up it.
  vec3 wallColour(vec3 slate) {
    vec3 paint = style < 0.6 ? vec3(0.95, 0.93, 0.87) : style < 0.8 ? vec3(0.86, 0.78, 0.63) : vec3(0.66, 0.42, 0.33);
    if (style < 0.0) paint = vec3(0.2, 0.33, 0.23) * (1.0 - 0.25 * step(0.85, fract(onWall.y / 1.2)));
    vec2 pixel = fwidth(onWall) + 1e-4;
    vec2 counts = floor(wallM / vec2(3.0, 2.8));
    vec2 cell = wallM / max(counts, 1.0);
    vec2 at = (fract(onWall / cell) - vec2(0.5, 0.52)) * cell;
    float glazed = step(1.0, min(counts.x, counts.y)) * step(onWall.y, wallM.y);
    vec3 glass = mix(vec3(0.36, 0.48, 0.58), vec3(0.1, 0.15, 0.2), smoothstep(-0.8, 0.5, at.y));
    vec3 colour = paint * (1.0 - 0.07 * step(0.85, fract(onWall.y / 0.2)) * smoothstep(0.08, 0.02, pixel.y));
    colour = mix(colour, vec3(0.16, 0.27, 0.21), glazed * step(style, 0.35) * box(at, vec2(1.0, 0.72), pixel));
    colour = mix(colour, vec3(0.98), glazed * box(at, vec2(0.62, 0.76), pixel));
    colour = mix(colour, glass, glazed * box(abs(at) - vec2(0.28, 0.35), vec2(0.255, 0.325), pixel));
    colour *= 0.72 + 0.28 * smoothstep(0.35, 0.9, onWall.y);
    colour = mix(colour, vec3(0.5, 0.48, 0.45), clamp((onWall.y - wallM.y + 0.3) / pixel.y, 0.0, 1.0));
    return mix(slate, colour, clamp((onWall.y - 0.4) / pixel.y + 0.5, 0.0, 1.0));
  }

  void main() {
    vec3 slate = mix(vec3(0.3, 0.32, 0.35), vec3(0.46, 0.43, 0.4), fract(7.0 * style));
    vec3 colour = mix(wallColour(slate), slate, step(0.5, facing.y));
    vec3 light = vec3(0.68, 0.72, 0.79) + vec3(0.46, 0.4, 0.28) * smoothstep(-0.3, 0.7, dot(facing, sunlight));
    gl_FragColor = vec4(throughHaze(colour * light, place), 1.0);
  }
`;

export interface Building extends Block {
  roofY: number;
  /** The height of the ground at its lowest corner. */
  lowestY: number;
}

/** Stands a course's buildings on the ground. A building's `heightM` is above its highest corner. */
export function buildingsOf({ buildings }: Course, heightField: HeightField): Building[] {
  return buildings.map(({ outline: corners, roof_y: roofY }) => {
    const outline = corners.map((corner) => new Vector2(...corner));
    if (ShapeUtils.isClockWise(outline)) outline.reverse();
    const grounds = corners.map((corner) => heightField.heightAt(...corner));
    return { outline, roofY, lowestY: Math.min(...grounds), heightM: Math.max(roofY - Math.max(...grounds), 0.5) };
  });
}

/** Draws the walls and flat roofs of all buildings in one draw call. */
export function createBuildings(buildings: Building[]): Layer {
  const [positions, normals, walls, varieties]: [number[], number[], number[], number[]] = [[], [], [], []];
  buildings.forEach(({ outline, roofY, lowestY, heightM }, index) => {
    const style = ShapeUtils.area(outline) < hutM2 ? -1 : (index * 0.618 + 0.1) % 1;
    const addCorner = ({ x, y: z }: Vector2, y: number, normal: number[], alongM = 0, lengthM = 0) => {
      positions.push(x, y, z);
      normals.push(...normal);
      walls.push(alongM, roofY - y, lengthM, heightM);
      varieties.push(style);
    };
    outline.forEach((to, corner) => {
      const from = outline.at(corner - 1) ?? to;
      const lengthM = from.distanceTo(to);
      if (lengthM === 0) return;
      const outward = [(to.y - from.y) / lengthM, 0, (from.x - to.x) / lengthM];
      const addStart = (y: number) => addCorner(from, y, outward, 0, lengthM);
      const addEnd = (y: number) => addCorner(to, y, outward, lengthM, lengthM);
      const footY = lowestY - footingM;
      [footY, roofY].forEach(addStart);
      [roofY, roofY, footY].forEach(addEnd);
      addStart(footY);
    });
    const roof = [...outline];
    for (const corner of ShapeUtils.triangulateShape(roof, []).flat())
      addCorner(roof[corner] ?? new Vector2(), roofY, [0, 1, 0]);
  });
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
    .setAttribute('wall', new Float32BufferAttribute(walls, 4))
    .setAttribute('variety', new Float32BufferAttribute(varieties, 1));
  const mesh = layer('buildings', geometry, new ShaderMaterial({ vertexShader, fragmentShader, side: DoubleSide }));
  mesh.visible = buildings.length > 0;
  return mesh;
}
