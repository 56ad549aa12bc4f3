import type {
  Bay,
  BayChange,
  ConditionsChange,
  Launch,
  Path,
  Range,
  RemoteLink,
  ServerInfo,
  Simulation,
  Summary,
} from '../model/wire';
import { currentToken } from './token';

const TIMEOUT_MS = 8000;

/** Rejects with words for a person: the server's own where it gave some. */
async function request<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  const headers = new Headers();
  if (currentToken()) headers.set('Authorization', `Bearer ${currentToken()}`);
  if (body) headers.set('Content-Type', 'application/json');

  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const response = await fetch(`/api/v1/${path}`, {
    method,
    headers,
    body: body && JSON.stringify(body),
    signal: timeout.signal,
  })
    .catch(() => Promise.reject(new Error('The server does not answer.')))
    .finally(() => clearTimeout(timer));
  if (response.ok) return (await response.json()) as Answer;

  const refusal = (await response.json().catch(() => ({}))) as { error?: string };
  throw new Error(refusal.error ?? `The server answered ${response.status}.`);
}

const bayPath = (id: string) => `bays/${encodeURIComponent(id)}`;

export const api = {
  server: () => request<ServerInfo>('GET', 'server'),
  range: () => request<Range>('GET', 'range'),
  bays: () => request<{ bays: Bay[] }>('GET', 'bays'),
  changeBay: (id: string, change: BayChange) => request<Bay>('PATCH', bayPath(id), change),
  play: (id: string, launch: Launch) => request<Summary>('POST', `${bayPath(id)}/shots`, launch),
  replay: (id: string) => request<Summary>('POST', `${bayPath(id)}/replay`, {}),
  remoteLink: (id: string) => request<RemoteLink>('GET', `${bayPath(id)}/remote`),
  shot: (id: number) => request<Summary & { path: Path }>('GET', `shots/${id}?path=true`),
  simulate: (shot: Launch & { bay?: string; conditions: ConditionsChange }) =>
    request<Simulation>('POST', 'simulate?path=true&diagnostics=true', shot),
};
