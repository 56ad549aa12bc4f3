import { useEffect } from 'preact/hooks';
import { Icon } from '../components/controls/icon';
import { Dialogs } from '../components/dialogs/dialogs';
import { EventList, NoEvents, PlaceLink } from '../components/events/event-list';
import { EventPage } from '../components/events/event-page';
import { SeasonPage } from '../components/events/season-page';
import { ViewHeader } from '../components/layout/view-header';
import { events, openEvents } from '../state/events';
import { eventsPlace, followEventsPlace } from '../state/events-address';

/** Events with their leaderboards, and seasons with their standings. */
export function EventsView() {
  useEffect(followEventsPlace, []);
  const { event, season } = eventsPlace.value;
  const asked = event !== undefined || season !== undefined;
  const shownEvent = asked ? event : (openEvents.value[0] ?? events.value?.[0])?.id;
  return (
    <main class="venue-view">
      <ViewHeader title="Events" venue />
      {events.value?.length === 0 && !asked ? (
        <NoEvents />
      ) : (
        <div class="events" data-asked={asked}>
          <EventList shown={{ event: shownEvent, season }} />
          <div class="events-page">
            <PlaceLink place={{}} class="button all-events">
              <Icon name="previous" />
              All events
            </PlaceLink>
            {shownEvent !== undefined && <EventPage key={shownEvent} id={shownEvent} />}
            {season !== undefined && <SeasonPage key={season} name={season} />}
          </div>
        </div>
      )}
      <Dialogs />
    </main>
  );
}
