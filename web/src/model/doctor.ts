// What the doctor's routes send and take, and how it is put into words.
import { counted, inWords, measure, sided } from './format';
import type { Schemas } from './schema';
import type { Units } from './units';

export const SPEED_UNITS = { mph: 'mph', kmh: 'km/h', mps: 'm/s' };
export const MOST_AIM_OFFSET_DEG = 20;
export const MOST_MIN_SPEED_MPS = 20;

export type Corrections = Schemas['FullCorrections'];

export const SWITCHES = [
  ['mirror_hla', 'Mirror the direction'],
  ['mirror_spin', 'Mirror the spin axis'],
  ['estimate_zero_spin', 'Estimate spin when it is zero'],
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

/** Problems, then hints. What was wrong with a connection that has closed is no longer among them. */
export function diagnoses({ findings, connections, devices }: DoctorReport): Diagnosis[] {
  const all: Diagnosis[] = [
    ...findings.map((finding) => ({ finding })),
    ...connections
      .filter(isOpen)
      .flatMap((connection) => connection.findings.map((finding) => ({ finding, connection }))),
    ...devices.flatMap((device) => device.findings.map((finding) => ({ finding, device }))),
  ];
  return ['problem', 'hint'].flatMap((level) => all.filter(({ finding }) => finding.level === level));
}

export interface Headline {
  level: Finding['level'] | 'waiting' | 'well';
  title: string;
  text?: string;
}

/** The verdict in a few words. To have found no fault is not yet to be well: that takes a shot. */
export function headline(report: DoctorReport): Headline {
  const found = diagnoses(report);
  const problems = found.filter(({ finding }) => finding.level === 'problem').length;
  const hints = found.length - problems;
  const open = report.connections.filter(isOpen);
  if (problems > 0)
    return { level: 'problem', title: counted(problems, 'problem') + (hints ? ` and ${counted(hints, 'hint')}` : '') };
  if (open.length === 0) return { level: 'waiting', title: 'No monitor is connected' };
  if (!open.some(({ messages }) => messages.some(({ verdict }) => verdict === 'played')))
    return { level: 'waiting', title: 'Connected, and waiting for a shot', text: 'Hit one, and see below what came.' };
  if (hints > 0) return { level: 'hint', title: `No problem found, and ${counted(hints, 'hint')}` };
  return { level: 'well', title: 'All is well', text: 'Shots arrive and are played.' };
}

/** What these corrections would do. */
export function correctionWords(change: Partial<Corrections>, units: Units): string {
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
