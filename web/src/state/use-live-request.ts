import { useEffect, useState } from 'preact/hooks';
import { presentPlayers, REFRESH_DELAY_MS } from './history';
import { reasonOf } from './notice';
import { seesEveryone } from './privacy';
import { historyChanges } from './server-state';
import { useRequest } from './use-request';

export interface Asked<Answer> {
  answer?: Answer;
  failure?: string;
}

/** Like `useRequest`, but it gives nothing while the answer that it has is to an earlier `question`. */
export function useFreshRequest<Answer>(
  ask: (cancel: AbortSignal) => Promise<Answer>,
  question: unknown,
  version?: unknown,
): Asked<Answer> & { updating: boolean } {
  const [key, versionKey] = [JSON.stringify([question]), JSON.stringify([version])];
  const { answer: reply } = useRequest(
    (cancel) =>
      ask(cancel)
        .then(
          (answer): Asked<Answer> => ({ answer }),
          (error: unknown) => ({ failure: reasonOf(error) }),
        )
        .then((result) => ({ key, versionKey, result })),
    [key, versionKey],
  );
  if (reply?.key !== key) return { updating: true };
  return { ...reply.result, updating: reply.versionKey !== versionKey };
}

/**
 * Also asks again after each shot or edit, and when private history changes whom this page may see. A request
 * that is on its way is left to finish, however fast shots come.
 */
export function useLiveRequest<Answer>(
  ask: (cancel: AbortSignal) => Promise<Answer>,
  question: unknown,
): Asked<Answer> {
  const changes = historyChanges.value;
  const [seen, setSeen] = useState(changes);
  const asked = useFreshRequest(ask, [question, seesEveryone.value, presentPlayers.value], seen);
  const due = !asked.updating && changes !== seen;
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => setSeen(changes), REFRESH_DELAY_MS);
    return () => clearTimeout(timer);
  }, [due]);
  return asked;
}
