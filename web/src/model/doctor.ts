// What the doctor's routes send and take, and how it is put into words.
import { counted, fixed, inWords, measure, sided } from './format';
import type { Schemas } from './schema';
import { inDisplayUnits } from './server-text';
import type { Units } from './units';

export const SPEED_UNITS = { mph: 'mph', kmh: 'km/h', mps: 'm/s' };
export const MOST_AIM_OFFSET_DEG = 20;
export const MOST_MIN_SPEED_MPS = 20;
/** The server's summary counts a closed connection's problems for this long after it was last heard. */
export const RECENT_MS = 300_000;

export type Corrections = Schemas['FullCorrections'];

export const SWITCHES = [
  ['mirror_hla', 'Mirror the direction'],
  ['mirror_spin', 'Mirror the spin axis'],
  ['mirror_left_handed', 'Mirror both for a left-hander only'],
  ['estimate_zero_spin', 'Estimate spin when it is zero'],
  ['trust_speed', 'Trust its speeds, however unusual'],
] as const;

export type DoctorReport = Schemas['DoctorReport'];
export type Finding = Schemas['Findings'][number];
export type Connection = DoctorReport['connections'][number];
export type Device = DoctorReport['devices'][number];
/** A message from a monitor, or a run of `count` messages like it. */
export type MonitorMessage = Connection['messages'][number];

/** A finding, with the connection or device that it is about. */
export interface Diagnosis {
  finding: Finding;
  connection?: Connection;
  device?: Device;
}

export const deviceName = ({ device }: { device: string }): string => device || 'Unnamed device';
export const isOpen = ({ closed }: Connection): boolean => closed === null;

/** Whether a connection's findings belong in the verdict. `now` is by the server's clock. */
export function isCurrent(connection: Connection, now: string): boolean {
  const heard = connection.last_heard ?? connection.connected_at;
  return isOpen(connection) || Date.parse(now) - Date.parse(heard) <= RECENT_MS;
}

/** Problems, then hints. */
export function diagnoses({ time, findings, connections, devices }: DoctorReport): Diagnosis[] {
  const all: Diagnosis[] = [
    ...findings.map((finding) => ({ finding })),
    ...connections
      .filter((connection) => isCurrent(connection, time))
      .flatMap((connection) => connection.findings.map((finding) => ({ finding, connection }))),
    ...devices.flatMap((device) => device.findings.map((finding) => ({ finding, device }))),
  ];
  return ['problem', 'hint'].flatMap((level) => all.filter(({ finding }) => finding.level === level));
}

/** How each state that the server reports is named and coloured. */
export const STATES = {
  well: { level: 'well', name: 'Well' },
  unproven: { level: 'waiting', name: 'Unproven' },
  problems: { level: 'problem', name: 'Has problems' },
} as const;

export interface Headline {
  title: string;
  text?: string;
  /** What has yet to be seen, apart from what the title says. */
  unseen: Finding[];
}

/** The server's summary in a few words. Only the server judges whether all is well. */
export function headline(report: DoctorReport): Headline {
  const { state, text, problems, unseen } = report.summary;
  if (state === 'well') return { title: 'All is well', text: text.replace(/^All is well\.\s*/, ''), unseen };
  if (state === 'problems') {
    const hints = diagnoses(report).filter(({ finding }) => finding.level === 'hint').length;
    return { title: counted(problems, 'problem') + (hints ? ` and ${counted(hints, 'hint')}` : ''), unseen: [] };
  }
  const others = unseen.filter(({ code }) => code !== 'no_monitor');
  if (others.length < unseen.length) return { title: 'No monitor is connected', unseen: others };
  // The doubt itself is among the findings.
  if (unseen.some(({ code }) => code === 'speed_unit')) return { title: 'Check the unit of speed', text, unseen: [] };
  return { title: 'Too soon to tell', text, unseen };
}

/** A finding in the screen's units. Its exact `values` are used where it has them, since its text rounds them. */
export function findingWords({ code, values, text }: Finding, units: Units): string {
  const speed = (mps: number | string | undefined) => typeof mps === 'number' && inWords(measure(mps, units.speed));
  const [ball, club, slowest] = [values.ball_speed_mps, values.club_speed_mps, values.min_speed_mps].map(speed);
  if (code === 'smash_factor' && ball && club)
    return `A ball at ${ball} is too fast for a club at ${club}, so one of the two was misread. If the connector reads a screen, check that both figures are in full view.`;
  if (code === 'ghost_shot' && slowest)
    return `A slow roll came just before a real shot, as when the monitor sees the ball being placed. Ignoring anything under ${slowest} would stop that, and spare putts.`;
  return inDisplayUnits(text, units);
}

export function messageWords({ verdict, launch, text }: MonitorMessage, units: Units): string {
  if (verdict !== 'played' || !launch) return inDisplayUnits(text, units);
  const speed = inWords(measure(launch.speed_mps, units.speed));
  return `Played: ${speed}, ${fixed(launch.vla_deg, 1)}° up, ${fixed(launch.spin_rpm, 0)} rpm`;
}

export interface Remedy {
  label: string;
  change: Partial<Corrections>;
}

/** The corrections that a finding offers, with the doctor's own suggestion first. */
export function remedies({ code, values, suggestion }: Finding, units: Units): Remedy[] {
  if (!suggestion) return [];
  const label =
    suggestion.speed_unit === 'mph' ? 'Remove the correction' : `Apply: ${correctionWords(suggestion, units)}`;
  const offered: Remedy[] = [{ label, change: suggestion }];
  if (code === 'speed_unit' && values.basis === 'launch')
    offered.push({ label: 'The speeds are right', change: { trust_speed: true } });
  return offered;
}

/** What these corrections would do. */
function correctionWords(change: Partial<Corrections>, units: Units): string {
  const { speed_unit, aim_offset_deg, min_speed_mps } = change;
  return [
    speed_unit && `Read speed as ${SPEED_UNITS[speed_unit]}`,
    aim_offset_deg !== undefined && `Turn shots ${inWords(sided(aim_offset_deg, '°'))}`,
    min_speed_mps !== undefined && `Ignore shots under ${inWords(measure(min_speed_mps, units.speed))}`,
    ...SWITCHES.map(([key, name]) => key in change && (change[key] ? name : `${name}: off`)),
  ]
    .filter(Boolean)
    .join(' · ');
}

export type Row = MonitorMessage & { key: number };

/** Messages have no ids, and a run's time moves on as it grows. This finds each one's row again, so that it stays open. */
export function keepRows(messages: MonitorMessage[], before: Row[]): Row[] {
  const left = new Set(before);
  const take = (matches: (row: Row) => boolean) => {
    const row = [...left].find(matches);
    if (row) left.delete(row);
    return row?.key;
  };
  const unchanged = messages.map(({ time, raw }) => take((row) => row.time === time && row.raw === raw));
  let last = Math.max(0, ...before.map(({ key }) => key));
  return messages.map((message, index) => ({
    ...message,
    key: unchanged[index] ?? take((row) => row.verdict === message.verdict && row.count < message.count) ?? ++last,
  }));
}
