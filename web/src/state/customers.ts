// Notices when a bay's booking has ended, and takes its customer off the screens.
import { batch } from '@preact/signals';
import { api } from '../client/api';
import { bookingEndedBetween, type Occupancy } from '../model/bookings';
import { askedBay, inBayView, onOverlay } from './address';
import { departures } from './customer-signal';
import { notify } from './notice';
import { rangeLink } from './range-link';
import { showCard } from './scorecard';
import { dialog, wipes } from './screen';
import { bayId, forgetRefusal, forgetShot, server } from './server-state';
import { forgetSuspects } from './suspects';

/** Each bay as the stream last told of it. This outlasts a lost connection, and never waits for a ball to stop. */
const lastSeen = new Map<string, Occupancy>();

function resetThisScreen(): void {
  departures.value++;
  wipes.value++;
  dialog.value = null;
  showCard(false);
  if (!onOverlay) notify('The booking has ended', 'Thank you for playing.', 'done');
}

/** Whether a bay's own screen has been left on its customer's history or profile. */
function showsRecordsIn(id: string): boolean {
  const opened = ['/history', '/players', '/practice', '/compare', '/report'].includes(location.pathname);
  return opened && (askedBay ?? server.value?.access.bay) === id;
}

/** Goes back to the range, unless this is the customer's own phone, which is about to say that its token has stopped. */
async function leaveRecords(id: string): Promise<void> {
  const tokenBay = server.value?.access.bay;
  const info = await api.server().catch(() => undefined);
  if (!info || info.access.bay === tokenBay) location.replace(rangeLink(id));
}

/** Takes a bay's state, and tells whether a booking has ended since the one before. */
export function followCustomer(id: string, { booking, customer }: Occupancy): boolean {
  const before = lastSeen.get(id);
  lastSeen.set(id, { booking, customer });
  if (!before || !bookingEndedBetween(before, { booking, customer })) return false;
  if (inBayView && id === bayId.value) batch(resetThisScreen);
  else if (showsRecordsIn(id)) void leaveRecords(id);
  return true;
}

export function forgetLastShot(id: string): void {
  forgetShot(id);
  forgetRefusal(id);
  forgetSuspects(id);
}
