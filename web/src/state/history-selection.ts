// The shots that are ticked in History's list.
import { computed, signal } from '@preact/signals';
import { counted } from '../model/format';
import type { ChosenShots } from '../model/history';
import { shown, type Shown } from './history';
import { asked } from './history-filter';
import { controls } from './server-state';

/** The ids of the ticked shots, on any page; or "all" for every shot that fits the filter. */
export const selection = signal<ReadonlySet<number> | 'all'>(new Set());
/** The shot that was last ticked, from which a shift-click reaches. */
let anchor: number | undefined;

/** Leaves out the shots of bays that this page does not control. */
const idsOnPage = () => shown.value?.page.shots.filter(({ bay }) => controls(bay)).map(({ shot_id }) => shot_id) ?? [];

export const isSelected = (id: number): boolean => selection.value === 'all' || selection.value.has(id);

/** "12 shots", for all that fit the filter. The statistics count them only up to a limit. */
export function fittingWords({ stats }: Shown): string {
  return `${stats.truncated ? 'over ' : ''}${counted(stats.shots.length, 'shot')}`;
}

/** What is selected, as an edit takes it and in words. It is null if nothing is. */
export const selected = computed<{ shots: ChosenShots; words: string } | null>(() => {
  const [ticked, history] = [selection.value, shown.value];
  if (!history) return null;
  if (ticked === 'all') return { shots: { filter: history.filter }, words: fittingWords(history) };
  return ticked.size > 0 ? { shots: { shot_ids: [...ticked] }, words: counted(ticked.size, 'shot') } : null;
});

function tick(ids: number[], on: boolean): void {
  const ticked = new Set(selection.value === 'all' ? idsOnPage() : selection.value);
  for (const id of ids) ticked[on ? 'add' : 'delete'](id);
  selection.value = ticked;
}

/** With `reach`, the shots between this one and the last that was ticked go with it. */
export function tickShot(id: number, on: boolean, reach: boolean): void {
  const ids = idsOnPage();
  const [from, to] = [ids.indexOf(anchor ?? id), ids.indexOf(id)];
  tick(reach && from >= 0 ? ids.slice(Math.min(from, to), Math.max(from, to) + 1) : [id], on);
  anchor = id;
}

export const tickPage = (on: boolean): void => tick(idsOnPage(), on);

export function clearSelection(): void {
  selection.value = new Set();
  anchor = undefined;
}

function dropGoneShots(history: Shown | undefined): void {
  const ticked = selection.peek();
  if (!history || history.stats.truncated) return;
  const present = new Set([...history.stats.shots, ...history.page.shots].map(({ shot_id }) => shot_id));
  if (ticked !== 'all') selection.value = new Set([...ticked].filter((id) => present.has(id)));
  else if (present.size === 0) clearSelection();
}

/** Keeps the selection to shots that are on show. Returns how to stop. */
export function followSelection(): () => void {
  const stops = [asked.subscribe(clearSelection), shown.subscribe(dropGoneShots)];
  return () => stops.forEach((stop) => stop());
}
