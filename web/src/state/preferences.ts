// What each display remembers for itself. Anything stored that is no longer a choice gives way to the default.
import { computed, signal } from '@preact/signals';
import { recall, remember } from '../client/storage';
import { DEFAULT_TILES, MAX_TILES, TILE_CHOICES, type TileId } from '../model/tiles';
import { UNIT_CHOICES, type Units } from '../model/units';
import type { QualityChoice, QualityName } from '../scene';
import { server } from './server-state';

function storedUnits(): Partial<Units> {
  const stored = Object(recall('units')) as Record<string, unknown>;
  const choices = Object.entries<readonly unknown[]>(UNIT_CHOICES);
  return Object.fromEntries(
    choices.filter(([kind, known]) => known.includes(stored[kind])).map(([kind]) => [kind, stored[kind]]),
  );
}

const knownTiles = (ids: unknown[]) => TILE_CHOICES.filter((id) => ids.includes(id)).slice(0, MAX_TILES);
const storedTiles = recall('tiles');

// Each default is computed alone, so that other news of the server does not redraw everything that shows a unit.
const distance = computed(() => server.value?.units.distance ?? 'yd');
const speed = computed(() => server.value?.units.speed ?? 'mph');
const height = computed(() => server.value?.units.height ?? 'ft');
const temperature = computed(() => (server.value?.units.temperature === 'fahrenheit' ? '°F' : '°C'));

/** The server's units, for every display that has not chosen its own. */
export const defaultUnits = computed((): Units => ({
  distance: distance.value,
  speed: speed.value,
  height: height.value,
  temperature: temperature.value,
}));
/** The units that were chosen on this display. */
export const ownUnits = signal(storedUnits());
export const units = computed((): Units => ({ ...defaultUnits.value, ...ownUnits.value }));
export const chosenTiles = signal(Array.isArray(storedTiles) ? knownTiles(storedTiles) : DEFAULT_TILES);

export const QUALITY_CHOICES: QualityChoice[] = ['auto', 'high', 'medium', 'low'];
const storedQuality = recall('quality');
export const quality = signal(QUALITY_CHOICES.find((choice) => choice === storedQuality) ?? 'auto');
/** The quality that the scene is drawn at, or null in a view that has no scene. */
export const qualityInUse = signal<QualityName | null>(null);
export const flyovers = signal(recall('flyovers') !== false);
export const muted = signal(recall('muted') === true);

export function chooseQuality(choice: QualityChoice): void {
  quality.value = choice;
  remember('quality', choice);
}

export function chooseFlyovers(on: boolean): void {
  flyovers.value = on;
  remember('flyovers', on);
}

export function chooseMuted(on: boolean): void {
  muted.value = on;
  remember('muted', on);
}

/** Only the change is stored, so that what another tab has chosen meanwhile holds too. */
export function chooseUnits(change: Partial<Units>): void {
  ownUnits.value = { ...ownUnits.value, ...change };
  remember('units', { ...storedUnits(), ...change });
}

/** Makes this display follow the server's default again, for one kind of unit or for all. */
export function followDefaultUnits(kind?: keyof Units): void {
  const others = (own: Partial<Units>) =>
    Object.fromEntries(Object.entries(own).filter(([one]) => kind && one !== kind));
  ownUnits.value = others(ownUnits.value);
  remember('units', others(storedUnits()));
}

export function chooseTiles(ids: TileId[]): void {
  chosenTiles.value = knownTiles(ids);
  remember('tiles', chosenTiles.value);
}
