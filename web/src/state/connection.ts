// Keeps the page connected for as long as it is open.
import { api } from '../client/api';
import { followStream } from '../client/stream';
import { currentToken, readToken, setToken, takeTokenFromAddress } from '../client/token';
import { askedBay, onProjector } from './address';
import { receive } from './messages';
import { notify, notifyWithChoice } from './notice';
import { connection, range, server } from './server-state';

export const UNKNOWN_TOKEN = 'The server does not know this token. If it came with a booking, that has ended.';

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

/** 2 for a token that controls every bay, 1 for a bay's, and 0 for one that the server does not know. */
async function strengthOf(token: string): Promise<number> {
  const { control, bay } = await api.accessWith(token);
  return control ? 2 : Number(bay !== null);
}

/**
 * Takes the token of a link, unless the present one can do more. It then asks, since staff who have signed in on a bay's
 * screen must be able to hand it back. Says whether the token has changed.
 */
async function followLink(): Promise<boolean> {
  const given = takeTokenFromAddress();
  if (given === null) return false;
  const present = currentToken();
  const [was, offered] =
    present && present !== given ? await Promise.all([present, given].map(strengthOf)).catch(() => []) : [0, 0];
  if (was !== undefined && offered !== undefined && offered >= was) {
    setToken(given);
    return true;
  }
  const useLink = () => {
    setToken(given);
    location.reload();
  };
  if (offered === 0) notify('Link not used', UNKNOWN_TOKEN);
  else notifyWithChoice('Link not used', 'This device keeps the token that it has.', 'Use the link instead', useLink);
  return false;
}

export async function stayConnected(everyBay: boolean): Promise<never> {
  addEventListener('hashchange', () => void followLink().then((changed) => changed && attempt.abort()));
  await followLink();

  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    attempt = new AbortController();
    const ending = await connect(everyBay, attempt.signal).catch(() => 'lost' as const);
    if (connection.value === 'online') wait = FIRST_RETRY_MS;
    if (attempt.signal.aborted) continue;
    connection.value = ending;
    await pause(wait, attempt.signal);
  }
}

/** Connects again with a typed token. One that is unknown, or can do less than the present one, is refused. */
export async function signIn(typed: string): Promise<void> {
  const [present, offered] = await Promise.all([strengthOf(currentToken()), strengthOf(readToken(typed))]);
  if (offered === 0) throw new Error(UNKNOWN_TOKEN);
  if (offered < present) throw new Error('That token controls only one bay, so this device keeps the one that it has.');
  setToken(typed);
  server.value = await api.server();
  attempt.abort();
}
