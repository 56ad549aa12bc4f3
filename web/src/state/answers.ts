// Asking the server for answers, and what they leave for the scene and the maps to draw.
import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { request } from '../client/http';
import { recall, remember } from '../client/storage';
import type { Answers, ClubChoice, Questions } from '../model/answers';
import type { Path } from '../model/wire';
import { reasonOf } from './notice';
import { connection } from './server-state';

/** A question waits this long before it is sent, so that a burst of taps or shots makes only one. */
const SETTLE_MS = 80;

export const explaining = signal(recall('why') === true);
/** The last shot with its chief fault mended, while that is being explained. */
export const ghost = signal<Path | null>(null);
/** Where the caddie's balls stop with the chosen club. */
export const cloud = signal<ClubChoice['cloud']>([]);
/** How far above the tee this display supposes the range's target to be. */
export const riseM = signal(0);

export function toggleWhy(): void {
  explaining.value = !explaining.value;
  remember('why', explaining.value);
}

/**
 * Asks again whenever `question` changes, or `basis`: whatever else the answer rests on. The request that this replaces
 * is aborted, so the server drops its work. The old answer stays until the new one comes.
 */
export function useAnswer<Topic extends keyof Answers>(topic: Topic, question: Questions[Topic], basis?: unknown) {
  const [state, setState] = useState<{ answer?: Answers[Topic]; failure?: string }>({});
  const online = connection.value === 'online';
  useEffect(() => {
    if (!online) return;
    const asking = new AbortController();
    const settle = (result: typeof state) => {
      if (!asking.signal.aborted) setState(result);
    };
    const timer = setTimeout(() => {
      request<Answers[Topic]>('POST', `answers/${topic}`, question, asking.signal).then(
        (answer) => settle({ answer }),
        (error: unknown) => settle({ failure: reasonOf(error) }),
      );
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [online, JSON.stringify([question, basis])]);
  return state;
}
