// What the server sends and takes: see docs/stream.md. Everything is SI; x is downrange, y up and z right.

import type { Game, Round } from './course';

export type Vec3 = [x: number, y: number, z: number];
export type Place = [x: number, z: number];
export type Hand = 'RH' | 'LH';

export interface Launch {
  speed_mps: number;
  vla_deg: number;
  hla_deg: number;
  spin_rpm: number;
  axis_deg: number;
}

export interface ClubData {
  speed_mps?: number;
  attack_deg?: number;
  path_deg?: number;
  face_to_target_deg?: number;
  lie_deg?: number;
  loft_deg?: number;
  closure_rate_dps?: number;
}

export interface Net {
  shape?: Panel['shape'];
  from: Place;
  to: Place;
  height_m: number;
  depth_m?: number;
}

/** One cloth of a net: a parallelogram, from its origin along it, up, and back. */
export interface Panel {
  net: number;
  shape: 'wall' | 'target' | 'goal';
  corners: [Vec3, Vec3, Vec3, Vec3];
}

export interface Ball {
  radius_m: number;
  /** The least width of any cup. */
  cup_m: number;
  inflated: boolean;
}

export interface Conditions {
  air: { temperature_c: number; altitude_m: number; humidity_pct: number; pressure_hpa: number | null };
  wind: { speed_mps: number; from_deg: number };
  ground: {
    surface: string;
    stimp_ft: number;
    zone?: { surface: string; centre: Place; radius_m: number };
    nets?: Net[];
  };
  ball: { profile: string; soft_shell?: boolean; pressure_bar?: number };
}
export type ConditionsChange = { [Group in keyof Conditions]?: Partial<Conditions[Group]> };

export interface Knot {
  t: number;
  pos: Vec3;
  vel: Vec3;
  spin_rpm: number;
  phase: 'flight' | 'bounce' | 'roll';
}

export interface ShotEvent {
  t: number;
  pos: Vec3;
  kind: 'apex' | 'bounce' | 'roll' | 'rest' | 'water' | 'holed' | 'net';
}

export interface Path {
  knots: Knot[];
  events: ShotEvent[];
}

interface Contact {
  shot_id: number;
  bay: string;
  t: number;
  pos: Vec3;
  normal: Vec3;
  rest: number[];
  frames: { t: number; origin: Vec3; scale_m: number; offsets: string }[];
}
export type SoftNet = Contact & { kind: 'net'; panel: number; u: number[]; v: number[] };
export type SoftShell = Contact & { kind: 'shell'; against: 'ground' | 'net'; faces: number[][] };
export type SoftBody = SoftNet | SoftShell;

/** What is known as the ball leaves the club. */
export interface Strike {
  shot_id: number;
  bay: string;
  launch: Launch;
  spin_estimated: boolean;
  time: string;
  club?: string | null;
  hand: Hand;
  aim_deg: number;
  player?: string;
  club_data?: ClubData;
  monitor_carry_m?: number;
  replay_of?: number;
  /** Why the server doubts the monitor's numbers. */
  suspect?: string;
  /** Absent at the origin. */
  start?: Vec3;
  course?: string;
  hole?: number;
  /** Absent for a golf ball. */
  ball?: Ball;
}

export interface Outcome {
  carry_m: number;
  /** The carry had there been no net. */
  free_carry_m: number;
  goal?: boolean;
  total_m: number;
  roll_m: number;
  apex_m: number;
  offline_m: number;
  curve_m: number;
  hang_s: number;
  land_deg: number;
  land_speed_mps: number;
  rest: Vec3;
  surface: string;
  holed: boolean;
  shape: string;
  conditions: Conditions;
}

export type Summary = Strike & Outcome;

export interface Diagnostics {
  air_density_kg_m3: number;
  launch: { reynolds: number; spin_ratio: number; cd: number; cl: number };
  peak_cl: number;
  first_impact?: {
    surface: string;
    tangential_in_mps: number;
    tangential_out_mps: number;
    spin_in_rpm: number;
    spin_out_rpm: number;
    spin_back_m: number;
  } | null;
}

/** Its `shot_id`, `bay` and `time` are absent, since it was never played. */
export type Simulation = Summary & { path: Path; diagnostics: Diagnostics };

export interface Monitor {
  connected: boolean;
  ready: boolean;
  ball_detected: boolean;
  device?: string | null;
  /** Null where nothing is forwarded. */
  relay?: 'up' | 'down' | null;
}

export interface BayState {
  name: string;
  player?: string | null;
  hand: Hand;
  club: string;
  target_m: number;
  aim_deg: number;
  conditions: Conditions;
  ball: Ball;
  /** The nets where the bay now plays, on the range or a course. */
  panels: Panel[];
  monitor: Monitor;
  /** The preset that swings are played with. */
  bag: string;
  round: Round | null;
  game: number | null;
}
export type Bay = BayState & { id: string; last_shot: Summary | null };
export type BayChange = Partial<Pick<BayState, 'player' | 'hand' | 'club' | 'target_m' | 'aim_deg' | 'bag'>> & {
  conditions?: ConditionsChange;
};

/** A bay, or the venue as a whole. */
export type Weathered = Pick<BayState, 'conditions'>;
export type Venue = Weathered & { bays: Bay[] };
export interface VenueChange {
  conditions?: ConditionsChange;
  reset?: boolean;
}

export interface Access {
  watch: boolean;
  /** Control of every bay. */
  control: boolean;
  /** The one bay that a bay's own token controls. */
  bay: string | null;
}

export interface ServerInfo {
  version: string;
  access: Access;
  monitor: { address: string | null; ports: number[] };
  loopback_only: boolean;
  balls: string[];
  surfaces: string[];
  clubs: string[];
  bags: string[];
  bag: Record<string, Launch>;
}

export interface RemoteLink {
  url: string;
  qr: string[];
}

/** Heights on a square grid, row after row; columns run along x and rows along z. */
export interface Terrain {
  origin: Place;
  step_m: number;
  columns: number;
  rows: number;
  heights: number[];
}

export type Area = { surface: string } & (
  { centre: Place; radius_m: number } | { from: Place; to: Place } | { outline: Place[]; holes?: Place[][] }
);

export interface Range {
  terrain: Terrain | null;
  areas: Area[];
  cups: { centre: Place; diameter_m: number }[];
  targets: { centre: Place; radius_m: number }[];
}

/** While the store is not ok, shots play on but are not yet saved. */
export interface StoreHealth {
  ok: boolean;
  problem: string | null;
  backlog: number;
  lost: number;
}

export type Message =
  | { type: 'hello'; bays: Bay[]; games?: Game[]; store?: StoreHealth }
  | ({ type: 'game' } & Game)
  | { type: 'game_removed'; id: number }
  | ({ type: 'store' } & StoreHealth)
  | ({ type: 'bay'; bay: string } & BayState)
  | { type: 'bay_closed'; bay: string }
  | ({ type: 'shot' } & Strike)
  | ({ type: 'path'; shot_id: number; bay: string } & Path)
  | ({ type: 'soft_body' } & SoftBody)
  | ({ type: 'summary' } & Summary)
  | { type: 'club'; shot_id: number; bay: string; club_data: ClubData }
  | { type: 'suspect'; shot_id: number; bay: string; reason: string }
  | { type: 'refused'; bay: string; reason: string }
  | { type: 'error'; message: string }
  | { type: 'subscribed' | 'authenticated' | 'ping' | 'pong' };
