// The server's state as this page last heard it.
import { batch, computed, signal } from '@preact/signals';
import type { Shot } from '../model/shot';
import type { BayState, Range, ServerInfo, StoreHealth } from '../model/wire';
import { askedBay } from './address';

export type KnownBay = BayState & { id: string };

/** `locked` means that watching needs a token which this page lacks. */
export const connection = signal<'connecting' | 'online' | 'lost' | 'locked'>('connecting');
/** Counts connections. Shot ids mean nothing from one to the next, since the server may have started again. */
export const connectionCount = signal(0);
export const server = signal<ServerInfo | undefined>(undefined);
export const range = signal<Range | undefined>(undefined);
export const bays = signal<ReadonlyMap<string, KnownBay>>(new Map());
/** The newest shot of each bay. */
export const shots = signal<ReadonlyMap<string, Shot>>(new Map());
/** The bays whose latest shot was not played. `at` is by performance.now(). */
export const refusals = signal<ReadonlyMap<string, { reason: string; at: number }>>(new Map());
export const storeHealth = signal<StoreHealth | undefined>(undefined);
/** Counts the times that the stream has told of something which may change the history. */
export const historyChanges = signal(0);
/** Counts only the changes to stored shots, cards and players that were not made by play. */
export const historyEdits = signal(0);
/** Counts the times that the stream has told of saved settings. */
export const settingsChanges = signal(0);
/** Counts the times that an event, or the venue's name or logo, may have changed. */
export const eventsChanges = signal(0);

/** By id, with Bay 2 before Bay 10. */
export const baysInOrder = computed(() =>
  [...bays.value.values()].sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true })),
);

/** The bay on show: the one asked for, or else the token's own, or else the first. */
export const bayId = computed(() => askedBay ?? server.value?.access.bay ?? [...bays.value.keys()][0]);
export const bay = computed(() => (bayId.value === undefined ? undefined : bays.value.get(bayId.value)));
export const shot = computed(() => (bayId.value === undefined ? undefined : shots.value.get(bayId.value)));

export function controls(id: string | undefined): boolean {
  const access = server.value?.access;
  return access !== undefined && (access.control || access.bay === id);
}

export const mayControl = computed(() => controls(bayId.value));
/** Whether this page controls every bay. A bay's own token is not enough to import, or to change all bays. */
export const controlsVenue = computed(() => server.value?.access.control === true);
/** Whether this page controls at least one bay, and so may add players, change profiles and edit that bay's shots. */
export const controlsAnyBay = computed(() => controlsVenue.value || typeof server.value?.access.bay === 'string');
/** The one bay whose shots this page may edit, unless it may edit all. */
export const onlyBay = computed(() => (controlsVenue.value ? undefined : (server.value?.access.bay ?? undefined)));

export function putBay(state: KnownBay): void {
  bays.value = new Map(bays.value).set(state.id, state);
}

export function putShot(newest: Shot): void {
  shots.value = new Map(shots.value).set(newest.strike.bay, newest);
}

function without<Value>(map: ReadonlyMap<string, Value>, id: string): ReadonlyMap<string, Value> {
  return map.has(id) ? new Map([...map].filter(([key]) => key !== id)) : map;
}

export function forgetShot(id: string): void {
  shots.value = without(shots.value, id);
}

export function forgetRefusal(id: string): void {
  refusals.value = without(refusals.value, id);
}

export function forgetBay(id: string): void {
  batch(() => {
    bays.value = without(bays.value, id);
    shots.value = without(shots.value, id);
    forgetRefusal(id);
  });
}
