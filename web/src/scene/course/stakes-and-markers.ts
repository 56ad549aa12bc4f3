import { Vector2 } from 'three';
import type { Course, Hole } from '../../model/course';
import type { HeightField } from '../land/height-field';
import type { Prop } from '../marks/props';

const stakeEveryM = 14;
const mostStakes = 3000;
const markerApartM = 3.6;
const namedColours = {
  black: 0x25282b,
  blue: 0x2f7fe8,
  white: 0xffffff,
  yellow: 0xffd23c,
  gold: 0xe0b030,
  red: 0xf0453a,
};
/** The colours of tees that are not named after one, from the longest tee to the shortest. */
const usualColours = [namedColours.blue, namedColours.white, namedColours.yellow, namedColours.red];

/** Returns white stakes, spaced evenly along the course's bounds. */
export function stakesOf({ bounds }: Course, heightField: HeightField): Prop[] {
  const stakes: Prop[] = [];
  for (const ring of bounds) {
    let nextM = 0;
    ring.forEach((end, index) => {
      const [from, to] = [new Vector2(...(ring.at(index - 1) ?? end)), new Vector2(...end)];
      const lengthM = from.distanceTo(to);
      for (; nextM < lengthM && stakes.length < mostStakes; nextM += stakeEveryM) {
        const { x, y: z } = from.clone().lerp(to, nextM / lengthM);
        stakes.push({ place: heightField.pointAt(x, z), colour: namedColours.white });
      }
      nextM -= lengthM;
    });
  }
  return stakes;
}

/** Returns a pair of markers for each tee, square to the line of play and just ahead of the ball. */
export function markersOf({ tees, line, pin }: Hole, heightField: HeightField): Prop[] {
  const [towardsX, towardsZ] = line[1] ?? [pin[0], pin[2]];
  return tees.flatMap(({ name, pos: [x, , z] }, index) => {
    const named = Object.entries(namedColours).find(([word]) => name.toLowerCase().includes(word));
    const colour = named?.[1] ?? usualColours[index] ?? namedColours.red;
    const ahead = new Vector2(towardsX - x, towardsZ - z).normalize();
    return [-markerApartM / 2, markerApartM / 2].map((right) => ({
      place: heightField.pointAt(x + 0.4 * ahead.x - right * ahead.y, z + 0.4 * ahead.y + right * ahead.x),
      colour,
    }));
  });
}
