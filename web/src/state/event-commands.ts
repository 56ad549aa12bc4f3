// What the desk can ask of events. Their new state comes by the stream.
import { signal } from '@preact/signals';
import { eventsApi } from '../client/events';
import { playApi } from '../client/play';
import type { EventChange, EventPlan, GolfEvent } from '../model/events';
import { showInEvents } from './events-address';
import { notify, notifyFailure, notifyUndoable } from './notice';
import { runOnce } from './repeat-guard';
import { dialog } from './screen';

/** The event that the dialog changes, as it was when that opened. It is null while the dialog makes a new one. */
export const editedEvent = signal<GolfEvent | null>(null);

export function openEventForm(event: GolfEvent | null): void {
  editedEvent.value = event;
  dialog.value = 'event';
}

/** The dialog closes only on success, so that nothing typed is lost to a refusal. */
function save(send: () => Promise<GolfEvent>, done: string): void {
  runOnce('save event', () =>
    send().then(({ id, name }) => {
      dialog.value = null;
      showInEvents({ event: id });
      notify(done, name, 'done');
    }, notifyFailure('Event not saved')),
  );
}

export const addEvent = (plan: EventPlan): void => save(() => eventsApi.add(plan), 'Event made');

export const changeEvent = (id: number, change: EventChange): void =>
  save(() => eventsApi.change(id, change), 'Event changed');

/** Cancelling and bringing back share a name, since one button takes the other's place. */
export function cancelEvent({ id, name }: GolfEvent): void {
  const undo = () => eventsApi.change(id, { cancelled: false });
  runOnce('cancel event', () =>
    eventsApi
      .cancel(id)
      .then(() => notifyUndoable('Event cancelled', name, undo), notifyFailure('Event not cancelled')),
  );
}

export function bringBackEvent({ id, name }: GolfEvent): void {
  runOnce('cancel event', () =>
    eventsApi
      .change(id, { cancelled: false })
      .then(() => notify('Event brought back', name, 'done'), notifyFailure('Event not brought back')),
  );
}

/** Takes a round out of its event, with everyone on its card. */
export function withdrawCard(round: number): void {
  runOnce('withdraw', () =>
    playApi.changeStoredRound(round, { action: 'withdraw' }).then(({ players, revision }) => {
      // With the revision, Undo is refused once it would take back a later stroke instead.
      const undo = () => playApi.changeStoredRound(round, { action: 'undo', revision });
      notifyUndoable('Card withdrawn', players.map(({ name }) => name).join(', '), undo);
    }, notifyFailure('Card not withdrawn')),
  );
}
