// Shots whose numbers the server doubts, for as long as a display offers to strike them out.
import { computed, signal } from '@preact/signals';
import { historyApi } from '../client/history';
import type { Strike, Summary } from '../model/wire';
import { notify, notifyFailure } from './notice';
import { markNotAStroke } from './play-commands';
import { seesShot } from './privacy';
import { newestRound } from './round';
import { bayId, shots } from './server-state';

export interface Suspect {
  shot_id: number;
  bay: string;
  reason: string;
  struckOut?: boolean;
  /** The id of the game that the shot was played in, if any. */
  game?: number;
}

/** The oldest first. A bay's next shot clears its own, so it has at most the shot on show and a ghost before that. */
export const suspects = signal<Suspect[]>([]);

/** The mark that was last dismissed on this display, which a round's own `suspect` must not bring back. */
const dismissedId = signal<number | null>(null);

export function dismissSuspect(id: number): void {
  if (id === newestRound.value?.suspect?.shot_id) dismissedId.value = id;
  suspects.value = suspects.value.filter(({ shot_id }) => shot_id !== id);
}

const gameOf = (strike: Strike | undefined) => (strike?.activity?.kind === 'game' ? strike.activity.id : undefined);

export function addSuspect({ shot_id, bay, reason }: Suspect): void {
  const { strike, previous } = shots.value.get(bay) ?? {};
  const game = gameOf([strike, previous].find((known) => known?.shot_id === shot_id));
  suspects.value = [...suspects.value.filter((other) => other.shot_id !== shot_id), { shot_id, bay, reason, game }];
}

/** The marks of the bay on show. A round's suspect stroke stays among them for as long as it can be taken back. */
export const suspectsOnShow = computed((): Suspect[] => {
  const here = suspects.value.filter(({ bay }) => bay === bayId.value);
  const { suspect, bay = '' } = newestRound.value ?? {};
  const listed = (id: number) => id === dismissedId.value || here.some(({ shot_id }) => shot_id === id);
  return suspect && !listed(suspect.shot_id) ? [{ ...suspect, bay }, ...here] : here;
});

export function forgetSuspects(bay: string): void {
  suspects.value = suspects.value.filter((suspect) => suspect.bay !== bay);
}

function settle({ shot_id, excluded }: { shot_id: number; excluded: boolean }): void {
  suspects.value = suspects.value.map((one) => (one.shot_id === shot_id ? { ...one, struckOut: excluded } : one));
}

/**
 * Marks the suspect last shots when a page connects. Only the history knows whether a shot has been struck out already.
 */
export function recallSuspects(lastShots: Summary[]): void {
  suspects.value = lastShots.flatMap((last) =>
    last.suspect ? { shot_id: last.shot_id, bay: last.bay, reason: last.suspect, game: gameOf(last) } : [],
  );
  for (const last of lastShots)
    if (last.suspect && seesShot(last)) historyApi.shot(last.shot_id).then(settle, () => undefined);
}

/** Leaves a shot out of the history's figures, or with `excluded` false counts it again. */
export function strikeOut(suspect: Suspect, excluded: boolean): void {
  if (!suspects.value.some(({ shot_id }) => shot_id === suspect.shot_id)) suspects.value = [suspect, ...suspects.value];
  historyApi
    .change(suspect.shot_id, { excluded })
    .then(settle, notifyFailure(excluded ? 'Not struck out' : 'Not brought back'));
}

/** Takes a suspect shot out of the bay's round or game. What was no stroke counts in no figure either. */
export function takeBackSuspect({ shot_id }: Suspect): void {
  markNotAStroke(shot_id, () => {
    dismissSuspect(shot_id);
    notify('Not a stroke', 'That shot no longer counts.', 'done');
    historyApi.change(shot_id, { excluded: true }).catch(notifyFailure('Not struck out'));
  });
}
