import { Refusal } from '../client/http';
import { playApi } from '../client/play';
import type { Round } from '../model/course';
import { bayTitle } from '../model/format';
import { notify, reasonOf } from './notice';
import { runOnce } from './repeat-guard';
import { historyEdits, type KnownBay } from './server-state';
import { useFreshRequest } from './use-live-request';

export const COURSE_DELETED = 'Its course has been deleted, so it cannot be resumed.';

/** Those of these rounds whose course has been deleted. */
export function useRoundsWithoutCourse(rounds: Round[]): Round[] {
  const { answer } = useFreshRequest(
    playApi.courses,
    rounds.map(({ id }) => id),
    historyEdits.value,
  );
  return rounds.filter(({ course }) => answer?.courses.every(({ id }) => id !== course));
}

function tellWhyNot(error: unknown): void {
  const forbidden = error instanceof Refusal && error.status === 403;
  notify('Round not resumed', forbidden ? 'This bay may not resume that round. The desk can.' : reasonOf(error));
}

/** Puts a saved round in a bay, or the part of it that has `player`. `onDone` is called only if that was done. */
export function resumeRound(round: number, player: number | undefined, bay: KnownBay, onDone?: () => void): void {
  runOnce('resume', () =>
    playApi.changeStoredRound(round, { action: 'resume', bay: bay.id, player }).then(() => {
      onDone?.();
      notify('Round resumed', `It goes on in ${bayTitle(bay)}.`, 'done');
    }, tellWhyNot),
  );
}
