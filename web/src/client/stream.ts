import type { Message } from '../model/wire';

const PING_EVERY_MS = 5000;

export interface StreamOptions {
  token: string;
  /** Empty for every bay. */
  bays: string[];
  signal: AbortSignal;
  onMessage: (message: Message) => void;
}

/** Follows the stream in `path` mode. Resolves when the connection closes, falls silent or is aborted. */
export function followStream({ token, bays, signal, onMessage }: StreamOptions): Promise<void> {
  return new Promise((resolve) => {
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/ws`);
    const send = (message: object) => socket.send(JSON.stringify(message));
    let heard = true;

    // A pulled cable closes nothing, so a ping that goes unanswered ends the connection.
    const watchdog = setInterval(() => {
      if (!heard) {
        end();
        return;
      }
      heard = false;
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
      send({ type: 'subscribe', mode: 'path', bays });
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      heard = true;
      onMessage(JSON.parse(data) as Message);
    };
  });
}
