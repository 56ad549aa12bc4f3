// Ratings and handicaps. Asking for either makes the server rate any course that it has not rated yet, which is slow.
import { signal } from '@preact/signals';
import { playApi } from '../client/play';
import { playersApi } from '../client/players';
import type { CourseListing } from '../model/course';
import { findProfile } from '../model/players';
import type { QueryOf } from '../model/schema';
import { seesHistory } from './privacy';
import { isBlocked } from './repeat-guard';
import { historyEdits } from './server-state';
import { useRequest } from './use-request';

/** Counts the times that the stream has told of a new rating. */
export const ratingChanges = signal(0);

export function useCourseRating({ id, revision }: CourseListing) {
  return useRequest((cancel) => playApi.rating(id, cancel), [id, revision, ratingChanges.value]);
}

/** The page's own list may be behind a rename or an erasure, so the server is first asked whether it has the name. */
async function handicapIfListed(name: string, on: QueryOf<'getHandicap'>, cancel: AbortSignal) {
  const { profiles } = await playersApi.list(name, cancel);
  return findProfile(profiles, name) && playersApi.handicap(name, on, cancel);
}

/**
 * There is no answer without a name that the server knows, nor while this page is taking a name away. `basis` holds
 * anything else that the handicap follows.
 */
export function useHandicap(name: string | undefined, on: QueryOf<'getHandicap'> = {}, basis?: unknown) {
  const asked = seesHistory.value && !['rename', 'merge', 'erase'].some(isBlocked) ? name : undefined;
  return useRequest(
    async (cancel) => (asked === undefined ? undefined : handicapIfListed(asked, on, cancel)),
    [asked, on, basis, ratingChanges.value, historyEdits.value],
  );
}
