import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { CHIP, PATIENCE_MS, withServer } from './support/server.mjs';

function python(name, ...options) {
  const file = fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));
  return promisify(execFile)('python3', [file, '--host', '127.0.0.1', ...options], { timeout: PATIENCE_MS });
}

test(
  'the stream client prints a shot on a course from its start, and ends with the server',
  withServer({}, async (server) => {
    await server.call('POST /api/v1/bays/1/round', 201, { course: 'short-game', holes: [3] });
    const client = python('stream_client.py', '--port', server.streamPort);
    await Promise.race([once(client.child.stdout, 'data'), client]);
    const { carry_m, shape } = await server.call('POST /api/v1/bays/1/shots', 201, CHIP);
    await server.stop();
    const { stdout } = await client;
    assert.match(stdout, /0\.00 s: +-?0\.0 m out, +-?0\.0 m up, +-?0\.0 m right/);
    assert.match(stdout, /0\.25 s: +1\.\d m out, +0\.\d m up, +-?0\.[0-3] m right/);
    assert.match(stdout, RegExp(`carry ${carry_m.toFixed(1)} m, .* ${shape}\n$`));
  }),
);

test(
  'the connector plays a shot',
  withServer({}, async (server) => {
    const { stdout } = await python('connector.py', '--port', server.monitorPort, '--speed', 100);
    assert.match(stdout, /Ball Data received/);
    let shots = [];
    while (shots.length === 0) ({ shots } = await server.call('GET /api/v1/shots', 200));
    assert.equal(shots[0].launch.speed_mps, 44.704);
  }),
);

test(
  'the connector fails with the cause of a refusal',
  withServer({}, async (server) => {
    await assert.rejects(python('connector.py', '--port', server.monitorPort, '--speed', 999), {
      code: 1,
      stderr: /speed/i,
    });
  }),
);
