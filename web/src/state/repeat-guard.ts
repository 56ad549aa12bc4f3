// Makes a double tap do one thing. A round's `revision` is not enough for that, since a nearby server answers the first
// tap before the second lands, and the second then carries the new revision.
import { signal } from '@preact/signals';

const DOUBLE_TAP_MS = 500;

/** The names of the actions that are ignored for now. Each leaves when its request has been answered or has timed out. */
const blocked = signal<readonly string[]>([]);

export const isBlocked = (name: string): boolean => blocked.value.includes(name);

/** Runs an action, unless one of the same name began less than half a second ago or is still waiting for its answer. */
export function runOnce(name: string, run: () => unknown): void {
  if (isBlocked(name)) return;
  blocked.value = [...blocked.value, name];
  const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  void Promise.allSettled([run(), pause]).then(() => (blocked.value = blocked.value.filter((other) => other !== name)));
}
