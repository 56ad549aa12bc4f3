// What the history's routes send and take. Everything is SI.
import { clubName, PUTTER } from './clubs';
import type { Place, Summary } from './wire';

/** What is absent matches every shot. An empty player matches the shots that have none. */
export interface Filter {
  player?: string;
  club?: string;
  session?: number;
}

export type ShotRecord = Summary & { session: number; source: 'monitor' | 'api' | 'import'; excluded: boolean };

export interface ShotChange {
  club?: string | null;
  excluded?: boolean;
}

export interface ShotPage {
  shots: ShotRecord[];
  next: string | null;
}

export interface Spread {
  median: number;
  q1: number;
  q3: number;
  mean: number;
  sd: number | null;
}

/** The spreads are null where no shot counts. */
export interface ClubFigures {
  club: string | null;
  count: number;
  carry_m: Spread | null;
  total_m: Spread | null;
  offline_m: Spread | null;
  speed_mps: Spread | null;
}

/** Where the ball first landed, or where it stopped. */
export type Reach = 'carry' | 'total';

/** Semi-axes, and the major one's bearing right of the aim line. */
export interface Ellipse {
  centre: Place;
  major_m: number;
  minor_m: number;
  angle_deg: number;
}

export interface ClubStats extends ClubFigures {
  mishits: number;
  excluded: number;
  gap_m: number | null;
  gap: 'small' | 'large' | null;
  ellipse: Record<Reach, Ellipse> | null;
  trend: { session: number; time: string; count: number; carry_m: number }[];
}

export interface Session {
  session: number;
  player: string;
  start: string;
  count: number;
  clubs: ClubFigures[];
}

export interface Spot extends Record<Reach, Place> {
  shot_id: number;
  club: string | null;
  mishit: boolean;
  excluded: boolean;
}

export interface Stats {
  count: number;
  truncated: boolean;
  mishits_left_out: boolean;
  clubs: ClubStats[];
  sessions: Session[];
  shots: Spot[];
}

/** What the user can tell of a file that does not say. */
export interface ImportHints {
  player?: string;
  club?: string;
  speed_unit?: string;
  date_order?: string;
}

export interface ImportReport {
  imported: number;
  duplicates: number;
  /** The first of the `skipped_count`. */
  skipped: { line: number; reason: string }[];
  skipped_count: number;
  notes: string[];
  players: string[];
}

export const clubLabel = (club: string | null | undefined): string => (club ? clubName(club) : 'No club');
export const playerLabel = (player: string | undefined): string => player || 'No name';

/** Putts would squeeze the other clubs into a corner of a chart, so they are drawn only when they are alone. */
export function chartedClubs(clubs: ClubStats[]): ClubStats[] {
  return clubs.length > 1 ? clubs.filter(({ club }) => club !== PUTTER) : clubs;
}
