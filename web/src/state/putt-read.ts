// The read of the putt that the bay on show has before it. It is made on request, and belongs to this display.
import { computed, signal } from '@preact/signals';
import { puttingApi } from '../client/putting';
import { readQuestion, type PuttRead } from '../model/putting';
import { reasonOf } from './notice';
import { runOnce } from './repeat-guard';
import { bay, shot } from './server-state';

/** Both parts are absent while the answer is on its way. */
export const puttRead = signal<{ answer?: PuttRead; failure?: string } | null>(null);
export const puttPath = computed(() => puttRead.value?.answer?.path ?? null);

const question = computed(() => bay.value && readQuestion(bay.value.id, bay.value));
export const mayReadPutt = computed(() => question.value !== undefined);

/** All that a read rests on. On a course the aim is no part of that, but the practice green's cup moves with it. */
const basis = computed(() => {
  if (!bay.value) return '';
  const { round, player, conditions, practice_green, target_m, aim_deg } = bay.value;
  const strike = shot.value?.strike;
  const putt = round ? [round.id, round.turn?.player, round.turn?.stroke] : [practice_green, target_m, aim_deg];
  return JSON.stringify([question.value, putt, player, conditions, strike?.replay_of ?? strike?.shot_id]);
});

basis.subscribe(() => (puttRead.value = null));

async function readPutt(): Promise<void> {
  if (!question.value) return;
  const waiting = {};
  puttRead.value = waiting;
  const result = await puttingApi.read(question.value).then(
    (answer) => ({ answer }),
    (error: unknown) => ({ failure: reasonOf(error) }),
  );
  if (puttRead.value === waiting) puttRead.value = result;
}

/** Reads the putt, or puts away the read that is on show. */
export function togglePuttRead(): void {
  runOnce('read_putt', async () => {
    if (puttRead.value?.answer) puttRead.value = null;
    else await readPutt();
  });
}
