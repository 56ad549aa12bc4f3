// The geometry of a hole's map.
import { bearing } from './aim';
import type { Course, Hole } from './course';
import { fromAimLine } from './path';
import type { Area, Place, Vec3 } from './wire';

export const MAP_SIZE = [360, 440] as const;

export const onMap = ([x, , z]: Vec3): Place => [x, z];

/** The pin that a round with this `pin_set` plays to. */
export const pinOf = ({ pins, pin }: Hole, pinSet: number): Vec3 => pins[pinSet % pins.length] ?? pin;

export interface MapFrame {
  /** From the course's axes to the map's, for SVG. */
  transform: string;
  project: (place: Place) => Place;
  /** The inverse of `project`. */
  locate: (point: Place) => Place;
}

/** Holds all of `places` and a margin, with the hole's tee below its pin. */
export function frameOf(hole: Hole, places: Place[], marginM: number): MapFrame {
  const upDeg = bearing(hole.line[0] ?? [0, 0], onMap(hole.pin));
  const turned = places.map((place) => fromAimLine(place, upDeg));
  const span = (axis: 0 | 1) => {
    const values = turned.map((place) => place[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, size: most - least + 2 * marginM };
  };
  const [along, right] = [span(0), span(1)];
  const scale = Math.min(MAP_SIZE[0] / right.size, MAP_SIZE[1] / along.size);
  const [x0, y0] = [MAP_SIZE[0] / 2 - scale * right.middle, MAP_SIZE[1] / 2 + scale * along.middle];
  return {
    transform: `translate(${x0} ${y0}) scale(${scale}) rotate(${-90 - upDeg})`,
    project(place) {
      const [ahead, across] = fromAimLine(place, upDeg);
      return [x0 + scale * across, y0 - scale * ahead];
    },
    locate: ([x, y]) => fromAimLine([(y0 - y) / scale, (x - x0) / scale], -upDeg),
  };
}

export function wholeHole(hole: Hole, balls: Place[] = []): MapFrame {
  return frameOf(hole, [...hole.line, ...hole.tees.map(({ pos }) => onMap(pos)), ...balls], 28);
}

export const ringsPath = (rings: Place[][]): string => rings.map((ring) => `M${ring.join(' ')}z`).join('');

const circlePath = (centre: Place, r: number) =>
  `M${centre.join()}m${-r} 0a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0z`;

/** An area's outline as an SVG path. */
export function areaPath(area: Area): string {
  if ('outline' in area) return ringsPath([area.outline, ...area.holes]);
  if ('from' in area) return `M${area.from.join()}H${area.to[0]}V${area.to[1]}H${area.from[0]}z`;
  return circlePath(area.centre, area.radius_m);
}

export type TreeOnMap = Pick<Course['trees'][number], 'pos' | 'crown_m'>;

const CROWN_CELL_M = 100;

/**
 * The crowns of trees as SVG paths, one for each square of ground, with that square's name. A browser skips the squares
 * that are out of view, and so draws thousands of trees faster than as one path or as an element each.
 */
export function crownPaths(trees: TreeOnMap[]): [cell: string, path: string][] {
  const cells = new Map<string, string>();
  for (const { pos, crown_m } of trees) {
    const place = onMap(pos);
    const cell = place.map((metres) => Math.floor(metres / CROWN_CELL_M)).join();
    cells.set(cell, (cells.get(cell) ?? '') + circlePath(place, crown_m / 2));
  }
  return [...cells];
}
