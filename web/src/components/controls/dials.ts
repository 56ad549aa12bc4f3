import { aimOffset, straightDeg, wrapped } from '../../model/aim';
import { NEAR_TARGET_M, targetUnit } from '../../model/target';
import { fromCelsius, fromSi, toCelsius, toSi, type Unit, type Units } from '../../model/units';
import type { BayChange, HasConditions } from '../../model/wire';
import type { KnownBay } from '../../state/server-state';
import type { Dial } from './stepper';

const GREEN_SLOPE = { unit: '%', min: -4, max: 4, step: 0.5 };

/** The parts of a dial that turn SI into the user's unit and back. */
function converted<State>(
  unit: Unit,
  [min, max]: [number, number],
  read: Dial<State>['read'],
  write: (value: number) => BayChange,
) {
  return {
    unit,
    min: Math.ceil(fromSi(min, unit)),
    max: Math.floor(fromSi(max, unit)),
    read: (state: State) => fromSi(read(state), unit),
    write: (value: number) => write(toSi(value, unit)),
  };
}

/** The numbers of a bay that the remote can turn. */
export function dialsFor(state: KnownBay, units: Units) {
  return {
    target: {
      label: 'Target',
      step: state.target_m < NEAR_TARGET_M ? 1 : 5,
      ...converted<KnownBay>(
        targetUnit(state, units),
        [0.9, 400],
        (bay) => bay.target_m,
        (target_m) => ({ target_m }),
      ),
    },
    aim: {
      label: 'Aim',
      unit: '°',
      min: state.round ? -180 : -45,
      max: state.round ? 180 : 45,
      step: state.round?.turn?.on_green ? 0.5 : 1,
      lateral: true,
      read: aimOffset,
      write: (offset, bay) => ({ aim_deg: wrapped(straightDeg(bay) + offset) }),
    },
    greenRise: {
      label: 'Uphill',
      ...GREEN_SLOPE,
      read: (bay) => bay.practice_green.rise_pct,
      write: (rise_pct) => ({ practice_green: { rise_pct } }),
    },
    greenBreak: {
      label: 'Break',
      ...GREEN_SLOPE,
      lateral: true,
      read: (bay) => bay.practice_green.break_pct,
      write: (break_pct) => ({ practice_green: { break_pct } }),
    },
    stimp: {
      label: 'Green speed',
      unit: 'ft',
      min: 6,
      max: 15,
      step: 1,
      read: (bay) => bay.conditions.ground.stimp_ft,
      write: (stimp_ft) => ({ conditions: { ground: { stimp_ft } } }),
    },
  } satisfies Record<string, Dial<KnownBay>>;
}

export const pressureDial: Dial<HasConditions> = {
  label: 'Pressure',
  unit: 'bar',
  min: 0.3,
  max: 1.5,
  step: 0.1,
  read: (bay) => bay.conditions.ball.pressure_bar ?? 0,
  write: (bar) => ({ conditions: { ball: { pressure_bar: Math.round(10 * bar) / 10 } } }),
};

/** The numbers of the weather, in one bay or in all. */
export function weatherDials(units: Units) {
  const { temperature } = units;

  return {
    wind: {
      label: 'Wind',
      step: units.speed === 'm/s' ? 1 : 2,
      ...converted<HasConditions>(
        units.speed,
        [0, 25],
        (bay) => bay.conditions.wind.speed_mps,
        (speed_mps) => ({ conditions: { wind: { speed_mps } } }),
      ),
    },
    temperature: {
      label: 'Temperature',
      unit: temperature,
      min: fromCelsius(-10, temperature),
      max: fromCelsius(50, temperature),
      step: 1,
      read: (bay) => fromCelsius(bay.conditions.air.temperature_c, temperature),
      write: (value) => ({ conditions: { air: { temperature_c: toCelsius(value, temperature) } } }),
    },
    altitude: {
      label: 'Altitude',
      step: units.height === 'ft' ? 500 : 100,
      // A stated pressure would override the altitude.
      ...converted<HasConditions>(
        units.height,
        [0, 4000],
        (bay) => bay.conditions.air.altitude_m,
        (altitude_m) => ({ conditions: { air: { altitude_m, pressure_hpa: null } } }),
      ),
    },
    humidity: {
      label: 'Humidity',
      unit: '%',
      min: 0,
      max: 100,
      step: 10,
      read: (bay) => bay.conditions.air.humidity_pct,
      write: (humidity_pct) => ({ conditions: { air: { humidity_pct } } }),
    },
  } satisfies Record<string, Dial<HasConditions>>;
}
