import { useState } from 'preact/hooks';
import { clockWords, LONGEST_BOOKING_MINUTES, minutesWords, type Booking } from '../../model/bookings';
import { drillProgressWords, isUnderWay } from '../../model/drills';
import { bayTitle } from '../../model/format';
import { progressWords } from '../../model/formats';
import { playsHere } from '../../model/round-bays';
import { endBooking, extendBooking, isBookingBusy, startBooking } from '../../state/booking-commands';
import type { KnownBay } from '../../state/server-state';
import { firstTap } from '../controls/double-tap';
import { Icon } from '../controls/icon';
import { TypedStepper } from '../controls/typed-stepper';
import { openBayPlayer } from '../players/bay-player';
import { Question } from '../settings/question';
import { Light } from '../status/light';
import { TimeLeft } from '../status/time-left';
import { openBayLinks } from './bay-links';

const STEP_MINUTES = 15;
const USUAL_MINUTES = 60;

function Minutes({ label, value, onChange }: { label: string; value: number; onChange: (minutes: number) => void }) {
  return (
    <TypedStepper
      label={label}
      unit="min"
      value={value}
      min={1}
      max={LONGEST_BOOKING_MINUTES}
      step={STEP_MINUTES}
      onChange={onChange}
    />
  );
}

function FreeBay({ state }: { state: KnownBay }) {
  const [minutes, setMinutes] = useState(USUAL_MINUTES);
  return (
    <>
      <div class="occupancy">
        <p class="free">Not booked</p>
      </div>
      <div class="booking-controls">
        <Minutes label="Book for" value={minutes} onChange={setMinutes} />
        <button
          class="primary"
          aria-disabled={isBookingBusy(state)}
          onClick={firstTap(() => startBooking(state, minutes))}
        >
          Start {minutesWords(minutes)}
        </button>
      </div>
    </>
  );
}

function BookedBay({ state, booking }: { state: KnownBay; booking: Booking }) {
  const [minutes, setMinutes] = useState(STEP_MINUTES);
  const [asking, setAsking] = useState(false);
  return (
    <>
      <div class="occupancy">
        <div>
          <TimeLeft booking={booking} />
          <p class="hint">Until {clockWords(booking.ends)}</p>
        </div>
        <button onClick={() => setAsking(true)}>End</button>
      </div>
      <div class="booking-controls">
        <Minutes label="Extend by" value={minutes} onChange={setMinutes} />
        <button aria-disabled={isBookingBusy(state)} onClick={firstTap(() => extendBooking(state, booking, minutes))}>
          Add {minutesWords(minutes)}
        </button>
      </div>
      {asking && (
        <Question
          title={`End the booking of ${bayTitle(state)}?`}
          action="End the booking"
          onYes={() => endBooking(state)}
          onClose={() => setAsking(false)}
        >
          The customer’s phone loses control, and the bay goes back to the venue’s defaults.
          {state.round?.finished === false && !state.round.practice && ' Its round is saved, and can be resumed.'}
          {isUnderWay(state.drill) && ' Its drill stops, and the shots so far are kept.'}
        </Question>
      )}
    </>
  );
}

/** A bay at the front desk. */
export function DeskBay({ state }: { state: KnownBay }) {
  const { id, booking, customer, round, drill, player, monitor } = state;
  const names = round?.players.filter((one) => playsHere(round, one)).map(({ name }) => name) ?? [player];
  const progress = (drill && drillProgressWords(drill)) ?? (round && progressWords(round, true));
  return (
    <section class="card desk-bay" aria-label={bayTitle(state)} data-booked={booking !== null}>
      <header>
        <h2>
          <bdi>{bayTitle(state)}</bdi>
        </h2>
        <Light monitor={monitor} />
      </header>
      <p class="hint doing">
        <bdi>{names.join(', ') || 'No player'}</bdi>
        {progress && <span> · {progress}</span>}
      </p>
      {/* A question about one customer must not stay up for the next. */}
      {booking ? <BookedBay key={customer} state={state} booking={booking} /> : <FreeBay state={state} />}
      <footer>
        <button onClick={() => openBayPlayer(id)}>
          <Icon name="players" />
          Player
        </button>
        <button onClick={() => openBayLinks(id)}>
          <Icon name="external" />
          Links
        </button>
      </footer>
    </section>
  );
}
