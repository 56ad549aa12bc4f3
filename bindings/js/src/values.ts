// What goes into a shot and comes out of it. Lengths are in metres; x is down the range, y is up and z is right.

export const SURFACES = [
  'firm',
  'fairway',
  'fairway_soft',
  'rough',
  'green',
  'sand',
  'water',
  'tee',
  'path',
  'fringe',
  'first_cut',
  'deep_rough',
] as const;
export const FIRMNESSES = ['soft', 'normal', 'firm'] as const;
export const PHASES = ['flight', 'bounce', 'roll'] as const;
export const EVENT_KINDS = ['apex', 'bounce', 'roll', 'rest', 'water', 'holed'] as const;

export type Surface = (typeof SURFACES)[number];
export type Vec3 = [x: number, y: number, z: number];

/** Angles are positive upward and to the right. What is left out is 0. */
export interface Launch {
  speed_mps: number;
  vla_deg: number;
  hla_deg?: number;
  spin_rpm?: number;
  axis_deg?: number;
}

/** One value for each shot, or one for them all. */
export type LaunchColumns = { [Key in keyof Launch]: number | ArrayLike<number> };

/** All else that decides a shot. The defaults are those of the server. */
export interface Conditions {
  surface?: Surface;
  firmness?: (typeof FIRMNESSES)[number];
  gust_seed?: number;
  temperature_c?: number;
  altitude_m?: number;
  humidity_pct?: number;
  /** Where the ball is. It overrides the altitude. */
  pressure_hpa?: number;
  wind_mps?: number;
  /** From 0 is a headwind along x, and from 90 it blows from the right. */
  wind_from_deg?: number;
  wind_shear?: number;
  gust_pct?: number;
  stimp_ft?: number;
  drag_scale?: number;
  lift_scale?: number;
  start_x_m?: number;
  start_z_m?: number;
  aim_deg?: number;
}

/** A game's own ground. The callbacks are called some thousands of times for each shot. */
export interface Ground {
  height?: (x: number, z: number) => number;
  /** Undefined is the surface of the conditions. */
  surface?: (x: number, z: number) => Surface | undefined;
  cups?: [x: number, z: number][];
  /** A ball may miss a bump or a patch that is narrower. By default 1. */
  detail_m?: number;
}

export interface Figures<Value> {
  carry_m: Value;
  total_m: Value;
  apex_m: Value;
  /** Right of the aim line, at the first touch. */
  offline_m: Value;
  curve_m: Value;
  hang_s: Value;
  land_deg: Value;
  land_speed_mps: Value;
}

export interface Outcome extends Figures<number> {
  rest: Vec3;
  surface: Surface;
  holed: boolean;
}

export interface Outcomes extends Figures<Float64Array> {
  /** The x, y and z of each shot in turn. */
  rest: Float64Array;
  surface: Surface[];
  holed: boolean[];
}

/** The position is that of the ball's lowest point. */
export interface BallState {
  position: Vec3;
  velocity: Vec3;
  /** Along its axis by the right-hand rule. Backspin on a ball moving along x is +z. */
  spin_rpm?: Vec3;
  /** Since the strike. */
  time_s?: number;
}

export interface Ball extends Required<BallState> {
  phase: (typeof PHASES)[number];
}

export interface ShotEvent {
  kind: (typeof EVENT_KINDS)[number];
  time_s: number;
  position: Vec3;
  /** What a bounce is on, and the speed with which it arrives. */
  surface: Surface;
  speed_mps: number;
}
