// The shots that are ticked in History's list.
import { computed, signal } from '@preact/signals';
import { counted } from '../model/format';
import type { ChosenShots, ShotRecord } from '../model/history';
import { shown, spotsById, type Shown } from './history';
import { asked } from './history-filter';
import { controls, onlyBay } from './server-state';

/** The ids of the ticked shots, on any page; or "all" for every shot that fits the filter. */
export const selection = signal<ReadonlySet<number> | 'all'>(new Set());
/** The shot that was last ticked, from which a shift-click reaches. */
let anchor: number | undefined;

/** Leaves out the shots of bays that this page does not control. */
const idsOnPage = () => shown.value?.page.shots.filter(({ bay }) => controls(bay)).map(({ shot_id }) => shot_id) ?? [];

/** The server takes no more ids than this in one edit. */
const MOST_IDS = 2000;

export interface Chosen {
  shots: ChosenShots;
  count: number;
  /** Such as "12 shots". */
  words: string;
}

const byIds = (ids: number[]): Chosen => ({
  shots: { shot_ids: ids },
  count: ids.length,
  words: counted(ids.length, 'shot'),
});

/**
 * The shots that the statistics count, of one session or of all, as far as this page may edit them. The filter alone
 * would also take kicks among golf shots, other bays' shots, and any that are hit before the edit is sent.
 */
export function fitting({ filter, stats, page }: Shown, session = filter.session): Chosen {
  const editable = new Set(stats.sessions.filter(({ bay }) => controls(bay)).map((one) => one.session));
  const ids = stats.shots
    .filter((spot) => editable.has(spot.session) && (session === undefined || spot.session === session))
    .map(({ shot_id }) => shot_id);
  if (ids.length <= MOST_IDS) return byIds(ids);
  const ofKicks = page.shots.some(({ shot_id, ball }) => ball && ids.includes(shot_id));
  return {
    shots: { filter: { ...filter, session, bay: onlyBay.value, ball: ofKicks ? 'football' : 'golf' } },
    count: ids.length,
    words: `${stats.truncated ? 'over ' : ''}${counted(ids.length, 'shot')}`,
  };
}

/** What is selected. It is null if nothing is. */
export const selected = computed<Chosen | null>(() => {
  const [ticked, history] = [selection.value, shown.value];
  if (!history) return null;
  const chosen = ticked === 'all' ? fitting(history) : byIds([...ticked]);
  return chosen.count > 0 ? chosen : null;
});

export function isSelected({ shot_id, bay }: Pick<ShotRecord, 'shot_id' | 'bay'>): boolean {
  return selection.value === 'all' ? controls(bay) && spotsById.value.has(shot_id) : selection.value.has(shot_id);
}

function tick(ids: number[], on: boolean): void {
  const ticked = new Set(
    selection.value === 'all' ? idsOnPage().filter((id) => spotsById.value.has(id)) : selection.value,
  );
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

/** Keeps the selection to shots that are on show. Returns a cleanup function. */
export function followSelection(): () => void {
  const stops = [asked.subscribe(clearSelection), shown.subscribe(dropGoneShots)];
  return () => stops.forEach((stop) => stop());
}
