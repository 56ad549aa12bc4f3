// What the map editor's tools and fields do to the draft.
import { batch, computed, signal } from '@preact/signals';
import {
  distance,
  distanceToLine,
  holeAlong,
  LIMITS,
  lineOf,
  longestLeg,
  moved,
  TREE_SIZES,
  withHoles,
  type DraftHole,
  type Handle,
  type TreeKind,
} from '../model/course-draft';
import { onMap } from '../model/hole-map';
import type { Place } from '../model/wire';
import { changeDraft, draftBefore, editing, updateEditing } from './course-editor';

export const TOOLS = ['Move', 'Draw a hole', 'Add trees', 'Remove trees'] as const;
export type EditorTool = (typeof TOOLS)[number];

export const tool = signal<EditorTool>('Move');
export const treeKind = signal<TreeKind>('broadleaf');
/** The points of the hole that is being drawn, from its tee onwards. */
export const sketch = signal<Place[]>([]);
export const chosenKey = signal<number | undefined>(undefined);
export const chosenHole = computed(() => editing.value?.draft.holes.find(({ key }) => key === chosenKey.value));

export function chooseTool(chosen: EditorTool): void {
  tool.value = chosen;
  sketch.value = [];
}

/** Puts each of `changed` in place of the hole with its key. */
function changeHoles(words: string, changed: DraftHole[], gesture?: string): void {
  const draft = editing.value?.draft;
  if (!draft) return;
  const holes = draft.holes.map((hole) => changed.find(({ key }) => key === hole.key) ?? hole);
  changeDraft(words, withHoles(draft, holes), gesture);
}

const toCentimetres = ([x, z]: Place): Place => [Math.round(x * 100) / 100, Math.round(z * 100) / 100];

export function moveHandle(hole: DraftHole, handle: Handle, to: Place, gesture: string): void {
  const what = handle.kind === 'pin' ? 'the pin' : `a ${handle.kind}`;
  changeHoles(`Moved ${what} of hole ${hole.number}`, [moved(hole, handle, toCentimetres(to))], gesture);
}

export function setPar(hole: DraftHole, par: number): void {
  changeHoles(`Made hole ${hole.number} a par ${par}`, [{ ...hole, par }]);
}

/**
 * No two holes share a number or a stroke index, so one that has the new value takes the old in exchange. A keyboard
 * passes through every value on its way, so each choice in a row replaces the one before.
 */
export function setUnique<Field extends 'number' | 'stroke_index'>(
  { key }: DraftHole,
  field: Field,
  value: DraftHole[Field],
): void {
  const gesture = `${field} ${key}`;
  const holes = draftBefore(gesture)?.holes ?? [];
  const hole = holes.find((each) => each.key === key);
  if (!hole) return;
  const other = holes.find((each) => value !== null && each !== hole && each[field] === value);
  const what = field === 'number' ? 'number' : 'stroke index';
  const words = other
    ? `Swapped the ${what} of holes ${hole.number} and ${other.number}`
    : `Set the ${what} of hole ${hole.number} to ${value ?? 'none'}`;
  const changed = holes.map((each) => {
    if (each === hole) return { ...hole, [field]: value };
    return each === other ? { ...other, [field]: hole[field] } : each;
  });
  changeHoles(words, changed, gesture);
}

export function addBend(hole: DraftHole): void {
  const { index, middle } = longestLeg(hole);
  const bends = [...hole.bends.slice(0, index), middle, ...hole.bends.slice(index)];
  changeHoles(`Added a bend to hole ${hole.number}`, [{ ...hole, bends }]);
}

/** The pin and the last tee cannot be removed. */
export const isRemovable = ({ tees }: DraftHole, { kind }: Handle): boolean =>
  kind === 'bend' || (kind === 'tee' && tees.length > 1);

export function removeHandle(hole: DraftHole, { kind, index }: Handle): void {
  const without = <Item>(items: Item[]) => items.filter((_, at) => at !== index);
  const changed = kind === 'tee' ? { ...hole, tees: without(hole.tees) } : { ...hole, bends: without(hole.bends) };
  changeHoles(`Removed a ${kind} of hole ${hole.number}`, [changed]);
}

export function removeHole({ key, number }: DraftHole): void {
  const draft = editing.value?.draft;
  if (draft) changeDraft(`Removed hole ${number}`, { ...draft, holes: draft.holes.filter((hole) => hole.key !== key) });
}

export function finishSketch(): void {
  const draft = editing.value?.draft;
  if (!draft) return;
  const hole = holeAlong(sketch.value, draft.holes);
  batch(() => {
    changeDraft(`Drew hole ${hole.number}`, withHoles(draft, [...draft.holes, hole]));
    chosenKey.value = hole.key;
    chooseTool('Move');
  });
}

/** The item with the least gap, if that is within reach. */
function nearest<Item>(items: Item[], gapM: (item: Item) => number, reachM: number): Item | undefined {
  let found: Item | undefined;
  let least = reachM;
  for (const item of items) {
    const gap = gapM(item);
    if (gap <= least) [found, least] = [item, gap];
  }
  return found;
}

/** Uses the tool at a place. `reachM` is how far a fingertip reaches on the ground at the map's scale. */
export function applyTool(tapped: Place, reachM: number): void {
  const draft = editing.value?.draft;
  if (!draft) return;
  const place = toCentimetres(tapped);
  switch (tool.value) {
    case 'Move': {
      const hole = nearest(draft.holes, (each) => distanceToLine(place, lineOf(each)), reachM);
      if (hole) chosenKey.value = hole.key;
      return;
    }
    case 'Draw a hole': {
      const last = sketch.value.at(-1);
      const repeats = last !== undefined && distance(last, place) < reachM / 2;
      if (!repeats && sketch.value.length < LIMITS.bends + 2) sketch.value = [...sketch.value, place];
      return;
    }
    case 'Add trees': {
      const kind = treeKind.value;
      const [height_m, crown_m] = TREE_SIZES[kind];
      if (nearest(draft.trees, ({ pos }) => distance(place, onMap(pos)), 1))
        updateEditing({ status: 'A tree stands there already.' });
      else
        changeDraft('Added a tree', {
          ...draft,
          trees: [...draft.trees, { kind, height_m, crown_m, pos: [place[0], 0, place[1]] }],
        });
      return;
    }
    case 'Remove trees': {
      const tree = nearest(draft.trees, ({ pos, crown_m }) => distance(place, onMap(pos)) - crown_m / 2, reachM / 2);
      if (tree) changeDraft('Removed a tree', { ...draft, trees: draft.trees.filter((other) => other !== tree) });
      else updateEditing({ status: 'There is no tree there.' });
    }
  }
}
