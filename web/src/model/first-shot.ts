// How far a monitor has come towards its first shot. This goes by the doctor's report, so a test shot does not count.
import { isOpen, type DoctorReport } from './doctor';

/** Some connectors hang up after each shot, so a closed connection still counts for this long. */
const CLOSED_COUNTS_MS = 60_000;

export interface FirstShot {
  stage: 'nothing' | 'connected' | 'received';
  device?: string;
  /** The newest shot that a monitor has played. */
  shotId?: number;
  /** Why the newest shot was not played, if it was not. */
  refusal?: string;
}

export function firstShot(report: DoctorReport | null): FirstShot {
  if (!report) return { stage: 'nothing' };
  const recent = (time: string) => Date.parse(report.time) - Date.parse(time) < CLOSED_COUNTS_MS;
  const shots = report.connections
    .flatMap((connection) => connection.messages.map((message) => ({ ...message, connection })))
    .filter(({ verdict }) => ['played', 'refused', 'unreadable'].includes(verdict))
    .filter(({ connection, time }) => isOpen(connection) || recent(time))
    .sort((a, b) => Date.parse(b.time) - Date.parse(a.time));
  const played = shots.find(({ verdict }) => verdict === 'played');
  const refusal = shots[0] === played ? undefined : shots[0]?.text;
  if (played)
    return { stage: 'received', device: played.connection.device, shotId: played.shot_id ?? undefined, refusal };
  const open = report.connections.find(isOpen);
  return { stage: open ? 'connected' : 'nothing', device: open?.device, refusal };
}
