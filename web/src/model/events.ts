// Events and seasons: their types, and how they are put in words.
import type { Format } from './course';
import { counted, momentWords, sentence } from './format';
import { FORMATS } from './formats';
import type { BodyOf, Schemas } from './schema';

export type GolfEvent = Schemas['Event'];
export type EventPlan = Schemas['EventPlan'];
export type EventChange = BodyOf<'changeEvent'>;
export type Season = Schemas['Season'];

export const LONGEST_TITLE = 128;

/** A field cannot play a match or skins, since those are between the players of one round. */
export const EVENT_FORMATS: Format[] = ['stroke', 'stableford', 'scramble', 'best_ball', 'foursomes'];

/** "Stableford, net". */
export const scoringWords = (format: Format, net: boolean): string =>
  `${FORMATS[format].name}, ${net ? 'net' : 'gross'}`;

/** "Heron Marsh · 9 holes · Stableford, net · White tee". */
export function eventTerms({ course_name, holes, format, net, tee }: GolfEvent): string {
  const parts = [course_name, counted(holes.length, 'hole'), scoringWords(format, net), tee && `${sentence(tee)} tee`];
  return parts.filter(Boolean).join(' · ');
}

/** The date that matters now, in the viewer's time zone. */
export function statusWords({ status, opens, closes }: GolfEvent): string {
  return {
    upcoming: `Opens ${momentWords(opens)}`,
    open: `Open until ${momentWords(closes)}`,
    closed: `Closed ${momentWords(closes)}`,
    cancelled: 'Cancelled',
  }[status];
}

export const seasonsOf = (events: readonly GolfEvent[]): string[] =>
  [...new Set(events.map(({ season }) => season))].filter(Boolean);

/** Ties share points, so they need not be whole. */
export const pointsWords = (points: number): string => String(Math.round(100 * points) / 100);
