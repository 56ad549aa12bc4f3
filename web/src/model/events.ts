// Events and seasons: their types, and how they are put in words.
import { counted, momentWords, sentence } from './format';
import type { BodyOf, Schemas } from './schema';

export type GolfEvent = Schemas['Event'];
export type EventPlan = Schemas['EventPlan'];
export type EventChange = BodyOf<'changeEvent'>;
export type Season = Schemas['Season'];
type Format = GolfEvent['format'];

export const LONGEST_TITLE = 128;

/** A field cannot play a match or skins, since those are between the players of one round. */
export const EVENT_FORMATS: Format[] = ['stroke', 'stableford', 'scramble', 'best_ball', 'foursomes'];

export const hasTeams = (format: Format): boolean => ['scramble', 'best_ball', 'foursomes'].includes(format);

/** The team, from 1, that the server would give the player at `index` of `count`. */
export const usualTeam = (format: Format, index: number, count: number): number =>
  format === 'scramble' && count <= 4 ? 1 : Math.floor(index / 2) + 1;

export const formatName = (format: Format): string =>
  sentence(format === 'stroke' || format === 'match' ? `${format} play` : format);

/** "Stableford, net". */
export const scoringWords = (format: Format, net: boolean): string => `${formatName(format)}, ${net ? 'net' : 'gross'}`;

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
