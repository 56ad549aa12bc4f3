import { msLeft, timeLeftWords, urgencyOf, type Booking } from '../../model/bookings';
import { tickingNow } from '../../state/clock';
import { Icon } from '../controls/icon';

/** What is left of a bay's booking, if it has one. */
export function TimeLeft({ booking }: { booking: Booking | null | undefined }) {
  if (!booking) return null;
  const ms = msLeft(booking, tickingNow());
  const urgency = urgencyOf(ms);
  return (
    <p class="time-left" role="timer" aria-label="Time left" data-urgency={urgency}>
      <Icon name={urgency === 'none' ? 'clock' : 'warning'} />
      <b>{timeLeftWords(ms)}</b> left
    </p>
  );
}
