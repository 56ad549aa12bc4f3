import { computed, effect } from '@preact/signals';
import { MINUTE_MS, msLeft, urgencyOf } from '../model/bookings';
import { counted } from '../model/format';
import { tickingNow } from './clock';
import { dismissNotice, notice, notify } from './notice';
import { bay } from './server-state';

const ADVICE = 'The desk can extend your booking.';

const left = computed(() => (bay.value?.booking ? msLeft(bay.value.booking, tickingNow()) : Infinity));
const urgency = computed(() => urgencyOf(left.value));

/** Warns once in the last five minutes of the bay's booking, and once in the last one. */
export function warnBeforeBookingEnds(): void {
  effect(() => {
    if (urgency.value !== 'none') notify(`${counted(Math.ceil(left.peek() / MINUTE_MS) || 1, 'minute')} left`, ADVICE);
    else if (notice.peek()?.text === ADVICE) dismissNotice();
  });
}
