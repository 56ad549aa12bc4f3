import type { Schemas } from '../model/schema';
import { learnServerTime } from './server-clock';
import { currentToken } from './token';

const TIMEOUT_MS = 8000;
/** The server answers a change only once it is saved, so on a slow disk one that times out may have been made. */
const UNCONFIRMED = 'The server has not confirmed this. Check whether it was done before you try again.';

/** The server answered, and said no. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** Builds a query string. It leaves out values that are undefined, and keeps those that are empty. */
export function query(values: Record<string, string | number | undefined>): string {
  const given = Object.entries(values).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return new URLSearchParams(given).toString();
}

/** Resolves once a good answer begins. Rejects with words for a person: the server's own where it gave some. */
export async function send(
  method: string,
  path: string,
  body?: Blob,
  timeoutMs = TIMEOUT_MS,
  cancel?: AbortSignal,
  token = currentToken(),
): Promise<Response> {
  cancel?.throwIfAborted();
  const headers = new Headers();
  if (token) headers.set('Authorization', `Bearer ${token}`);

  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), timeoutMs);
  cancel?.addEventListener('abort', () => timeout.abort());
  const sentAt = Date.now();
  const response = await fetch(`/api/v1/${path}`, { method, headers, body, signal: timeout.signal })
    .catch(() =>
      Promise.reject(
        new Error(method !== 'GET' && timeout.signal.aborted ? UNCONFIRMED : 'The server does not answer.'),
      ),
    )
    .finally(() => clearTimeout(timer));
  learnServerTime(response.headers.get('Date'), sentAt);
  if (response.ok) return response;

  const refusal = (await response.json().catch(() => ({}))) as Partial<Schemas['Error']>;
  throw new Refusal(refusal.error ?? `The server answered ${response.status}.`, response.status);
}

/** Sends a JSON body, if there is one, and resolves with the JSON of the answer. */
export async function request<Answer>(
  method: string,
  path: string,
  body?: object,
  cancel?: AbortSignal,
  timeoutMs = TIMEOUT_MS,
): Promise<Answer> {
  const json = body && new Blob([JSON.stringify(body)], { type: 'application/json' });
  return (await (await send(method, path, json, timeoutMs, cancel)).json()) as Answer;
}
