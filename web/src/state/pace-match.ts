// Matching a monitor's putts to the distance that the player meant them to run.
import { computed, signal } from '@preact/signals';
import { doctorApi } from '../client/doctor';
import { puttingApi } from '../client/putting';
import type { PaceAnswer } from '../model/putting';
import { isPutt } from '../model/shot';
import { applyBayChange, command } from './commands';
import { departures } from './customer-signal';
import { reasonOf } from './notice';
import { runOnce } from './repeat-guard';
import { bay, connectionCount, shot } from './server-state';

export const PUTTS_TO_MATCH = 3;

export interface PaceResult {
  answer: PaceAnswer;
  /** The device's pace while the putts were hit. Every match starts from this, so applying one twice changes nothing. */
  paceThen: number;
  paceNow: number;
}

export type PaceMatch =
  | { stage: 'putting'; distanceM: number; putts: number }
  | { stage: 'matched'; result: PaceResult }
  | { stage: 'failed'; reason: string };

export const paceMatch = signal<PaceMatch | null>(null);

/** The id of the bay's newest putt, once the server has played it out. */
const newestPutt = computed(() => {
  const { strike, outcome } = shot.value ?? {};
  return outcome && isPutt(shot.value) && strike?.replay_of === undefined ? strike?.shot_id : undefined;
});

/** Stops counting putts for the match that is under way. */
let stopCounting: (() => void) | undefined;

export function closePaceMatch(): void {
  stopCounting?.();
  paceMatch.value = null;
}

// Putts in a round, a game or a drill are strokes.
computed(() => bay.value?.practice_green.in_play && !bay.value.drill).subscribe(closePaceMatch);
departures.subscribe(closePaceMatch);

// Putts that were hit while the page was away cannot be counted.
connectionCount.subscribe(() => {
  if (paceMatch.peek()?.stage !== 'putting') return;
  stopCounting?.();
  paceMatch.value = { stage: 'failed', reason: 'The connection was lost. Keep this screen awake while you putt.' };
});

/** Asks about a bay's newest putts, and for the pace that their device has now. */
async function measure(id: string, distance_m: number, putts: number): Promise<PaceResult> {
  const answer = await puttingApi.pace({ bay: id, distance_m, putts });
  const { putt_pace } = await doctorApi.correct(answer, {});
  return { answer, paceThen: putt_pace, paceNow: putt_pace };
}

/** Takes the result of the last putt. That of the first shows whether all were hit with one pace. */
function conclude(first: PaceResult, last: PaceResult, firstShotId: number): PaceMatch {
  if (last.answer.shot_ids.some((id) => id < firstShotId))
    return { stage: 'failed', reason: 'Not all of those putts came from a monitor.' };
  if (first.paceThen !== last.paceThen)
    return { stage: 'failed', reason: 'The pace was changed on another screen meanwhile.' };
  return { stage: 'matched', result: last };
}

/** Counts the putts that follow, and measures the first and the last. Returns a cleanup function. */
function countPutts(id: string, distanceM: number): () => void {
  let [stopped, putts] = [false, 0];
  let lastSeen = shot.peek()?.strike.shot_id ?? -1;
  let first: { shotId: number; result: Promise<PaceResult> } | undefined;
  const end = (match: PaceMatch) => {
    if (!stopped) paceMatch.value = match;
    stopped = true;
  };
  const fail = (error: unknown) => end({ stage: 'failed', reason: reasonOf(error) });
  const unsubscribe = newestPutt.subscribe((shotId) => {
    if (stopped || shotId === undefined || shotId <= lastSeen || putts === PUTTS_TO_MATCH) return;
    lastSeen = shotId;
    paceMatch.value = { stage: 'putting', distanceM, putts: ++putts };
    first ??= { shotId, result: measure(id, distanceM, 1) };
    if (putts === 1) first.result.catch(fail);
    if (putts < PUTTS_TO_MATCH) return;
    const firstShotId = first.shotId;
    Promise.all([first.result, measure(id, distanceM, putts)]).then(
      (results) => end(conclude(...results, firstShotId)),
      fail,
    );
  });
  return () => {
    stopped = true;
    unsubscribe();
  };
}

/** Puts the cup at the distance on a level green, since the player will go by what they see, and waits for putts. */
export function startPaceMatch(distanceM: number): void {
  runOnce('pace', () =>
    command('Not started', async ({ id }) => {
      await applyBayChange(id, { target_m: distanceM, practice_green: { rise_pct: 0, break_pct: 0 } });
      closePaceMatch();
      paceMatch.value = { stage: 'putting', distanceM, putts: 0 };
      stopCounting = countPutts(id, distanceM);
    }),
  );
}

export function setPace(result: PaceResult, putt_pace: number): void {
  runOnce('pace', () =>
    command('Pace not changed', async () => {
      const corrections = await doctorApi.correct(result.answer, { putt_pace });
      if (paceMatch.value?.stage === 'matched')
        paceMatch.value = { stage: 'matched', result: { ...result, paceNow: corrections.putt_pace } };
    }),
  );
}
