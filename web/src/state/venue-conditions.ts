// The conditions that are set for all bays at once.
import { signal } from '@preact/signals';
import { api } from '../client/api';
import type { Conditions, VenueChange, HasConditions } from '../model/wire';
import { notifyFailure } from './notice';

/** The conditions of a bay that has changed none. */
export const venueConditions = signal<Conditions | undefined>(undefined);

let queue = Promise.resolve();

/**
 * Sends requests one after another, so that quick taps each build on the last. Each bay's new state comes by the
 * stream.
 */
function ask(failure: string, request: () => Promise<HasConditions | undefined>): void {
  queue = queue
    .then(request)
    .then((answer) => void (venueConditions.value = answer?.conditions))
    .catch(notifyFailure(failure));
}

export function loadVenueConditions(): void {
  ask('The conditions are not known', api.bays);
}

export function changeAllBays(change: (now: HasConditions) => VenueChange): void {
  ask('Not changed', async () => {
    const conditions = venueConditions.value;
    return conditions && api.changeBays(change({ conditions }));
  });
}
