import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { checkExchange } from './schemas.mjs';

const BINARY = process.env.TEST_BINARY ?? fileURLToPath(new URL('../../../build/release/loftwire', import.meta.url));
/** Nothing waits this long unless it fails. */
export const PATIENCE_MS = Number(process.env.TEST_PATIENCE_MS ?? 120_000);
/** A shot that is over in about two seconds. */
export const CHIP = { speed_mps: 6, vla_deg: 30, hla_deg: 5, spin_rpm: 3000, axis_deg: 5 };
/** With this header a request is not local. */
export const PROXIED = { 'X-Forwarded-For': '127.0.0.1' };

const HOLD_WRITE_LOCK = `
import sqlite3, sys
database = sqlite3.connect(sys.argv[1], timeout=60)
database.execute("BEGIN IMMEDIATE")
print("locked", flush=True)
sys.stdin.read()
`;

/** Runs a command of the binary to its end, and returns what it printed. An exit code other than 0 rejects. */
export async function runLoftwire(...words) {
  return (await promisify(execFile)(BINARY, words.map(String), { timeout: PATIENCE_MS, maxBuffer: 2 ** 26 })).stdout;
}

/** Calls `read` until it returns something truthy, and returns that. */
export async function eventually(read) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(5)) {
    const value = await read();
    if (value) return value;
  }
  assert.fail(`this never held: ${read}`);
}

/** A real `loftwire serve` on free loopback ports. */
export class Server {
  #child;
  #exit;
  #settings;
  dataDir = mkdtempSync(join(tmpdir(), 'loftwire-api-'));

  /** With no settings, it starts with those that it had before. A setting that is undefined is not given. */
  async start(settings = this.#settings, words = []) {
    this.#settings = settings;
    const all = { 'monitor.ports': [0], 'stream.port': 0, 'http.port': 0, data_dir: this.dataDir, ...settings };
    const flags = Object.entries({ 'log.level': 'error', 'ratings.on_upload': false, ...all }).flatMap(
      ([key, value]) => (value === undefined ? [] : ['--set', `${key}=${JSON.stringify(value)}`]),
    );
    this.#child = spawn(BINARY, ['serve', '--format', 'json', ...flags, ...words], {
      stdio: ['ignore', 'pipe', 'inherit'],
      timeout: PATIENCE_MS,
      killSignal: 'SIGKILL',
    });
    this.#exit = once(this.#child, 'exit');
    for await (const line of createInterface(this.#child.stdout)) {
      const ports = JSON.parse(line);
      [this.monitorPort] = ports.monitor_ports;
      this.ports = ports;
      this.streamPort = ports.stream_port;
      this.host = `127.0.0.1:${ports.http_port}`;
      return;
    }
    throw new Error(`${BINARY} ended without printing its ports`);
  }

  get token() {
    return readFileSync(join(this.dataDir, 'token'), 'utf8').trim();
  }

  /** Runs `use` while another process holds the database's write lock, so that no commit can finish. */
  async withStalledStore(use) {
    const log = readdirSync(this.dataDir).find((name) => name.endsWith('-wal'));
    const holder = spawn('python3', ['-c', HOLD_WRITE_LOCK, join(this.dataDir, log.replace(/-wal$/, ''))], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    try {
      await once(holder.stdout, 'readable');
      assert.ok(holder.stdout.read(), 'the lock was not taken');
      await use();
    } finally {
      holder.stdin.end();
    }
  }

  /** Runs `use` while a command is in the middle of an import, which then fails for want of a header. */
  async withImportUnderWay(use) {
    const importer = spawn(BINARY, ['import', '-', '--data-dir', this.dataDir], {
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    const exit = once(importer, 'exit');
    try {
      // More than a pipe holds, so the write ends only once the command is reading.
      await new Promise((resolve) => importer.stdin.write('\n'.repeat(2 ** 20), resolve));
      await use();
    } finally {
      importer.stdin.end();
      await exit;
    }
  }

  /** Makes a request such as "GET /healthz", and checks nothing. A `body` that is a string is sent as it is. */
  async exchange(request, body, headers) {
    const [method, path] = request.split(' ');
    const sent = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await fetch(`http://${this.host}${path}`, { method, headers, body: sent });
    const text = await response.text();
    const [type] = (response.headers.get('content-type') ?? '').split(';');
    const answer = type === 'application/json' ? JSON.parse(text) : text;
    return { method, path, body, status: response.status, type, text, answer };
  }

  /** Makes a request that must get this status, checks it and its answer against openapi.json, and returns the body. */
  async call(request, status, body, headers) {
    const exchange = await this.exchange(request, body, headers);
    assert.equal(exchange.status, status, `${request} got ${exchange.status}, not ${status}: ${exchange.text}`);
    checkExchange(exchange);
    return exchange.answer;
  }

  /** Like `call`, for a request that races another and so may get one of several statuses. Returns the status. */
  async statusOf(request, body) {
    const exchange = await this.exchange(request, body);
    checkExchange(exchange);
    return exchange.status;
  }

  /** Sends SIGKILL before it returns. The promise is settled when the process has gone. */
  async kill() {
    this.#child.kill('SIGKILL');
    assert.deepEqual(await this.#exit, [null, 'SIGKILL'], 'the server ended before it was killed');
    this.#child = undefined;
  }

  /** Stops the server with SIGTERM, and keeps its data folder. A sanitizer's report shows as the exit code. */
  async terminate() {
    if (!this.#child) return;
    if (!this.#child.killed) this.#child.kill(process.env.TEST_STOP_SIGNAL ?? 'SIGTERM');
    const [code, signal] = await this.#exit;
    assert.deepEqual({ code, signal }, { code: 0, signal: null }, 'the server must exit cleanly on SIGTERM');
  }

  /** Stops the server cleanly, and starts it again on the same data folder and new ports. */
  async restart() {
    await this.terminate();
    await this.start();
  }

  /** Kills the server at once, and starts it again on the same data folder and new ports. */
  async killAndRestart() {
    await this.kill();
    await this.start();
  }

  /** Stops the server, and removes its data folder. */
  async stop() {
    try {
      await this.terminate();
    } finally {
      rmSync(this.dataDir, { recursive: true, force: true });
    }
  }
}

/** Makes a test's body that runs `use` with a server of its own. `fill` may first put files in its data folder. */
export function withServer(settings, use, fill) {
  return async () => {
    const server = new Server();
    try {
      fill?.(server.dataDir);
      await server.start(settings);
      await use(server);
    } finally {
      await server.stop();
    }
  };
}
