import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Summary } from '../../../web/src/model/wire';

const BINARY = process.env.TEST_BINARY ?? fileURLToPath(new URL('../../../build/release/loftwire', import.meta.url));
/** A folder to serve the page from, in place of the copy in the binary. */
export const WEB_DIR = process.env.TEST_WEB_DIR;

/** A real `loftwire serve` on free loopback ports. It keeps its ports when it starts again. */
export class Server {
  monitorPort = 0;
  private httpPort = 0;
  private child?: ChildProcess;

  /** `settings` are given as flags. `saved` are put in the data folder, as if they had been chosen on the page. */
  constructor(
    readonly dataDir: string,
    private readonly settings: Record<string, unknown>,
    private readonly saved: Record<string, unknown>,
  ) {
    mkdirSync(dataDir, { recursive: true });
    if (Object.keys(saved).length > 0) writeFileSync(join(dataDir, 'saved-settings.json'), JSON.stringify(saved));
  }

  get url(): string {
    return `http://127.0.0.1:${this.httpPort}`;
  }

  get token(): string {
    return readFileSync(join(this.dataDir, 'token'), 'utf8').trim();
  }

  async start(...moreArguments: string[]): Promise<void> {
    const environment = {
      // The environment would override saved ports, and the page could then not change them.
      ...(!('monitor.ports' in this.saved) && { 'monitor.ports': [this.monitorPort] }),
      'stream.port': 0,
      'http.port': this.httpPort,
      'log.level': 'error',
      // By default these are the real services, which no test may call. A flag puts a mock in place of one.
      'maps.search_url': null,
      'maps.overpass_url': null,
      'maps.terrain_url': null,
      'maps.lidar_url': null,
      'ratings.on_upload': false,
      data_dir: this.dataDir,
      ...(WEB_DIR && { 'http.web_dir': WEB_DIR }),
    };
    const variables = Object.entries(environment).map(([key, value]): [string, string] => [
      `LOFTWIRE_${key.toUpperCase().replaceAll('.', '__')}`,
      JSON.stringify(value),
    ]);
    const flags = Object.entries(this.settings).flatMap(([key, value]) => ['--set', `${key}=${JSON.stringify(value)}`]);
    const child = spawn(BINARY, ['serve', '--format', 'json', ...flags, ...moreArguments], {
      env: { ...process.env, ...Object.fromEntries(variables) },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.child = child;
    await once(child, 'spawn');
    for await (const line of createInterface(child.stdout)) {
      const ports = JSON.parse(line) as { monitor_ports: number[]; http_port: number };
      this.monitorPort = ports.monitor_ports[0] ?? 0;
      this.httpPort = ports.http_port;
      return;
    }
    throw new Error(`${BINARY} ended without printing its ports`);
  }

  async stop(): Promise<void> {
    if (this.child?.kill()) await once(this.child, 'exit');
  }

  /** The newest shot, once there is one. */
  async lastShot(): Promise<Summary> {
    for (;;) {
      const { shots } = (await (await fetch(`${this.url}/api/v1/shots?limit=1`)).json()) as { shots: Summary[] };
      if (shots[0]) return shots[0];
    }
  }
}
