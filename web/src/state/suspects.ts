// Shots whose numbers the server doubts, for as long as a display offers to strike them out.
import { signal } from '@preact/signals';
import { historyApi } from '../client/history';
import type { Summary } from '../model/wire';
import { notifyFailure } from './notice';

export interface Suspect {
  shot_id: number;
  bay: string;
  reason: string;
  struckOut?: boolean;
}

/** The oldest first. A bay's next shot clears its own, so it has at most the shot on show and a ghost before that. */
export const suspects = signal<Suspect[]>([]);

export function dismissSuspect(id: number): void {
  suspects.value = suspects.value.filter(({ shot_id }) => shot_id !== id);
}

export function addSuspect(suspect: Suspect): void {
  dismissSuspect(suspect.shot_id);
  suspects.value = [...suspects.value, suspect];
}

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
  suspects.value = lastShots.flatMap(({ shot_id, bay, suspect }) => (suspect ? { shot_id, bay, reason: suspect } : []));
  for (const { shot_id } of suspects.value) historyApi.shot(shot_id).then(settle, () => undefined);
}

export function strikeOut(id: number, excluded: boolean): void {
  historyApi.change(id, { excluded }).then(settle, notifyFailure(excluded ? 'Not struck out' : 'Not brought back'));
}
