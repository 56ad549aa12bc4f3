// The event or the season that the Events view shows. The address holds it.
import { signal } from '@preact/signals';
import { viewLink } from './address';

export interface EventsPlace {
  event?: number;
  season?: string;
}

function placeInAddress(): EventsPlace {
  const asked = new URLSearchParams(location.search);
  const digits = asked.get('event') ?? '';
  return /^\d{1,15}$/.test(digits) ? { event: Number(digits) } : { season: asked.get('season') || undefined };
}

export const eventsPlace = signal(placeInAddress());

export function eventsLink({ event, season }: EventsPlace = {}): string {
  const link = new URL(viewLink('/events'), location.href);
  if (event !== undefined) link.searchParams.set('event', String(event));
  else if (season !== undefined) link.searchParams.set('season', season);
  return link.href;
}

export function showInEvents(place: EventsPlace): void {
  if (eventsLink(place) !== location.href) history.pushState(null, '', eventsLink(place));
  eventsPlace.value = place;
  scrollTo(0, 0);
}

/** Follows the browser's Back and Forward. Returns a cleanup function. */
export function followEventsPlace(): () => void {
  const follow = () => (eventsPlace.value = placeInAddress());
  addEventListener('popstate', follow);
  return () => removeEventListener('popstate', follow);
}
