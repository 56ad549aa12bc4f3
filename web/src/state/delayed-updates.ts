// The server tells what a stroke has changed while its ball is still in the air. Such updates wait here until the
// ball has stopped, so that they do not give the result away.
import { batch } from '@preact/signals';
import { duration } from '../model/path';
import { shots } from './server-state';

export interface DelayedUpdate {
  bay: string;
  /** The shot whose result this update would give away, if any. */
  shotId: number | null;
  /** How long that shot's ball must be seen at rest before the update is shown. */
  afterMs: number;
  show: () => void;
}

/** The updates that wait on each topic, in the order in which they came. */
const waiting = new Map<string, DelayedUpdate[]>();
let timer: number | undefined;

/** How much longer an update must wait. It need not wait once a newer shot has replaced its own. */
function msLeft({ bay, shotId, afterMs }: DelayedUpdate): number {
  const shot = shots.peek().get(bay);
  if (shot?.strike.shot_id !== shotId) return 0;
  return shot.startedAt + 1000 * (shot.path ? duration(shot.path) : 0) + afterMs - performance.now();
}

/** Shows the updates that have waited long enough, and sets a timer for the rest. */
export function showDue(): void {
  clearTimeout(timer);
  batch(() => {
    for (const queue of waiting.values()) while (queue[0] && msLeft(queue[0]) <= 0) queue.shift()?.show();
  });
  for (const [topic, queue] of waiting) if (queue.length === 0) waiting.delete(topic);
  const waits = [...waiting.values()].flatMap(([next]) => (next ? [msLeft(next)] : []));
  if (waits.length > 0) timer = setTimeout(showDue, Math.min(...waits));
}

export function delayUpdate(topic: string, update: DelayedUpdate): void {
  waiting.set(topic, [...(waiting.get(topic) ?? []), update]);
  showDue();
}

/** Shows all that waits on a topic, and tells whether anything did. */
export function release(topic: string): boolean {
  const queue = waiting.get(topic) ?? [];
  waiting.delete(topic);
  batch(() => queue.forEach((update) => update.show()));
  return queue.length > 0;
}

export function dropDelayedUpdates(): void {
  waiting.clear();
}
