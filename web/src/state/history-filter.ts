// Which shots History shows. The address holds that, so reload and Back keep it.
import { signal } from '@preact/signals';
import { SOURCES, type Filter } from '../model/history';
import { numberInAddress } from './address';

const TEXT_PARTS = ['player', 'club', 'club_label', 'ball_label', 'tag'] as const;
const NUMBER_PARTS = ['session', 'import', 'drill'] as const;
/** An address with this in place of a player shows everyone. */
const EVERYONE = ['players', 'all'] as const;

export interface Asked {
  filter: Filter;
  /** The address names neither a player nor everyone, so a player is still to be picked. */
  undecided: boolean;
}

function readAddress(): Asked {
  const parameters = new URLSearchParams(location.search);
  const filter: Filter = { source: SOURCES.find((source) => source === parameters.get('source')) };
  for (const part of TEXT_PARTS) filter[part] = parameters.get(part) ?? undefined;
  for (const part of NUMBER_PARTS) filter[part] = numberInAddress(part);
  return { filter, undecided: filter.player === undefined && !parameters.has(EVERYONE[0]) };
}

/** The address of History with this filter, in this page's bay. */
export function addressOf(filter: Filter): URL {
  const address = new URL('/history', location.href);
  const bay = new URLSearchParams(location.search).get('bay');
  if (bay !== null) address.searchParams.set('bay', bay);
  if (filter.player === undefined) address.searchParams.set(...EVERYONE);
  for (const part of [...TEXT_PARTS, 'source' as const, ...NUMBER_PARTS]) {
    const value = filter[part];
    if (value !== undefined) address.searchParams.set(part, String(value));
  }
  return address;
}

/** The address of the report on the shots that this filter matches. */
export const reportLink = (filter: Filter): string => `/report${addressOf(filter).search}`;

export const asked = signal(readAddress());

/** Shows other shots, as a step that Back takes back. */
export function showShots(filter: Filter): void {
  const address = addressOf(filter);
  if (address.search === location.search) return;
  history.pushState(null, '', address);
  asked.value = { filter, undecided: false };
}

/** Puts the filter right without making a step for Back, and leaves an open round or game in the address. */
export function correctFilter(filter: Filter): void {
  const address = addressOf(filter);
  address.pathname = location.pathname;
  for (const [name, value] of new URLSearchParams(location.search))
    if (name === 'round' || name === 'game') address.searchParams.set(name, value);
  history.replaceState(null, '', address);
  asked.value = { filter, undecided: false };
}

export const narrow = (change: Filter): void => showShots({ ...asked.value.filter, ...change });

/** Shows one player's history, or everyone's if `player` is undefined. */
export const choosePlayer = (player: string | undefined): void => showShots({ player });

/** Follows Back and Forward. Returns a cleanup function. */
export function followAddress(): () => void {
  const read = () => (asked.value = readAddress());
  addEventListener('popstate', read);
  return () => removeEventListener('popstate', read);
}
