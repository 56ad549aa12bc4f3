// The server's time, for a device whose own clock may be wrong.

/** The server's clock is known only to this. */
export const CLOCK_MARGIN_MS = 1000;

/** What to add to this device's clock. */
let offsetMs = 0;

/** The server's time now, in milliseconds since 1970. */
export const serverNow = (): number => Date.now() + offsetMs;

/**
 * Learns from the `Date` header of an answer to a request that was sent at `sentAt` by this device's clock. The header
 * has whole seconds, so the offset moves only as far as it must to agree with it.
 */
export function learnServerTime(header: string | null, sentAt: number): void {
  const stamped = Date.parse(header ?? '');
  if (Number.isNaN(stamped)) return;
  offsetMs = Math.min(Math.max(offsetMs, stamped - Date.now()), stamped + 1000 - sentAt);
}
