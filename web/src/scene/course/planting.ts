import { type Box2, Vector2 } from 'three';
import type { Course } from '../../model/course';
import { loopsOf, pathOf } from '../land/areas';
import { type Brush, paintCanvas } from '../land/canvas';
import { seededRandom } from '../land/random';
import { copseAt, growTree, type Tree } from '../land/woods';

const mapSize = 768;
const mostTrees = 9000;
/** Trees thin out over this distance beyond the open ground. */
const beltM = 45;
/** The open ground about each surface. Any other has `usualClearM`. */
const clearM: Record<string, number> = { path: 3, water: 4, tee: 9, green: 22 };
const usualClearM = 13;
/** These keep no trees away. A fringe or a first cut lies within the open ground of what it borders. */
const uncleared = ['rough', 'deep_rough', 'first_cut', 'fringe'];

/** Paints all the ground that a ball is meant to land on or fly over, and `moreM` around it. */
function paintOpenGround(brush: Brush, { areas, holes }: Course, moreM: number): void {
  const stroke = (path: Path2D, halfWidthM: number) => {
    brush.lineWidth = 2 * (halfWidthM + moreM);
    brush.stroke(path);
  };
  for (const area of areas.filter(({ surface }) => !uncleared.includes(surface))) {
    const path = pathOf(loopsOf(area));
    brush.fill(path, 'evenodd');
    if (moreM === 0 || area.surface !== 'path') stroke(path, clearM[area.surface] ?? usualClearM);
  }
  for (const { line, tees, pin } of holes) {
    const [first = new Vector2(), ...rest] = line.map((place) => new Vector2(...place));
    const [second = first] = rest;
    // Shots spread as they go, and may cut the corner of a dog-leg.
    stroke(pathOf([[first.clone().lerp(second, 0.45), ...rest]], false), 31);
    for (const { pos } of tees) {
      const fan = pathOf([[new Vector2(pos[0], pos[2]), second, new Vector2(pin[0], pin[2])]]);
      brush.fill(fan);
      stroke(fan, 17);
    }
  }
}

/** Red is open ground, green is the belt around it, and blue is in bounds. */
function surveyOf(course: Course, box: Box2): (place: Vector2) => Uint8ClampedArray {
  const scale = new Vector2(mapSize, mapSize).divide(box.getSize(new Vector2()));
  const canvas = paintCanvas(mapSize, mapSize, (brush) => {
    brush.fillRect(0, 0, mapSize, mapSize);
    brush.scale(scale.x, scale.y);
    brush.translate(-box.min.x, -box.min.y);
    brush.lineJoin = brush.lineCap = 'round';
    brush.globalCompositeOperation = 'lighter';
    brush.fillStyle = brush.strokeStyle = '#f00';
    paintOpenGround(brush, course, 0);
    brush.fillStyle = brush.strokeStyle = '#0f0';
    paintOpenGround(brush, course, beltM);
    brush.fillStyle = '#00f';
    for (const outline of course.bounds) brush.fill(pathOf(loopsOf({ surface: course.surface, outline, holes: [] })));
  });
  const pixels = canvas.getContext('2d')?.getImageData(0, 0, mapSize, mapSize).data ?? new Uint8ClampedArray();
  return (place) => {
    const { x, y } = place.clone().sub(box.min).multiply(scale).floor();
    return pixels.subarray(4 * (y * mapSize + x), 4 * (y * mapSize + x) + 3);
  };
}

/** Plants the course within `box`. Trees stop no ball, so they stand only well away from where one should go. */
export function plantCourse(course: Course, box: Box2): Tree[] {
  const random = seededRandom(7);
  const survey = surveyOf(course, box);
  const size = box.getSize(new Vector2());
  const spacingM = Math.max(7.5, Math.sqrt((size.x * size.y) / (8 * mostTrees)));
  const trees: Tree[] = [];
  for (let x = box.min.x; x + spacingM < box.max.x; x += spacingM) {
    for (let z = box.min.y; z + spacingM < box.max.y; z += spacingM) {
      const place = new Vector2(x + random() * spacingM, z + random() * spacingM);
      const [open = 255, belt, inBounds] = survey(place);
      const copse = copseAt(place.x, place.y);
      const inBelt = copse > -0.25 || !inBounds ? 0.75 : 0.12;
      const chance = belt ? inBelt : copse > 0.35 ? 0.55 : 0.015;
      if (open === 0 && random() < chance) trees.push(growTree(place, 0.85 + 0.25 * copse, random));
    }
  }
  return trees.filter(() => random() * trees.length < mostTrees);
}
