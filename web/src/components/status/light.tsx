import { monitorWords } from '../../model/format';
import type { Monitor } from '../../model/wire';
import { connection } from '../../state/server-state';

/** The monitor's state, in colour and in words. Without the server it is not known. */
export function Light({ monitor }: { monitor: Monitor | undefined }) {
  const online = connection.value === 'online';
  const words = online ? monitorWords(monitor) : 'No server';
  return (
    <span class="light" data-state={words}>
      <b>
        {words}
        {online && monitor?.relay === 'down' && <small class="relay-down"> Relay down</small>}
      </b>
      {online && monitor?.connected && monitor.device && <bdi class="device">{monitor.device}</bdi>}
    </span>
  );
}
