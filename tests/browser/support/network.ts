// Ports and addresses of this machine, for tests of the settings that open them.
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

export const NO_OWN_ADDRESS = 'This machine has no address but loopback.';
export const hasOwnAddress = Object.values(networkInterfaces()).some((addresses) =>
  addresses?.some(({ family, internal }) => family === 'IPv4' && !internal),
);

/** Listens on a loopback port, as another program or a monitor that waits to be called would. */
export async function listen(wantedPort = 0) {
  const listener = createServer().listen(wantedPort, '127.0.0.1').unref();
  await once(listener, 'listening');
  return { listener, port: (listener.address() as AddressInfo).port };
}

export async function freePort(): Promise<number> {
  const { listener, port } = await listen();
  await once(listener.close(), 'close');
  return port;
}
