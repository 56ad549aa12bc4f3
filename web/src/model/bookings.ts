// A booking's time in words, and when a bay's customer has left.
import type { Schemas } from './schema';
import type { BayState } from './wire';

export type Booking = Schemas['booking'];
export type Occupancy = Pick<BayState, 'booking' | 'customer'>;
/** A bay, and who had it, when something was made there. */
export type BayVisit = Occupancy & { bay: string };

export const MINUTE_MS = 60_000;
export const LONGEST_BOOKING_MINUTES = 1440;
const WARNING_MINUTES = 5;

export type Urgency = 'none' | 'soon' | 'last minute';

export const msLeft = ({ ends }: Booking, now: number): number => Math.max(0, Date.parse(ends) - now);

export function urgencyOf(ms: number): Urgency {
  if (ms <= MINUTE_MS) return 'last minute';
  return ms <= WARNING_MINUTES * MINUTE_MS ? 'soon' : 'none';
}

/** "45 min", "1 h", "1 h 30 min". */
export function minutesWords(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`].filter(Boolean).join(' ');
}

/** Whole minutes, and near the end "4:59". */
export function timeLeftWords(ms: number): string {
  // The server's clock is known only to a second, and a new booking of an hour must not read as 61 minutes.
  if (urgencyOf(ms) === 'none') return minutesWords(Math.ceil((ms - 2000) / MINUTE_MS));
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

export const clockWords = (iso: string): string => CLOCK.format(new Date(iso));

/** Whether a booking ended between two states of a bay, however many states were missed between them. */
export function bookingEndedBetween(before: Occupancy, after: Occupancy): boolean {
  const onlyStarted = !before.booking && after.booking !== null && after.customer === before.customer + 1;
  return after.customer !== before.customer && !onlyStarted;
}
