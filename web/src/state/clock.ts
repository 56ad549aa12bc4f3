import { signal } from '@preact/signals';
import { serverNow } from '../client/server-clock';

let ticking: number | undefined;
const seconds = signal(0, {
  watched: () => void (ticking = setInterval(() => seconds.value++, 1000)),
  unwatched: () => clearInterval(ticking),
});

/** The server's time. A component or an effect that reads it runs again each second. */
export function tickingNow(): number {
  void seconds.value;
  return serverNow();
}
