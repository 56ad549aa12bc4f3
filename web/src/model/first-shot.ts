// How far a monitor has come towards its first shot. This goes by the doctor's report, so a test shot does not count.
import { isOpen, RECENT_MS, type Connection, type DoctorReport } from './doctor';
import { PUTTING } from './protocols';

/** Some connectors hang up after each shot, so a closed connection still counts for this long. */
const CLOSED_COUNTS_MS = 60_000;

export interface FirstShot {
  stage: 'nothing' | 'connected' | 'received';
  /** The connection that has come furthest. */
  source?: Connection;
  /** The newest shot that a monitor has played. */
  shotId?: number;
  /** Why the newest shot was not played, if it was not. */
  refusal?: string;
}

/** Only connections that speak `protocol` count, so that a webcam's putt does not pass for the monitor's shot. */
export function firstShot(report: DoctorReport | null, protocol: string): FirstShot {
  if (!report) return { stage: 'nothing' };
  const webcam = protocol === PUTTING;
  const recent = (time: string) => Date.parse(report.time) - Date.parse(time) < (webcam ? RECENT_MS : CLOSED_COUNTS_MS);
  const connections = report.connections.filter((connection) => connection.protocol === protocol);
  const shots = connections
    .flatMap((connection) => connection.messages.map((message) => ({ ...message, connection })))
    .filter(({ verdict }) => ['played', 'refused', 'unreadable'].includes(verdict) || (webcam && verdict === 'ignored'))
    .filter(({ connection, time }) => isOpen(connection) || recent(time))
    .sort((a, b) => Date.parse(b.time) - Date.parse(a.time));
  const played = shots.find(({ verdict }) => verdict === 'played');
  const refusal = shots[0] === played ? undefined : shots[0]?.text;
  if (played) return { stage: 'received', source: played.connection, shotId: played.shot_id ?? undefined, refusal };
  // A webcam connects only for a moment for each putt, so a putt that was not played is the sign that it is there.
  const source = webcam ? shots[0]?.connection : connections.find(isOpen);
  return { stage: source ? 'connected' : 'nothing', source, refusal };
}
