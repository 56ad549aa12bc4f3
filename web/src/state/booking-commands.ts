// What the desk can ask of a bay. Its new state comes by the stream.
import { bookingsApi } from '../client/bookings';
import { clockWords, MINUTE_MS, minutesWords, type Booking } from '../model/bookings';
import { bayTitle } from '../model/format';
import { notify, notifyFailure, notifyUndoable } from './notice';
import { isBlocked, runOnce } from './repeat-guard';
import { bays, type KnownBay } from './server-state';

/** A bay's commands share one name, since the first tap of a double one puts another button under the finger. */
function once(bay: KnownBay, failure: string, run: () => Promise<void>): void {
  runOnce(`booking ${bay.id}`, () => run().catch(notifyFailure(failure)));
}

/** Whether a start or an extension would be ignored for now. */
export const isBookingBusy = (bay: KnownBay): boolean => isBlocked(`booking ${bay.id}`);

export function startBooking(bay: KnownBay, minutes: number): void {
  once(bay, 'Booking not started', async () => {
    await bookingsApi.start(bay.id, minutes);
    notify(`${bayTitle(bay)} is booked`, `It has ${minutesWords(minutes)}.`, 'done');
  });
}

/** Sends the new end, so two desks that extend the same booking at once add the time only once. */
export function extendBooking(bay: KnownBay, booking: Booking, minutes: number): void {
  const ends = new Date(Date.parse(booking.ends) + minutes * MINUTE_MS).toISOString();
  once(bay, 'Booking not extended', async () => {
    const extended = (await bookingsApi.moveEnd(bay.id, ends)).booking;
    notifyUndoable(`${bayTitle(bay)} is extended`, `It now ends at ${clockWords(ends)}.`, async () => {
      if (bays.value.get(bay.id)?.booking?.ends !== extended?.ends) throw new Error('The booking has changed since.');
      await bookingsApi.moveEnd(bay.id, booking.ends);
    });
  });
}

export function endBooking(bay: KnownBay): void {
  runOnce(`end booking ${bay.id}`, () =>
    bookingsApi
      .end(bay.id)
      .then(
        () => notify(`${bayTitle(bay)} is free`, 'Its booking has ended.', 'done'),
        notifyFailure('Booking not ended'),
      ),
  );
}
