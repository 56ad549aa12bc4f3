import { fromSi, type Unit } from './units';
import type { Conditions, Monitor } from './wire';

export const DASH = '–';

/** A number as it is shown: its digits, the side that stands for its sign, and its unit. */
export interface Figure {
  digits: string;
  side: '' | 'L' | 'R';
  unit: string;
}

/** A dash for what is missing, a true minus sign, and never "−0.0". */
export function fixed(value: number | undefined, decimals: number): string {
  if (value === undefined || !Number.isFinite(value)) return DASH;
  const digits = Math.abs(value).toFixed(decimals);
  return value < 0 && Number(digits) > 0 ? `−${digits}` : digits;
}

/** "+0.4", "−1.2", "0.0". */
export function signed(value: number | undefined, decimals = 0): string {
  const digits = fixed(value, decimals);
  return Number(digits) > 0 ? `+${digits}` : digits;
}

export function plain(value: number | undefined, unit: string, decimals = 1): Figure {
  return { digits: fixed(value, decimals), side: '', unit };
}

/** Positive is right. What rounds to nothing has no side. */
export function sided(value: number | undefined, unit: string, decimals = 1): Figure {
  if (value === undefined) return plain(value, unit);
  const figure = plain(Math.abs(value), unit, decimals);
  return Number(figure.digits) > 0 ? { ...figure, side: value < 0 ? 'L' : 'R' } : figure;
}

/** An SI value in the user's unit. */
export function measure(value: number | undefined, unit: Unit, decimals = 1): Figure {
  return plain(value === undefined ? undefined : fromSi(value, unit), unit, decimals);
}

/** An SI distance to the right of the aim line, in the user's unit. */
export function across(value: number | undefined, unit: Unit): Figure {
  return sided(value === undefined ? undefined : fromSi(value, unit), unit);
}

export function inWords({ digits, side, unit }: Figure): string {
  if (digits === DASH) return DASH;
  const amount = /^[°%]$/.test(unit) ? [digits + unit] : [digits, unit];
  return [...amount, side].filter(Boolean).join(' ');
}

/** "1 shot", "1,200 shots". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const dayWords = (iso: string): string => DAY.format(new Date(iso));
export const momentWords = (iso: string): string => MOMENT.format(new Date(iso));

/** "Just now", "25 s ago", "3 min ago", "2 h ago", "4 days ago". */
export function agoWords(ms: number): string {
  const seconds = ms / 1000;
  if (seconds < 5) return 'Just now';
  if (seconds < 60) return `${5 * Math.floor(seconds / 5)} s ago`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ago`;
  if (seconds < 86_400) return `${Math.floor(seconds / 3600)} h ago`;
  return `${counted(Math.floor(seconds / 86_400), 'day')} ago`;
}

/** "firm_fairway" is "Firm fairway". */
export function sentence(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ');
}

/** Where a wind comes from, clockwise from straight ahead in steps of 45°. */
export const WIND_DIRECTIONS = [
  'Into',
  'Into, off right',
  'Off right',
  'Helping, off right',
  'Helping',
  'Helping, off left',
  'Off left',
  'Into, off left',
];

export const windSector = (fromDeg: number): number => ((Math.round(fromDeg / 45) % 8) + 8) % 8;

export function windWords(wind: Pick<Conditions['wind'], 'speed_mps' | 'from_deg'>): string {
  return wind.speed_mps === 0 ? 'Calm' : (WIND_DIRECTIONS[windSector(wind.from_deg)] ?? '');
}

export function monitorWords(monitor: Monitor | undefined): 'No monitor' | 'Waiting' | 'Ball ready' {
  if (!monitor?.connected) return 'No monitor';
  return monitor.ready ? 'Ball ready' : 'Waiting';
}

export function bayTitle({ id, name }: { id: string; name: string }): string {
  const title = name || id;
  return /^\d+$/.test(title) ? `Bay ${title}` : title;
}
