// Drills as the server sends them, and their words.
import { afterClub } from './answers';
import { clubKey, clubTitle } from './clubs';
import { across, fixed, inWords, measure, plain, type Figure } from './format';
import { gainedWords, GROUPS } from './gained';
import { lengthWords } from './round';
import type { BodyOf, Schemas } from './schema';
import { groundUnit, type Units } from './units';
import type { Range } from './wire';

export type Drill = Schemas['drill_state'];
export type DrillKind = Drill['kind'];
export type DrillPlan = BodyOf<'startDrill'>;
export type Station = Drill['stations'][number];
export type DrillShot = Station['shots'][number];

export const FAIRWAY_WIDTH_M = 32;

const CUP_RADIUS_M = 0.054;

export const DRILLS: Record<DrillKind, { name: string; rule: string; unit: Drill['unit'] }> = {
  bag_map: {
    name: 'Bag map',
    rule: 'Hit each club in turn, and get your gapping and yardage card.',
    unit: 'scatter_pct',
  },
  wedge_matrix: {
    name: 'Wedge matrix',
    rule: 'Measure half, three-quarter and full swings, for the caddie to use.',
    unit: 'scatter_pct',
  },
  distance_test: {
    name: 'Distance test',
    rule: 'Twenty shots at set and random pins, scored in strokes gained.',
    unit: 'strokes_gained',
  },
  putting_ladder: {
    name: 'Putting ladder',
    rule: 'Ten putts, out to long range and back. Only the pace counts.',
    unit: 'pace_error_pct',
  },
  short_putts: { name: 'Short putts', rule: 'Ten short putts that break both ways. Hole them.', unit: 'putts_holed' },
  weakest: {
    name: 'My weakest',
    rule: 'Ten shots like those that cost you most in your own rounds.',
    unit: 'strokes_gained',
  },
};
export const DRILL_KINDS = Object.keys(DRILLS) as DrillKind[];

export const SCORE_UNITS: Record<Drill['unit'], { name: string; meaning: string; lessIsBetter: boolean }> = {
  scatter_pct: {
    name: 'Scatter',
    meaning: 'Scatter is how far shots land from their middle, as a share of the carry. Less is better.',
    lessIsBetter: true,
  },
  strokes_gained: {
    name: 'Strokes gained',
    meaning: 'Strokes gained are against a tour player, who would score 0. More is better.',
    lessIsBetter: false,
  },
  pace_error_pct: {
    name: 'Pace error',
    meaning: 'Pace error is how far putts stop short or long, as a share of their length. Less is better.',
    lessIsBetter: true,
  },
  putts_holed: { name: 'Holed', meaning: 'Each putt that drops counts one.', lessIsBetter: false },
};

export const measuresClubs = (kind: DrillKind): boolean => kind === 'bag_map' || kind === 'wedge_matrix';

export const drillTitle = ({ kind, focus }: Pick<Drill, 'kind' | 'focus'>): string =>
  focus ? `${DRILLS[kind].name}: ${GROUPS[focus].toLowerCase()}` : DRILLS[kind].name;

/** "−1.24", "4.35%", "7". */
export function drillScoreWords(unit: Drill['unit'], score: number | null | undefined): string {
  if (unit === 'strokes_gained') return gainedWords(score ?? undefined, 2);
  return unit === 'putts_holed' ? fixed(score ?? undefined, 0) : inWords(plain(score ?? undefined, '%', 2));
}

export const stationInPlay = ({ stations, station }: Drill): Station | undefined =>
  station === null ? undefined : stations[station];

/** How many shots have been hit, and how many there will be. A station that was skipped counts only those that it had. */
export function shotCounts({ stations }: Drill): { hit: number; of: number } {
  const sum = (count: (station: Station) => number) => stations.reduce((total, each) => total + count(each), 0);
  return {
    hit: sum(({ shots }) => shots.length),
    of: sum(({ skipped, shots, wanted }) => (skipped ? shots.length : wanted)),
  };
}

export function lastDrillShot(drill: Drill | null | undefined): { station: Station; shot: DrillShot } | undefined {
  return drill?.stations.flatMap((station) => station.shots.map((shot) => ({ station, shot }))).at(-1);
}

/** Whether ending a drill now would cut it short. */
export const isUnderWay = (drill: Drill | null | undefined): drill is Drill => drill?.finished === false;

/** "Distance test · 4/20". */
export function drillProgressWords(drill: Drill): string {
  const { hit, of } = shotCounts(drill);
  return `${DRILLS[drill.kind].name} · ${drill.finished ? drillScoreWords(drill.unit, drill.score) : `${hit}/${of}`}`;
}

/** What Undo would take back. It has a `shotId` unless that is a skip. */
export function undoInDrill({ can_undo, stations }: Drill): { text: string; shotId?: number } | undefined {
  const last = stations.filter(({ skipped, shots }) => skipped || shots.length > 0).at(-1);
  if (!can_undo || !last) return undefined;
  return last.skipped ? { text: 'the skip' } : { text: 'the last shot', shotId: last.shots.at(-1)?.shot_id };
}

export function stationDistance({ aim, distance_m }: Station, units: Units): Figure {
  const unit = groundUnit(units, aim === 'cup');
  return measure(distance_m ?? undefined, unit, aim === 'cup' && unit === 'm' ? 1 : 0);
}

/** "Sand wedge, half swing", or "120 yd". */
export function stationWords(station: Station, units: Units): string {
  if (station.aim !== 'none') return inWords(stationDistance(station, units));
  return clubTitle(station) + afterClub(station.swing);
}

/** Where a shot ended, such as "12 ft from the pin" or "2.1 ft short". */
export function drillShotWords({ aim, distance_m }: Station, shot: DrillShot, units: Units): string {
  const offline = (metres: number) => {
    const figure = across(metres, units.distance);
    return figure.side ? inWords(figure) : 'on line';
  };
  const near = (metres: number, decimals: number) => inWords(measure(metres, groundUnit(units, true), decimals));
  if (shot.holed) return 'Holed';
  if (aim === 'none') return `Carry ${lengthWords(shot.carry_m, units)}, ${offline(shot.offline_m)}`;
  if (aim === 'fairway') {
    const hit = Math.abs(shot.rest[1]) <= FAIRWAY_WIDTH_M / 2;
    return `${lengthWords(shot.total_m, units)}, ${hit ? 'fairway' : `missed ${shot.rest[1] < 0 ? 'left' : 'right'}`}`;
  }
  const [leftM, pastM] = [shot.left_m ?? 0, shot.total_m - (distance_m ?? 0)];
  if (aim === 'cup') {
    const side = Math.abs(shot.rest[1]) > CUP_RADIUS_M ? ` ${shot.rest[1] < 0 ? 'left' : 'right'}` : '';
    const pace =
      Math.abs(pastM) > CUP_RADIUS_M ? `${near(Math.abs(pastM), 1)} ${pastM < 0 ? 'short' : 'long'}` : 'hole high';
    return `Missed${side}, ${pace}`;
  }
  return `${leftM < 20 ? near(leftM, units.distance === 'm' ? 1 : 0) : lengthWords(leftM, units)} from the pin`;
}

/** Whether two drills of one kind had the same focus and the same clubs, so that their scores compare. */
export function isComparable(a: Drill, b: Drill): boolean {
  const clubs = ({ stations }: Drill) => JSON.stringify([...new Set(stations.map(clubKey))].sort());
  return a.focus === b.focus && clubs(a) === clubs(b);
}

/** The plan that plays a drill again, with the same clubs and as many shots. */
export function planOf({ kind, player, stations }: Drill): DrillPlan {
  if (!measuresClubs(kind)) return { kind, player };
  const clubs = stations.flatMap(({ club, club_label }) => (club ? { club, club_label } : []));
  return {
    kind,
    player,
    clubs: [...new Map(clubs.map((club) => [clubKey(club), club])).values()],
    shots: stations[0]?.wanted,
  };
}

/** A drill is played on level ground, without the range's own hills, areas and cups. */
export function rangeOfDrill(range: Range): Range {
  const bare = range.terrain === null && range.areas.length === 0 && range.cups.length === 0;
  return bare ? range : { ...range, terrain: null, areas: [], cups: [] };
}
