// The venue's name and logo.
import { effect, signal } from '@preact/signals';
import { brandingApi } from '../client/events';
import type { BodyOf, Schemas } from '../model/schema';
import { connection, connectionCount, eventsChanges } from './server-state';

let stopFollowing: (() => void) | undefined;
/** What the last request was made after. A logo is large, so it is asked for again only if it may have changed. */
let askedAfter = '';

/** It is loaded and kept up to date only while something shows it. */
export const branding = signal<Schemas['Branding'] | undefined>(undefined, {
  watched: () => void (stopFollowing = effect(loadIfStale)),
  unwatched: () => stopFollowing?.(),
});

function loadIfStale(): void {
  const after = `${connectionCount.value} ${eventsChanges.value}`;
  if (connection.value !== 'online' || after === askedAfter) return;
  askedAfter = after;
  brandingApi.read().then(
    (found) => askedAfter === after && (branding.value = found),
    () => (askedAfter = ''),
  );
}

export async function changeBranding(change: BodyOf<'changeBranding'>): Promise<void> {
  branding.value = await brandingApi.change(change);
}
