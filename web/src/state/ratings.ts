// Ratings and handicaps. Asking for either makes the server rate any course that it has not rated yet, which is slow.
import { signal } from '@preact/signals';
import { playApi } from '../client/play';
import { playersApi } from '../client/players';
import type { CourseListing } from '../model/course';
import type { QueryOf } from '../model/schema';
import { historyEdits } from './server-state';
import { useRequest } from './use-request';

/** Counts the times that the stream has told of a new rating. */
export const ratingChanges = signal(0);

export function useCourseRating({ id, revision }: CourseListing) {
  return useRequest((cancel) => playApi.rating(id, cancel), [id, revision, ratingChanges.value]);
}

/** Nothing is asked without a name. `basis` holds anything else that the handicap follows. */
export function useHandicap(name: string | undefined, on: QueryOf<'getHandicap'> = {}, basis?: unknown) {
  return useRequest(
    async (cancel) => (name === undefined ? undefined : playersApi.handicap(name, on, cancel)),
    [name, on, basis, ratingChanges.value, historyEdits.value],
  );
}
