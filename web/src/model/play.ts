// What the page asks of courses, rounds, games and swings, and the answers that are not a bay.
import type { GameKind, HoleListing, RoundPlayer, RoundRules } from './course';
import type { Place } from './wire';

export type Golfer = Pick<RoundPlayer, 'name' | 'hand'> & { tee?: string };

export interface Placing {
  hole: number;
  /** Absent for the tee. */
  from?: Place;
}

export interface RoundPlan extends Partial<RoundRules> {
  course: string;
  players?: Golfer[];
  holes?: number[];
  practice?: Placing;
}

export type RoundAction =
  | { action: 'mulligan' | 'pick_up' }
  | ({ action: 'add_player' } & Golfer)
  | { action: 'remove_player'; player: number }
  | ({ action: 'place' } & Placing)
  | ({ action: 'rules' } & Partial<Pick<RoundRules, 'gimme_m' | 'auto_putt'>>);

export interface GamePlan {
  kind: GameKind;
  /** Absent for every bay that is not in a round. */
  bays?: string[];
  shots: number;
  target_m?: number;
  grid_width_m?: number;
}

export interface Swing {
  club: string;
  /** A share of the club's total distance. */
  power: number;
  /** Right of the bay's aim. */
  aim_deg: number;
  /** From -1, which curves left, to 1. */
  shape: number;
}

export interface ClubRange {
  club: string;
  carry_m: number;
  total_m: number;
}

export interface CourseReport {
  id: string;
  name: string;
  par: number;
  holes: HoleListing[];
  warnings: string[];
  other_courses: string[];
}
