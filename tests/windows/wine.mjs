// What the tests of the Windows program share. scripts/test-windows builds it and readies Wine.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { PATIENCE_MS } from '../api/support/server.mjs';

export const BUILD = fileURLToPath(new URL('../../build/windows', import.meta.url));
export const EXE = join(BUILD, 'loftwire.exe');
export const FREE_PORTS = { LOFTWIRE_MONITOR__PORTS: '0', LOFTWIRE_STREAM__PORT: '0', LOFTWIRE_HTTP__PORT: '0' };

export const windowsPath = (path) => `Z:${path.replaceAll('/', '\\')}`;

/** Runs a program to its end, and returns what it printed. An exit code other than 0 rejects. */
export async function run(program, words, environment = {}) {
  const options = { timeout: PATIENCE_MS, maxBuffer: 2 ** 26, env: { ...process.env, ...environment } };
  return (await promisify(execFile)(program, words, options)).stdout;
}

export const wine = (...words) => run('wine', words, FREE_PORTS);
const PROBE = join(BUILD, 'tests/windows/desktop_probe.exe');
export const probe = (...words) => wine(PROBE, ...words);
/** It has no pipes, which the program that it starts would keep open. */
export const doubleClick = (program) =>
  once(
    spawn('wine', [PROBE, 'double-click', windowsPath(program)], {
      stdio: 'ignore',
      env: { ...process.env, ...FREE_PORTS },
    }),
    'exit',
  );

/** One of the user's folders, such as LOCALAPPDATA, as this machine names it. */
export async function userFolder(variable) {
  const name = (await wine('cmd', '/c', `echo %${variable}%`)).trim();
  return join(process.env.WINEPREFIX, 'drive_c', name.slice(3).replaceAll('\\', '/'));
}

/** A folder that goes when the test ends. Its name has spaces, an accent and another script. */
export function awkwardFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'Zoë’s golf 日本 '));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts `serve` on free ports. It is killed when the test ends, if it still runs. */
export async function serve(t, program, ...words) {
  const options = { stdio: ['ignore', 'pipe', 'ignore'], env: { ...process.env, ...FREE_PORTS } };
  const child = spawn('wine', [program, 'serve', '--format', 'json', ...words], options);
  const exit = once(child, 'exit');
  t.after(() => child.kill('SIGKILL') && exit);
  for await (const line of createInterface(child.stdout)) {
    const {
      monitor_ports: [monitorPort],
      url,
    } = JSON.parse(line);
    return { child, exit, monitorPort, url };
  }
  throw new Error(`${program} ended without printing its ports`);
}

/** Starts another program that listens until the test ends, and returns its port. */
export async function listenElsewhere(t) {
  const child = spawn('wine', [PROBE, 'listen'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const exit = once(child, 'exit');
  t.after(() => child.kill('SIGKILL') && exit);
  for await (const line of createInterface(child.stdout)) return line.trim();
  throw new Error('the probe ended without printing its port');
}

export const get = async (url) => (await fetch(url)).json();
export const countShots = async (url) => (await get(`${url}/api/v1/shots?limit=1000`)).shots.length;

/** Sends shots of these speeds as a monitor does, and returns when the last has been acknowledged. */
export async function hit(port, ...speeds) {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  for (const Speed of speeds) socket.write(JSON.stringify({ BallData: { Speed, VLA: 14, TotalSpin: 4000 } }));
  let heard = '';
  for await (const bytes of socket) {
    if ((heard += bytes).split('"Code":200').length > speeds.length) return;
  }
  throw new Error(`the server hung up after: ${heard}`);
}
