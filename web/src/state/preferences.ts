// What each display remembers for itself. Anything stored that is no longer a choice gives way to the default.
import { signal } from '@preact/signals';
import { recall, remember } from '../client/storage';
import { DEFAULT_TILES, MAX_TILES, TILE_CHOICES, type TileId } from '../model/tiles';
import { UNIT_CHOICES, type Units } from '../model/units';

function storedUnits(): Units {
  const stored = Object(recall('units')) as Record<string, unknown>;
  const choices = Object.entries<readonly string[]>(UNIT_CHOICES);
  return Object.fromEntries(
    choices.map(([kind, known]) => [kind, known.find((unit) => unit === stored[kind]) ?? known[0]]),
  ) as Units;
}

const knownTiles = (ids: unknown[]) => TILE_CHOICES.filter((id) => ids.includes(id)).slice(0, MAX_TILES);
const storedTiles = recall('tiles');

export const units = signal(storedUnits());
export const chosenTiles = signal(Array.isArray(storedTiles) ? knownTiles(storedTiles) : DEFAULT_TILES);

export function chooseUnits(change: Partial<Units>): void {
  units.value = { ...units.value, ...change };
  remember('units', units.value);
}

export function chooseTiles(ids: TileId[]): void {
  chosenTiles.value = knownTiles(ids);
  remember('tiles', chosenTiles.value);
}
