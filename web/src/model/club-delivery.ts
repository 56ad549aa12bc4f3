// What the club did at impact, in a golfer's words. The server's angles are positive to the right for either hand.
import { clubKey, type NamedClub } from './clubs';
import { fixed } from './format';
import type { Spot, Stats } from './history';
import type { Schemas } from './schema';
import type { Hand, Place } from './wire';

export type FaceAndPath = Schemas['FaceAndPath'];

/** The words for an angle to the left, and for one to the right. */
type Sides = [left: string, right: string];

const forHand = ([left, right]: Sides, hand: Hand): Sides => (hand === 'LH' ? [right, left] : [left, right]);

export const faceSides = (hand: Hand): Sides => forHand(['closed', 'open'], hand);
export const pathSides = (hand: Hand): Sides => forHand(['out-to-in', 'in-to-out'], hand);
export const curveSides = (hand: Hand): Sides => forHand(['draw', 'fade'], hand);

/** "2.1° open", or the word `neither` for what rounds to nothing. */
export function angleWords(degrees: number, [left, right]: Sides, neither: string): string {
  const digits = fixed(Math.abs(degrees), 1);
  return Number(digits) === 0 ? neither : `${digits}° ${degrees < 0 ? left : right}`;
}

/** The shots that are in the figures. */
export const countedSpots = ({ shots, mishits_left_out }: Stats): Spot[] =>
  shots.filter((spot) => spot.left_out === null && !spot.excluded && !(spot.mishit && mishits_left_out));

export interface Deliveries {
  /** That of the club's latest shot. Shots hit with the other hand are left out, since their words differ. */
  hand: Hand;
  measured: FaceAndPath[];
  estimated: FaceAndPath[];
  impacts: Place[];
}

export function deliveriesOf(stats: Stats, club: NamedClub): Deliveries {
  const ofClub = countedSpots(stats).filter((spot) => clubKey(spot) === clubKey(club));
  const hand = ofClub[0]?.hand ?? 'RH';
  const spots = ofClub.filter((spot) => (spot.hand ?? 'RH') === hand);
  const all = spots.flatMap((spot) => spot.face_and_path ?? []);
  return {
    hand,
    measured: all.filter(({ estimated }) => !estimated),
    estimated: all.filter(({ estimated }) => estimated),
    impacts: spots.flatMap(({ impact }) => (impact ? [impact] : [])),
  };
}

export const meanOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The average of shots that are all measured, or all estimated. */
export const typicalOf = (shots: FaceAndPath[]): FaceAndPath => ({
  face_deg: meanOf(shots.map(({ face_deg }) => face_deg)),
  path_deg: meanOf(shots.map(({ path_deg }) => path_deg)),
  estimated: shots.some(({ estimated }) => estimated),
});

export const mostHitClub = <Club extends { count: number }>(clubs: Club[]): Club | undefined =>
  [...clubs].sort((a, b) => b.count - a.count)[0];
