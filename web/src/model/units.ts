/** The size of each unit in SI. */
const SIZES = { yd: 0.9144, ft: 0.3048, in: 0.0254, m: 1, cm: 0.01, mph: 0.44704, 'km/h': 1 / 3.6, 'm/s': 1 };
export type Unit = keyof typeof SIZES;

export const UNIT_CHOICES = {
  distance: ['yd', 'm'],
  speed: ['mph', 'km/h', 'm/s'],
  height: ['ft', 'm'],
  temperature: ['°C', '°F'],
} as const;
export type Units = { [Kind in keyof typeof UNIT_CHOICES]: (typeof UNIT_CHOICES)[Kind][number] };
export const UNIT_KINDS = Object.keys(UNIT_CHOICES) as (keyof Units)[];

export const fromSi = (value: number, unit: Unit): number => value / SIZES[unit];
export const toSi = (value: number, unit: Unit): number => value * SIZES[unit];

export const fromCelsius = (value: number, unit: Units['temperature']): number =>
  unit === '°F' ? value * 1.8 + 32 : value;
export const toCelsius = (value: number, unit: Units['temperature']): number =>
  unit === '°F' ? (value - 32) / 1.8 : value;

/** Golfers who count yards count their putts in feet. */
export function groundUnit(units: Units, putting: boolean): Unit {
  return putting && units.distance === 'yd' ? 'ft' : units.distance;
}
