// The drill in the bay on show, and what a user can ask of it. Its new state comes by the stream.
import { computed } from '@preact/signals';
import { practiceApi } from '../client/practice';
import { stationInPlay, type DrillPlan } from '../model/drills';
import { command } from './commands';
import { customerSignal } from './customer-signal';
import { startAndFollow } from './follow-play';
import { notify, notifyFailure } from './notice';
import { ensurePlayer } from './players';
import { runOnce } from './repeat-guard';
import { bayAtRest, newestBay } from './round';
import { bay } from './server-state';

/** The drill as far as this display has seen it played. */
export const drill = computed(() => bay.value?.drill ?? null);
/** The drill as the ball that has just stopped leaves it, while `drill` is still that of before the shot. */
export const drillAtRest = computed(() => bayAtRest.value?.drill ?? null);
/** The drill as the server has it now. Actions are about this one, even while the screen is a shot behind. */
export const newestDrill = computed(() => newestBay.value?.drill ?? null);
export const station = computed(() => (drill.value ? stationInPlay(drill.value) : undefined));

/** Changes when a drill is finished afresh, as it can be after Undo. */
const resultKey = computed(() => (drill.value?.finished ? `${drill.value.id} ${drill.value.revision}` : null));
const closedResult = customerSignal<string | null>(null);
/** Whether the result of a finished drill lies over the view. */
export const resultUp = computed(() => resultKey.value !== null && resultKey.value !== closedResult.value);

export function showResult(up: boolean): void {
  closedResult.value = up ? null : resultKey.value;
}

export function startDrill(plan: DrillPlan): void {
  startAndFollow('Drill not started', async (id) => {
    await practiceApi.startDrill(id, plan);
    // Leaving the page would cut this request short.
    await ensurePlayer(plan.player ?? '').catch(notifyFailure('Player not added'));
    return {};
  });
}

/** Sends an action with the drill's revision at the tap, so that two screens cannot both do it. */
export function sendDrillAction(action: 'undo' | 'skip', onDone: () => void, guardName: string = action): void {
  const revision = newestDrill.value?.revision;
  runOnce(guardName, () =>
    command('Not done', ({ id }) => practiceApi.changeDrill(id, { action, revision }).then(onDone)),
  );
}

export function endDrill(): void {
  runOnce('end', () =>
    command('Drill not ended', async ({ id, drill: ended }) => {
      await practiceApi.endDrill(id);
      if (ended?.finished === false) notify('Drill ended', 'Any shots that you hit in it are kept.', 'done');
    }),
  );
}
