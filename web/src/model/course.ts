// Courses, rounds and games as the server sends them. A course has its own axes: x and z on the map, y up.

import type { Area, Conditions, Hand, Place, Terrain, Vec3 } from './wire';

/** A row of the list of courses. */
export interface CourseListing {
  id: string;
  name: string;
  description: string;
  credit: string;
  holes: number;
  par: number;
  length_m: number;
  shipped: boolean;
}

export interface HoleListing {
  number: number;
  par: number;
  length_m: number;
}

export interface Tee {
  name: string;
  pos: Vec3;
  length_m: number;
}

export interface Hole extends HoleListing {
  name: string;
  tees: Tee[];
  /** The line of play, from the tee to the pin. */
  line: Place[];
  pin: Vec3;
  cup_m: number;
  /** Finer heights about the pin. Null on level ground. */
  green: Terrain | null;
}

export interface Course {
  id: string;
  name: string;
  description: string;
  credit: string;
  par: number;
  /** What lies wherever no area does. */
  surface: string;
  areas: Area[];
  /** Rings, outside all of which a ball is out of bounds. */
  bounds: Place[][];
  /** Null on level ground. */
  terrain: Terrain | null;
  holes: Hole[];
}

export interface RoundRules {
  gimme_m: number;
  auto_putt: boolean;
  mulligans: number;
  max_wind_mps: number;
}

export interface RoundPlayer {
  name: string;
  hand: Hand;
  tee: string;
  /** One for each hole of the round. */
  scores: (number | null)[];
  picked_up: boolean[];
  total: number;
  to_par: number;
  /** This, `ball` and `done` are of the hole in play. */
  strokes: number;
  ball: Vec3 | null;
  done: boolean;
  mulligans_left: number;
}

/** The stroke that is to be played next. */
export interface Turn {
  /** An index into the round's players. */
  player: number;
  stroke: number;
  pos: Vec3;
  pin: Vec3;
  lie: string;
  speed_factor: number;
  spin_factor: number;
  to_pin_m: number;
  rise_m: number;
  /** A bearing: 0 along +x, 90 along +z. */
  aim_deg: number;
  on_green: boolean;
}

export type StrokeResult =
  'in_play' | 'holed' | 'gimme' | 'auto_putt' | 'water' | 'out_of_bounds' | 'picked_up' | 'mulligan';

export interface LastStroke {
  shot_id: number | null;
  player: number;
  hole: number;
  result: StrokeResult;
  penalty: number;
  score: number | null;
  text: string;
}

export interface Round {
  course: string;
  course_name: string;
  credit: string;
  practice: boolean;
  finished: boolean;
  rules: RoundRules;
  /** Those of this round, in order. */
  holes: HoleListing[];
  /** The number of the hole in play, or of the last once finished. */
  hole: number;
  players: RoundPlayer[];
  turn: Turn | null;
  last: LastStroke | null;
  can_mulligan: boolean;
}

export type GameKind = 'closest_to_pin' | 'long_drive' | 'target_points';

export interface GameTarget {
  centre: Place;
  /** Inner first. */
  rings: { radius_m: number; points: number }[];
}

export interface GameEntry {
  rank: number;
  player: string;
  bay: string;
  shots: number;
  /** Metres or points. Null until a shot counts. */
  score: number | null;
}

export interface Game {
  id: number;
  kind: GameKind;
  bays: string[];
  shots: number;
  finished: boolean;
  conditions: Conditions;
  pin: Place | null;
  grid: { width_m: number; from_m: number } | null;
  targets: GameTarget[];
  /** Best first. */
  entries: GameEntry[];
  last: { shot_id: number; player: string; bay: string; score: number | null; text: string } | null;
}
