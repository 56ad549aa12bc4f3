// The venue's events.
import { computed, effect, signal } from '@preact/signals';
import { eventsApi } from '../client/events';
import { CLOCK_MARGIN_MS, serverNow } from '../client/server-clock';
import type { GolfEvent } from '../model/events';
import { reasonOf } from './notice';
import { connection, connectionCount, eventsChanges } from './server-state';

const RETRY_MS = 5000;
/** A timer cannot wait for weeks. */
const LONGEST_WAIT_MS = 86_400_000;

let stopFollowing: (() => void) | undefined;

/** The newest first, or undefined until they have come. They are kept up to date only while something shows them. */
export const events = signal<readonly GolfEvent[] | undefined>(undefined, {
  watched: () => void (stopFollowing = effect(load)),
  unwatched: () => stopFollowing?.(),
});
export const eventsFailure = signal<string | null>(null);

/** Those that can be entered now, the first to close first. */
export const openEvents = computed(() =>
  (events.value ?? []).filter(({ status }) => status === 'open').sort((a, b) => a.closes.localeCompare(b.closes)),
);

/** How long it is until an event next opens or closes, of which the stream says nothing. */
function msToNextDate(all: GolfEvent[]): number {
  const waits = all
    .filter(({ status }) => status === 'upcoming' || status === 'open')
    .map(({ status, opens, closes }) => Date.parse(status === 'open' ? closes : opens) - serverNow());
  return Math.max(0, Math.min(LONGEST_WAIT_MS, ...waits)) + CLOCK_MARGIN_MS;
}

function load(): (() => void) | undefined {
  void [eventsChanges.value, connectionCount.value];
  if (connection.value !== 'online') return;
  let wanted = true;
  let timer: number | undefined;
  const loadAgainIn = (ms: number) => (timer = setTimeout(() => eventsChanges.value++, ms));
  eventsApi.list().then(
    (answer) => {
      if (!wanted) return;
      events.value = answer.events;
      eventsFailure.value = null;
      loadAgainIn(msToNextDate(answer.events));
    },
    (error: unknown) => {
      if (!wanted) return;
      eventsFailure.value = reasonOf(error);
      loadAgainIn(RETRY_MS);
    },
  );
  return () => {
    wanted = false;
    clearTimeout(timer);
  };
}
