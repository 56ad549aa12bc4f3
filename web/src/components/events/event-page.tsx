import { eventPath } from '../../client/events';
import { eventTerms, statusWords, type GolfEvent } from '../../model/events';
import { counted, inWords, measure, momentWords } from '../../model/format';
import type { Entry } from '../../model/leaderboard';
import { groundUnit, type Units } from '../../model/units';
import { bringBackEvent, cancelEvent, openEventForm, withdrawCard } from '../../state/event-commands';
import { useLeaderboard } from '../../state/leaderboards';
import { units } from '../../state/preferences';
import { controlsVenue } from '../../state/server-state';
import { firstTap } from '../controls/double-tap';
import { Icon } from '../controls/icon';
import { PrintAndCsv } from '../print/print-and-csv';
import { EntryTable } from './entry-table';
import { PlaceLink } from './event-list';

function rulesWords({ rules }: GolfEvent, shown: Units): string {
  const gimmeUnit = groundUnit(shown, true);
  const parts = [
    rules.gimme_m > 0 ? `Gimme ${inWords(measure(rules.gimme_m, gimmeUnit, gimmeUnit === 'ft' ? 0 : 1))}` : 'No gimme',
    rules.auto_putt && 'Automatic putting',
    rules.mulligans > 0 ? counted(rules.mulligans, 'mulligan') : 'No mulligans',
    `Worst score par + ${rules.max_over_par}`,
    rules.max_wind_mps > 0 && `Wind up to ${inWords(measure(rules.max_wind_mps, shown.speed, 0))}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

function DeskButtons({ event }: { event: GolfEvent }) {
  if (event.status === 'cancelled')
    return <button onClick={firstTap(() => bringBackEvent(event))}>Bring it back</button>;
  return (
    <>
      <button onClick={() => openEventForm(event)}>
        <Icon name="edit" />
        Change
      </button>
      <button onClick={firstTap(() => cancelEvent(event))}>Cancel the event</button>
    </>
  );
}

const withdrawButton = ({ round, side }: Entry) => (
  <button class="quiet" aria-label={`Withdraw the card of ${side.name}`} onClick={firstTap(() => withdrawCard(round))}>
    <Icon name="close" />
    <span>Withdraw</span>
  </button>
);

/** An event's terms and its live leaderboard. */
export function EventPage({ id }: { id: number }) {
  const { board, failure } = useLeaderboard(id);
  if (failure) return <p class="card failure">Leaderboard not loaded: {failure}</p>;
  if (!board) return null;
  const { event, entries } = board;
  const dates = `${momentWords(event.opens)} to ${momentWords(event.closes)}`;
  return (
    <section class="card results-page" aria-label={event.name}>
      <header>
        <h2>
          <bdi>{event.name}</bdi>
        </h2>
        <p data-status={event.status}>{statusWords(event)}</p>
      </header>
      <p>
        <bdi>{eventTerms(event)}</bdi>
        {event.season && (
          <>
            {' · '}
            <PlaceLink place={{ season: event.season }}>
              <bdi>{event.season}</bdi>
            </PlaceLink>
          </>
        )}
      </p>
      <p class="hint">{rulesWords(event, units.value)}</p>
      <div class="row">
        <PrintAndCsv title={event.name} lines={[eventTerms(event), event.season, dates]} path={eventPath(id)}>
          <EntryTable event={event} entries={entries} />
        </PrintAndCsv>
        {controlsVenue.value && <DeskButtons event={event} />}
      </div>
      {entries.length > 0 ? (
        <EntryTable event={event} entries={entries} action={controlsVenue.value ? withdrawButton : undefined} />
      ) : (
        <p class="hint">Nobody has entered. While it is open, press Play in any bay, and then Event.</p>
      )}
    </section>
  );
}
