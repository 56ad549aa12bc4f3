// The venue's games, as far as this display has seen them played.
import { computed, signal } from '@preact/signals';
import type { Game } from '../model/course';
import { departures } from './customer-signal';
import { delayUpdate, release } from './delayed-updates';
import { bay } from './server-state';

/** How long a ball is seen at rest before its score is shown. */
const SEEN_MS = 400;

/** The games that are up, the oldest first. */
export const games = signal<readonly Game[]>([]);

/** The game that the bay on show is playing. */
export const game = computed(() => games.value.find(({ id }) => id === bay.value?.game) ?? null);

/** The games that the bay was out of when its last customer left. The wall keeps them, and the bay's screens do not. */
const leftBehind = signal<number[]>([]);
departures.subscribe(() => (leftBehind.value = games.peek().flatMap(({ id }) => (id === bay.peek()?.game ? [] : id))));

/** The game that the bay on show is playing, or else its last finished game for as long as that is up. */
export const boardGame = computed(() => {
  const state = bay.value;
  if (!state || state.round || state.drill) return null;
  const over = games.value.filter(({ finished, bays }) => finished && bays.includes(state.id));
  return game.value ?? over.filter(({ id }) => !leftBehind.value.includes(id)).at(-1) ?? null;
});

/** The bay's game as the server last sent it, while that is kept off the screen until its ball has stopped. */
const delayedGame = signal<Game | null>(null);
/** The bay's game as the server has it now. Undo is about this one, even while the screen is a shot behind. */
export const newestGame = computed(() => (delayedGame.value?.id === game.value?.id ? delayedGame.value : game.value));

/** Takes the games that are up when a connection begins. */
export function resetGames(all: Game[]): void {
  delayedGame.value = null;
  games.value = all;
}

const topic = (id: number) => `game ${id}`;
const others = (id: number) => games.peek().filter((other) => other.id !== id);

export function receiveGame(update: Game): void {
  const seen = games.peek().find(({ id }) => id === update.id)?.last?.shot_id;
  if (update.id === bay.peek()?.game) delayedGame.value = update;
  delayUpdate(topic(update.id), {
    bay: update.last?.bay ?? '',
    shotId: update.last && update.last.shot_id !== seen ? update.last.shot_id : null,
    afterMs: SEEN_MS,
    show() {
      if (delayedGame.peek() === update) delayedGame.value = null;
      games.value = [...others(update.id), update].sort((a, b) => a.id - b.id);
    },
  });
}

export function forgetGame(id: number): void {
  release(topic(id));
  games.value = others(id);
}
