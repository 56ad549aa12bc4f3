import { api } from '../client/api';
import { server } from './server-state';

let asked = 0;

/** Asks again for the address, ports and units. A failure is passed over, since each new connection asks too. */
export async function refreshServerInfo(): Promise<void> {
  const turn = ++asked;
  const info = await api.server().catch(() => undefined);
  if (info && turn === asked && JSON.stringify(info) !== JSON.stringify(server.value)) server.value = info;
}
