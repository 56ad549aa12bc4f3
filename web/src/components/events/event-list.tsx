import type { ComponentChildren } from 'preact';
import { eventTerms, seasonsOf, statusWords, type GolfEvent } from '../../model/events';
import { counted } from '../../model/format';
import { openEventForm } from '../../state/event-commands';
import { events, eventsFailure } from '../../state/events';
import { eventsLink, showInEvents, type EventsPlace } from '../../state/events-address';
import { controlsVenue } from '../../state/server-state';
import { Icon } from '../controls/icon';

interface LinkProps {
  place: EventsPlace;
  current?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A link within the Events view, which it follows without loading the page again. */
export function PlaceLink({ place, current, class: className, children }: LinkProps) {
  const follow = (click: MouseEvent) => {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    showInEvents(place);
  };
  return (
    <a class={className} href={eventsLink(place)} aria-current={current} onClick={follow}>
      {children}
    </a>
  );
}

export function EventSummary({ event }: { event: GolfEvent }) {
  return (
    <>
      <b>
        <bdi>{event.name}</bdi>
      </b>
      <span>
        <bdi>{eventTerms(event)}</bdi>
      </span>
      <small data-status={event.status}>{statusWords(event)}</small>
    </>
  );
}

function NewEventButton() {
  if (!controlsVenue.value) return null;
  return (
    <button class="primary" onClick={() => openEventForm(null)}>
      <Icon name="plus" />
      New event
    </button>
  );
}

export function NoEvents() {
  return (
    <section class="card empty">
      <Icon name="trophy" />
      <h2>No events yet</h2>
      <p>
        An event fixes a course, a format and dates, and people play it once, in any bay.
        {!controlsVenue.value && ' Making one needs control of every bay.'}
      </p>
      <NewEventButton />
    </section>
  );
}

const STATUS_ORDER: GolfEvent['status'][] = ['open', 'upcoming', 'closed'];

export function EventList({ shown }: { shown: EventsPlace }) {
  const all = events.value ?? [];
  const seasons = seasonsOf(all);
  const inOrder = STATUS_ORDER.flatMap((wanted) => all.filter(({ status }) => status === wanted));
  return (
    <nav class="event-list" aria-label="Events and seasons">
      <NewEventButton />
      {eventsFailure.value && <p class="failure">Events not loaded: {eventsFailure.value}</p>}
      {seasons.length > 0 && <h2 class="label">Seasons</h2>}
      {seasons.map((season) => (
        <PlaceLink key={season} place={{ season }} current={season === shown.season}>
          <b>
            <bdi>{season}</bdi>
          </b>
          <small>Standings of {counted(all.filter((event) => event.season === season).length, 'event')}</small>
        </PlaceLink>
      ))}
      {all.length > 0 && <h2 class="label">Events</h2>}
      {inOrder.map((event) => (
        <PlaceLink key={event.id} place={{ event: event.id }} current={event.id === shown.event}>
          <EventSummary event={event} />
        </PlaceLink>
      ))}
    </nav>
  );
}
