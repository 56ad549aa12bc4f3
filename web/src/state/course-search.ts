// The search for a course by its name.
import { signal } from '@preact/signals';
import { findPlaces } from '../client/openstreetmap';
import type { FoundPlace } from '../model/map-area';
import { reasonOf } from './notice';

interface Search {
  name: string;
  running?: AbortController;
  places?: FoundPlace[];
  failure?: string;
}

export const search = signal<Search>({ name: '' });

export function cancelSearch(): void {
  const { name, running } = search.value;
  running?.abort();
  if (running) search.value = { name };
}

export async function searchByName(address: string, name: string): Promise<void> {
  const before = search.value;
  // The service's terms ask that the same question is not sent twice.
  if (name === '' || (name === before.name && (before.running ?? before.places))) return;
  cancelSearch();
  const running = new AbortController();
  search.value = { name, running };
  const outcome = await findPlaces(address, name, running.signal).then(
    (places) => ({ places }),
    (error: unknown) => ({ failure: reasonOf(error) }),
  );
  if (!running.signal.aborted) search.value = { name, ...outcome };
}
