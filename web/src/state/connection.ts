// Keeps the page connected for as long as it is open.
import { api } from '../client/api';
import { followStream } from '../client/stream';
import { currentToken, setToken, takeTokenFromAddress } from '../client/token';
import { askedBay, onProjector } from './address';
import { receive } from './messages';
import { connection, range, server } from './server-state';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

let attempt = new AbortController();

/** One connection, from asking what this page may do until the stream ends. */
async function connect(everyBay: boolean, signal: AbortSignal): Promise<'lost' | 'locked'> {
  const info = await api.server();
  // A server that came back as another version has another page too.
  if (server.value && server.value.version !== info.version) location.reload();
  server.value = info;
  if (!info.access.watch) return 'locked';

  range.value = await api.range();
  if (!signal.aborted) {
    await followStream({
      token: info.access.control || info.access.bay !== null ? currentToken() : '',
      bays: everyBay || askedBay === null ? [] : [askedBay],
      softBodies: onProjector,
      signal,
      onMessage: (message) => receive(message, everyBay),
    });
  }
  return 'lost';
}

function pause(ms: number, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, ms);
    signal.addEventListener('abort', resolve);
  });
}

export async function stayConnected(everyBay: boolean): Promise<never> {
  takeTokenFromAddress();
  addEventListener('hashchange', () => {
    if (takeTokenFromAddress()) attempt.abort();
  });

  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    attempt = new AbortController();
    const ending = await connect(everyBay, attempt.signal).catch(() => 'lost' as const);
    if (connection.value === 'online') wait = FIRST_RETRY_MS;
    if (attempt.signal.aborted) continue;
    connection.value = ending;
    await pause(wait, attempt.signal);
  }
}

/** Connects again with this token. */
export async function signIn(token: string): Promise<void> {
  setToken(token);
  server.value = await api.server();
  attempt.abort();
}
