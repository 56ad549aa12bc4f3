// The settings that the server saves, its backups, and how typed text becomes a value. A parser throws words for a person.
import { numberOf } from './number-entry';
import type { Schemas } from './schema';
import { fromSi, toSi, type Units } from './units';

export type Settings = Schemas['Settings']['settings'];
export type SettingsChange = Schemas['SettingsChange'];
export type SettingState = Schemas['SettingState'];
export type Backups = Schemas['Backups'];
export type Backup = Schemas['Backup'];

export const EVERY_NETWORK = ['0.0.0.0', '::'];
export const THIS_COMPUTER = ['127.0.0.1', '::1'];
/** The addresses that Tailscale and several other VPNs give their devices. */
export const VPN_RANGE = '100.64.0.0/10';
const ALTITUDE_RANGE_M = [-500, 6000] as const;

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(host);
export const letsOthersIn = ({ bind }: Settings): boolean => !bind.value.every(isLoopback);

const OVERRIDERS: Partial<Record<SettingState['source'], string>> = {
  config_file: 'the config file',
  environment: 'the environment',
  flag: 'a flag on the command line',
};

/** Why this page cannot change a setting, or undefined if it can. */
export function lockReason({ source, changeable }: SettingState): string | undefined {
  if (changeable) return undefined;
  const overrider = OVERRIDERS[source];
  return overrider
    ? `Set by ${overrider}, which overrides this page.`
    : 'This makes Loftwire call another address, so it can be changed only on the computer that runs Loftwire.';
}

export function unitsChange(kind: keyof Units, unit: Units[keyof Units]): SettingsChange {
  const names: Record<string, string> = { '°C': 'celsius', '°F': 'fahrenheit' };
  return { [`display.${kind}`]: names[unit] ?? unit };
}

const items = (text: string) => [...new Set(text.split(/[\s,;]+/).filter(Boolean))];

/** Reads a list of ports. An empty one is null, which stands for the default ports. */
export function parsePorts(text: string): number[] | null {
  const typed = items(text);
  const wrong = typed.find((item) => !/^\d+$/.test(item) || Number(item) < 1 || Number(item) > 65_535);
  if (wrong !== undefined) throw new Error(`a port is a number from 1 to 65535, and “${wrong}” is not.`);
  return typed.length > 0 ? typed.map(Number) : null;
}

/** Reads one port. An empty field is null, which turns a protocol off. */
export function parsePort(text: string): number | null {
  const [port = null, ...more] = parsePorts(text) ?? [];
  if (more.length > 0) throw new Error('type one port only.');
  return port;
}

/** Reads a list of addresses, and gives `usualPort` to each that has no port of its own. */
export function parseAddresses(text: string, usualPort: number): string[] {
  return items(text).map((item) => (/^([^:]+|\[.*\])$/.test(item) ? `${item}:${usualPort}` : item));
}

/** Reads a list of addresses and ranges, which the server checks. An empty one is null, which stands for the default. */
export function parseRanges(text: string): string[] | null {
  return items(text).length > 0 ? items(text) : null;
}

/** The addresses that monitors may connect from, with or without a VPN's. */
export function withVpn(allowed: string[], wanted: boolean): string[] | null {
  const others = allowed.filter((range) => range !== VPN_RANGE);
  if (wanted) return [...others, VPN_RANGE];
  return others.length > 0 ? others : null;
}

/** Reads an altitude into metres. An empty field is sea level. */
export function parseAltitude(text: string, unit: Units['height']): number {
  const least = Math.ceil(fromSi(ALTITUDE_RANGE_M[0], unit));
  const most = Math.floor(fromSi(ALTITUDE_RANGE_M[1], unit));
  const altitude = text.trim() ? numberOf(text, unit) : 0;
  if (!(altitude >= least && altitude <= most)) throw new Error(`type a number from ${least} to ${most} ${unit}.`);
  return toSi(altitude, unit);
}

export function parseBackupsKept(text: string): number {
  const count = Number(text);
  if (!Number.isInteger(count) || count < 1 || count > 365) throw new Error('type a whole number from 1 to 365.');
  return count;
}

export const BACKUP_KINDS: Record<Backup['kind'], string> = {
  daily: 'Daily',
  manual: 'Made by hand',
  uploaded: 'Uploaded',
  before_restore: 'Before a restore',
  other: 'Put in the folder',
};

export function sizeWords(bytes: number): string {
  if (bytes < 999_500) return `${Math.round(bytes / 1e3)} KB`;
  return bytes < 999_950_000 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}
