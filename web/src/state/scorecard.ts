// When the scorecard is up: for a while between holes, at the end, and when asked for. A shot takes it down.
import { computed, effect, signal } from '@preact/signals';
import { finishedHere } from '../model/round-bays';
import { round } from './round';
import { shot } from './server-state';

const BETWEEN_HOLES_MS = 7000;

export const cardUp = signal(false);

/** Whether a score has been opened for correction since the card came up. Only a shot or a tap then takes the card down. */
const correcting = signal(false);

let timer: number | undefined;

export function showCard(up: boolean): void {
  clearTimeout(timer);
  cardUp.value = up;
  correcting.value = false;
}

/** Keeps the card up while someone corrects it. */
export function keepCardUp(): void {
  clearTimeout(timer);
  correcting.value = true;
}

const shotId = computed(() => shot.value?.strike.shot_id);
const progress = computed(() => {
  const now = round.value;
  if (!now || now.practice) return 'none';
  if (now.finished) return 'over';
  if (finishedHere(now)) return 'over here';
  return now.last && now.last.hole !== now.hole ? `before hole ${now.hole}` : 'in play';
});

let shotBefore: number | undefined;
let holeBefore: number | undefined;
effect(() => {
  const now = round.peek();
  const struck = shotId.value !== shotBefore;
  // Undo can bring a round back to a tee, and that is no reason to cover the screen with the card.
  const between = progress.value.startsWith('before') && !struck && now?.hole !== holeBefore;
  shotBefore = shotId.value;
  holeBefore = now?.hole;
  if (!struck && progress.value !== 'none' && correcting.peek()) return;
  showCard(progress.value === 'over' || (progress.value === 'over here' && !struck) || between);
  if (between) timer = setTimeout(() => showCard(false), BETWEEN_HOLES_MS);
});
