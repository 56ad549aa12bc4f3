// The structs of loftwire.h as rows of doubles. The whole numbers at the start of each share its first places.
import { EVENT_KINDS, FIRMNESSES, PHASES, SURFACES } from './values.js';
import type {
  Ball,
  BallState,
  Conditions,
  Figures,
  LaunchColumns,
  Outcome,
  Outcomes,
  ShotEvent,
  Vec3,
} from './values.js';

export const DOUBLES_IN = { launch: 6, conditions: 16, outcome: 13, ball: 11, event: 7 };

const LAUNCH_KEYS = ['speed_mps', 'vla_deg', 'hla_deg', 'spin_rpm', 'axis_deg'] as const;
const CONDITION_KEYS = [
  'temperature_c',
  'altitude_m',
  'humidity_pct',
  'pressure_hpa',
  'wind_mps',
  'wind_from_deg',
  'wind_shear',
  'gust_pct',
  'stimp_ft',
  'drag_scale',
  'lift_scale',
  'start_x_m',
  'start_z_m',
  'aim_deg',
];
const FIGURE_KEYS = [
  'carry_m',
  'total_m',
  'apex_m',
  'offline_m',
  'curve_m',
  'hang_s',
  'land_deg',
  'land_speed_mps',
] as const;

const wordsOf = (structs: Float64Array) => new Int32Array(structs.buffer, structs.byteOffset, 2 * structs.length);
const vectorAt = (struct: Float64Array, place: number) => Array.from(struct.subarray(place, place + 3)) as Vec3;
const nameAt = <Name>(names: readonly Name[], struct: Float64Array, word: number) =>
  names[wordsOf(struct)[word] ?? 0] as Name;

export function indexOf(key: string, value: unknown, names: readonly unknown[]): number {
  if (!names.includes(value)) throw new RangeError(`${key} takes one of ${names.join(', ')}, not ${String(value)}`);
  return names.indexOf(value);
}

export function numberIn(key: string, value: unknown): number {
  if (typeof value !== 'number') throw new RangeError(`${key} takes a number, not ${String(value)}`);
  return value;
}

export function checkKeys(what: string, given: object, keys: readonly string[]): void {
  for (const key of Object.keys(given)) indexOf(what, key, keys);
}

/** Zeros, with the size set. */
export function emptyStructs(kind: keyof typeof DOUBLES_IN, count = 1): Float64Array {
  const structs = new Float64Array(DOUBLES_IN[kind] * count);
  if (count > 0) wordsOf(structs)[0] = 8 * DOUBLES_IN[kind];
  return structs;
}

export function launchStructs(launches: LaunchColumns): Float64Array {
  checkKeys('a launch', launches, LAUNCH_KEYS);
  const columns = LAUNCH_KEYS.map((key, place) => launches[key] ?? (place < 2 ? NaN : 0));
  const [count = 1, other] = new Set(columns.flatMap((column) => (typeof column === 'object' ? [column.length] : [])));
  if (other !== undefined) throw new RangeError(`the columns must all have one length, but have ${count} and ${other}`);
  const structs = emptyStructs('launch', count);
  columns.forEach((column, place) => {
    for (let row = 0; row < count; ++row)
      structs[DOUBLES_IN.launch * row + 1 + place] = numberIn(
        LAUNCH_KEYS[place] ?? '',
        typeof column === 'object' ? column[row] : column,
      );
  });
  return structs;
}

export function conditionsStruct(
  defaults: Float64Array,
  { surface, firmness, gust_seed = 0, ...figures }: Conditions,
): Float64Array {
  const struct = defaults.slice();
  const words = wordsOf(struct);
  if (surface !== undefined) words[1] = indexOf('surface', surface, SURFACES);
  if (firmness !== undefined) words[2] = indexOf('firmness', firmness, FIRMNESSES);
  words[3] = gust_seed === (gust_seed | 0) ? gust_seed : -1;
  for (const [key, value] of Object.entries<number | undefined>(figures)) {
    if (value !== undefined) struct[2 + indexOf('a condition', key, CONDITION_KEYS)] = numberIn(key, value);
  }
  return struct;
}

export function ballStruct(ball: BallState): Float64Array {
  checkKeys('a ball', ball, ['position', 'velocity', 'spin_rpm', 'time_s', 'phase']);
  const { position, velocity, spin_rpm = [0, 0, 0], time_s = 0 } = ball;
  const struct = emptyStructs('ball');
  struct[1] = numberIn('time_s', time_s);
  struct.set(
    [position, velocity, spin_rpm].flatMap(([x, y, z]) => [x, y, z]),
    2,
  );
  return struct;
}

function figuresOf<Value>(read: (place: number) => Value): Figures<Value> {
  return Object.fromEntries(FIGURE_KEYS.map((key, index) => [key, read(2 + index)])) as Record<
    keyof Figures<Value>,
    Value
  >;
}

export function outcomeOf(struct: Float64Array): Outcome {
  return {
    ...figuresOf((place) => struct[place] ?? NaN),
    rest: vectorAt(struct, 10),
    surface: nameAt(SURFACES, struct, 1),
    holed: wordsOf(struct)[2] !== 0,
  };
}

export function outcomesOf(structs: Float64Array): Outcomes {
  const step = DOUBLES_IN.outcome;
  const length = structs.length / step;
  const words = wordsOf(structs);
  return {
    ...figuresOf((place) => new Float64Array(length).map((_, row) => structs[step * row + place] ?? NaN)),
    rest: new Float64Array(3 * length).map(
      (_, place) => structs[step * Math.floor(place / 3) + 10 + (place % 3)] ?? NaN,
    ),
    surface: Array.from({ length }, (_, row) => SURFACES[words[2 * step * row + 1] ?? 0] ?? 'fairway'),
    holed: Array.from({ length }, (_, row) => words[2 * step * row + 2] !== 0),
  };
}

export function ballOf(struct: Float64Array): Ball {
  return {
    time_s: struct[1] ?? NaN,
    phase: nameAt(PHASES, struct, 1),
    position: vectorAt(struct, 2),
    velocity: vectorAt(struct, 5),
    spin_rpm: vectorAt(struct, 8),
  };
}

export function eventOf(struct: Float64Array): ShotEvent {
  return {
    kind: nameAt(EVENT_KINDS, struct, 1),
    surface: nameAt(SURFACES, struct, 2),
    time_s: struct[2] ?? NaN,
    speed_mps: struct[3] ?? NaN,
    position: vectorAt(struct, 4),
  };
}
