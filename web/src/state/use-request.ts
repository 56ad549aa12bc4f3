import { useEffect, useState } from 'preact/hooks';
import { reasonOf } from './notice';
import { connection } from './server-state';

/** A request waits this long before it is sent, so that a burst of taps or shots makes only one. */
const SETTLE_MS = 80;

/**
 * Gives a component the answer to a request, and asks again whenever `basis` changes as JSON. The request that this
 * replaces is aborted, so the server drops its work. The old answer stays until the new one comes.
 */
export function useRequest<Answer>(ask: (cancel: AbortSignal) => Promise<Answer>, basis: unknown) {
  const [state, setState] = useState<{ answer?: Answer; failure?: string }>({});
  const online = connection.value === 'online';
  useEffect(() => {
    if (!online) return;
    const asking = new AbortController();
    const settle = (result: typeof state) => {
      if (!asking.signal.aborted) setState(result);
    };
    const timer = setTimeout(() => {
      ask(asking.signal).then(
        (answer) => settle({ answer }),
        (error: unknown) => settle({ failure: reasonOf(error) }),
      );
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [online, JSON.stringify(basis)]);
  return state;
}
