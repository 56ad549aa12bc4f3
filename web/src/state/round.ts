// The round in the bay on show, as far as this display has seen it played.
import { batch, computed, effect, signal } from '@preact/signals';
import { playApi } from '../client/play';
import type { Course, Round } from '../model/course';
import { lastDrillShot } from '../model/drills';
import { delayUpdate, release } from './delayed-updates';
import { notifyFailure } from './notice';
import { bay, bayId, bays, connectionCount, putBay, type KnownBay } from './server-state';

/** How long a ball is seen at rest before the view moves to the next stroke. */
const SEEN_MS = 2000;

/** The round in the bay on show, or null while that bay is on the range. */
export const round = computed(() => bay.value?.round ?? null);

const roundId = computed(() => round.value?.id);
const courseId = computed(() => round.value?.course);
const loaded = signal<{ roundId: Round['id'] | undefined; course: Course } | null>(null);
/** The round's course, once it has loaded. A course may be edited between rounds, so each round loads it anew. */
export const course = computed(() => {
  const found = loaded.value;
  return found && found.roundId === roundId.value && found.course.id === courseId.value ? found.course : null;
});

/** The bay as the ball that has just stopped leaves it, while `bay` is still that of before the stroke. */
export const bayAtRest = signal<KnownBay | null>(null);
export const roundAtRest = computed(() => bayAtRest.value?.round ?? null);

/** The bay as the server last sent it, while that is kept off the screen until its ball has stopped. */
const delayedBay = signal<KnownBay | null>(null);
/** Whether the screen is still showing a stroke that the server has moved on from. */
export const strokeBehind = computed(() => delayedBay.value !== null);
export const newestBay = computed(() => delayedBay.value ?? bay.value);
/** The round as the server has it now. Actions are about this one, even while the screen is a stroke behind. */
export const newestRound = computed(() => newestBay.value?.round ?? null);

/** Forgets what was waiting for a ball to stop, as a new connection must. */
export function forgetDelayedRound(): void {
  bayAtRest.value = delayedBay.value = null;
}

effect(() => {
  const id = courseId.value;
  const askedFor = roundId.value;
  void connectionCount.value;
  if (id === undefined) loaded.value = null;
  else
    playApi.course(id).then((found) => {
      if (courseId.value === id && roundId.value === askedFor) loaded.value = { roundId: askedFor, course: found };
    }, notifyFailure('Course not loaded'));
});

const topic = (id: string) => `bay ${id}`;

/** Moves on to the next stroke without waiting for the ball, and tells whether there was a wait. */
export const skipAhead = (id: string): boolean => release(topic(id));

/** The shot that a bay's round or drill last counted. */
const lastCounted = ({ round, drill }: KnownBay) => round?.last?.shot_id ?? lastDrillShot(drill)?.shot.shot_id ?? null;

/** Takes a bay's new state. What a stroke has changed waits for its ball; the monitor's light never does. */
export function receiveBay(state: KnownBay): void {
  const { id, monitor } = state;
  const before = bays.peek().get(id);
  const shotId = lastCounted(state);
  if (!before || shotId === null || shotId === lastCounted(before)) {
    batch(() => {
      skipAhead(id);
      putBay(state);
    });
    return;
  }
  const tell = (atRest: KnownBay | null) => {
    if (id === bayId.peek()) bayAtRest.value = atRest;
  };
  const moveOn = () => {
    const now = bays.peek().get(id);
    tell(null);
    if (delayedBay.peek() === state) delayedBay.value = null;
    if (now) putBay({ ...state, monitor: now.monitor });
  };
  putBay({ ...before, monitor });
  if (id === bayId.peek()) delayedBay.value = state;
  delayUpdate(topic(id), { bay: id, shotId, afterMs: 0, show: () => tell(state) });
  delayUpdate(topic(id), { bay: id, shotId, afterMs: SEEN_MS, show: moveOn });
}
