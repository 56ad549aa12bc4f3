// A course while it is edited on its map. Every change returns a new draft, so that the old one serves for Undo.
import type { Course } from './course';
import { onMap, type TreeOnMap } from './hole-map';
import type { Schemas } from './schema';
import type { Place } from './wire';

export type CourseEdit = Schemas['CourseEdit'];
export type TreeKind = Schemas['TreeKind'];

export interface DraftHole {
  /** Tells holes apart while their numbers change. */
  key: number;
  number: number;
  name: string;
  par: number;
  stroke_index: number | null;
  tees: { name: string; at: Place }[];
  bends: Place[];
  pin: Place;
}

/** A tree of the saved course, or a new one. */
export type DraftTree = TreeOnMap & { kind: TreeKind; height_m: number };

export interface CourseDraft {
  name: string;
  /** In the order of their numbers. */
  holes: DraftHole[];
  trees: DraftTree[];
}

/** A point of a hole that can be moved. */
export interface Handle {
  kind: 'tee' | 'bend' | 'pin';
  index: number;
}

/** A rectangle on the map, in metres. */
export interface Extent {
  centre: Place;
  size: [width: number, height: number];
}

export const LIMITS = { holes: 72, bends: 64, par: 9 };

/** The height and the crown's width of a newly planted tree of each kind, in metres. */
export const TREE_SIZES: Record<TreeKind, [height: number, crown: number]> = {
  broadleaf: [15, 11],
  birch: [14, 7],
  pine: [20, 8],
  spruce: [18, 6],
  palm: [11, 6],
  bush: [2.5, 3.5],
};

/** The greatest lengths of a par 3 and a par 4, for a first guess at a new hole's par. */
const LONGEST_OF_PAR_M = [235, 440];

export const distance = (a: Place, b: Place): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const between = (a: Place, b: Place, share: number): Place => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

export function draftOf({ name, holes, trees }: Course): CourseDraft {
  return {
    name,
    trees,
    holes: holes.map(({ number, name, par, stroke_index, tees, line, pin }) => ({
      key: number,
      number,
      name,
      par,
      stroke_index,
      tees: tees.map(({ name, pos }) => ({ name, at: onMap(pos) })),
      bends: line.slice(1, -1),
      pin: onMap(pin),
    })),
  };
}

/**
 * What the server must change to turn `opened` into `draft`. The edit is for `saved`, which is `opened` unless the
 * course has been changed elsewhere since, so the trees to remove are found by where they stand.
 */
export function editOf(draft: CourseDraft, opened: Course, saved: Course): CourseEdit {
  const [had, has] = [new Set<DraftTree>(opened.trees), new Set(draft.trees)];
  const spot = ({ pos }: DraftTree) => onMap(pos).join();
  const felled = new Set(opened.trees.filter((tree) => !has.has(tree)).map(spot));
  const name = draft.name.trim();
  const holesChanged = JSON.stringify(draft.holes) !== JSON.stringify(draftOf(opened).holes);
  const holes = draft.holes.map(({ number, name, par, stroke_index, tees, bends, pin }) => {
    return { number, name, par, stroke_index, tees, bends, pin };
  });
  return {
    revision: saved.revision,
    name: name === '' || name === opened.name ? undefined : name,
    holes: holesChanged ? holes : undefined,
    add_trees: draft.trees
      .filter((tree) => !had.has(tree))
      .map(({ pos, kind, height_m, crown_m }) => ({ at: onMap(pos), kind, height_m, crown_m })),
    remove_trees: saved.trees.flatMap((tree, index) => (felled.has(spot(tree)) ? [index] : [])),
  };
}

export const placesOf = ({ tees, bends, pin }: DraftHole): Place[] => [...tees.map(({ at }) => at), ...bends, pin];

/** The line of play, from the tee that is farthest back. */
export function lineOf({ tees, bends, pin }: DraftHole): Place[] {
  const first = bends[0] ?? pin;
  const back = tees.map(({ at }) => at).sort((a, b) => distance(b, first) - distance(a, first));
  return [...back.slice(0, 1), ...bends, pin];
}

const legsOf = (line: Place[]) => line.slice(1).map((to, index): [Place, Place] => [line[index] ?? to, to]);

export const lengthOf = (line: Place[]): number => legsOf(line).reduce((sum, leg) => sum + distance(...leg), 0);

export function longestLeg(hole: DraftHole): { index: number; middle: Place } {
  const legs = legsOf(lineOf(hole));
  const longest = legs.reduce((a, b) => (distance(...b) > distance(...a) ? b : a));
  return { index: legs.indexOf(longest), middle: between(...longest, 0.5) };
}

export function distanceToLine(place: Place, line: Place[]): number {
  const toLeg = ([from, to]: [Place, Place]) => {
    const along = (place[0] - from[0]) * (to[0] - from[0]) + (place[1] - from[1]) * (to[1] - from[1]);
    return distance(place, between(from, to, Math.min(1, Math.max(0, along / distance(from, to) ** 2 || 0))));
  };
  return Math.min(...legsOf(line).map(toLeg));
}

export function extentOf(places: Place[], marginM: number): Extent {
  const [xs, zs] = [places.map(([x]) => x), places.map(([, z]) => z)];
  const [west, east, north, south] = [Math.min(...xs), Math.max(...xs), Math.min(...zs), Math.max(...zs)];
  return {
    centre: [(west + east) / 2, (north + south) / 2],
    size: [east - west + 2 * marginM, south - north + 2 * marginM],
  };
}

export function withHoles(draft: CourseDraft, holes: DraftHole[]): CourseDraft {
  return { ...draft, holes: [...holes].sort((a, b) => a.number - b.number) };
}

/** A hole along a line from its tee to its pin, with the first number that is free. */
export function holeAlong(line: Place[], others: DraftHole[]): DraftHole {
  const [tee = [0, 0], ...rest] = line;
  let number = 1;
  while (others.some((other) => other.number === number)) number++;
  return {
    key: Math.max(0, ...others.map(({ key }) => key)) + 1,
    number,
    name: '',
    par: 3 + LONGEST_OF_PAR_M.filter((longest) => lengthOf(line) > longest).length,
    stroke_index: null,
    tees: [{ name: '', at: tee }],
    bends: rest.slice(0, -1),
    pin: rest.at(-1) ?? tee,
  };
}

export function moved(hole: DraftHole, { kind, index }: Handle, to: Place): DraftHole {
  if (kind === 'pin') return { ...hole, pin: to };
  if (kind === 'bend') return { ...hole, bends: hole.bends.map((bend, at) => (at === index ? to : bend)) };
  return { ...hole, tees: hole.tees.map((tee, at) => (at === index ? { ...tee, at: to } : tee)) };
}
