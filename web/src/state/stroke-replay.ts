// Playing a stroke of a round again, and the way back to that round's list. The address holds both rounds.
import { computed, effect } from '@preact/signals';
import { playApi } from '../client/play';
import type { RoundPlan } from '../model/play';
import { inBayView, numberInAddress, setInAddress } from './address';
import { customerSignal } from './customer-signal';
import { startAndFollow } from './follow-play';
import { round } from './round';
import { connectionCount } from './server-state';

/** `review` is the round that the stroke was played in, and `replay` the practice round that plays it again. */
const replaying = customerSignal<{ review?: number; replay?: number }>({});
replaying.value = { review: numberInAddress('review'), replay: numberInAddress('replay') };

/** The round whose stroke the bay is playing again, if this display asked for that. */
export const reviewedRoundId = computed(() =>
  round.value?.practice && round.value.id === replaying.value.replay ? replaying.value.review : undefined,
);

effect(() => {
  if (!inBayView || connectionCount.value === 0) return;
  const review = reviewedRoundId.value;
  setInAddress({ review, replay: review === undefined ? undefined : replaying.value.replay });
});

export function replayStroke(review: number, plan: RoundPlan): void {
  startAndFollow('Not started', async (id) => {
    const { round: started } = await playApi.startRound(id, plan);
    return (replaying.value = { review, replay: started?.id });
  });
}
