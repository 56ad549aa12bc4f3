// When the scorecard is up: for a while between holes, at the end, and when asked for. A shot takes it down.
import { computed, effect, signal } from '@preact/signals';
import { round } from './round';
import { shot } from './server-state';

const BETWEEN_HOLES_MS = 7000;

export const cardUp = signal(false);

let timer: number | undefined;

export function showCard(up: boolean): void {
  clearTimeout(timer);
  cardUp.value = up;
}

const shotId = computed(() => shot.value?.strike.shot_id);
const stage = computed(() => {
  const now = round.value;
  if (!now || now.practice) return 'none';
  if (now.finished) return 'over';
  return now.last && now.last.hole !== now.hole ? `before hole ${now.hole}` : 'in play';
});

let shotBefore: number | undefined;
effect(() => {
  const struck = shotId.value !== shotBefore;
  shotBefore = shotId.value;
  const between = stage.value.startsWith('before') && !struck;
  showCard(stage.value === 'over' || between);
  if (between) timer = setTimeout(() => showCard(false), BETWEEN_HOLES_MS);
});
