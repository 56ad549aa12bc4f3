// What a bay's screen holds only for its present customer.
import { signal, type Signal } from '@preact/signals';

/** Counts the customers who have left the bay that this screen belongs to. */
export const departures = signal(0);

/** A signal that goes back to `initial` when the bay's booking ends. */
export function customerSignal<Value>(initial: Value): Signal<Value> {
  const held = signal(initial);
  departures.subscribe(() => (held.value = initial));
  return held;
}
