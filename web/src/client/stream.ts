import type { ClientMessage, Message } from '../model/wire';

const PING_EVERY_MS = 3000;
/**
 * This many pings may go unanswered. It is more than one, since a busy page may reach its timer before an answer that
 * has already come.
 */
const MOST_UNANSWERED = 2;

export interface StreamOptions {
  token: string;
  /** The bays to follow. An empty list follows every bay. */
  bays: string[];
  /** Whether to ask for the frames of nets and soft shells. */
  softBodies: boolean;
  signal: AbortSignal;
  onMessage: (message: Message) => void;
}

/** Follows the stream in `path` mode. Resolves when the connection closes, falls silent or is aborted. */
export function followStream({ token, bays, softBodies, signal, onMessage }: StreamOptions): Promise<void> {
  return new Promise((resolve) => {
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/ws`);
    const send = (message: ClientMessage) => socket.send(JSON.stringify(message));
    let unanswered = 0;

    // A pulled cable closes nothing, so pings that go unanswered end the connection.
    const watchdog = setInterval(() => {
      if (unanswered++ >= MOST_UNANSWERED) {
        end();
        return;
      }
      if (socket.readyState === WebSocket.OPEN) send({ type: 'ping' });
    }, PING_EVERY_MS);

    function end() {
      clearInterval(watchdog);
      signal.removeEventListener('abort', end);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      resolve();
    }

    signal.addEventListener('abort', end);
    socket.onclose = end;
    socket.onopen = () => {
      if (token) send({ type: 'auth', token });
      send({ type: 'subscribe', mode: 'path', bays, soft_bodies: softBodies });
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      unanswered = 0;
      onMessage(JSON.parse(data) as Message);
    };
  });
}
