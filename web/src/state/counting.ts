// Which shots this display asks to have counted, in the statistics and in every answer.
import { computed, signal } from '@preact/signals';
import { recall, remember } from '../client/storage';
import type { Schemas } from '../model/schema';

export type LeftOutKind = Schemas['LeftOutKind'];
export const LEFT_OUT_KINDS: LeftOutKind[] = ['tests', 'course', 'part_swings'];

const stored = recall('include');

/** The kinds of shot that count although the rule leaves them out. */
export const include = signal(LEFT_OUT_KINDS.filter((kind) => Array.isArray(stored) && stored.includes(kind)));
export const leaveOutMishits = signal(recall('leave-out-mishits') === true);

/** The choice as part of an answer's question. */
export const countingChoice = computed(() => ({
  include: include.value,
  mishits: leaveOutMishits.value ? ('leave_out' as const) : ('keep' as const),
}));

/** The choice as part of the query of `GET stats`. */
export const countingQuery = computed(() => ({
  include: include.value.join(',') || undefined,
  mishits: leaveOutMishits.value ? 'leave_out' : undefined,
}));

export function switchKind(kind: LeftOutKind, counts: boolean): void {
  include.value = LEFT_OUT_KINDS.filter((other) => (other === kind ? counts : include.value.includes(other)));
  remember('include', include.value);
}

export function switchMishits(leaveOut: boolean): void {
  leaveOutMishits.value = leaveOut;
  remember('leave-out-mishits', leaveOut);
}
