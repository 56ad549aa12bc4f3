import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { addCourse, LONG_FIELD } from './support/golf.mjs';
import { checkExchange } from './support/schemas.mjs';
import { eventually, PROXIED, runLoftwire, withServer } from './support/server.mjs';

const list = (server) => server.call('GET /api/v1/backups', 200);
const names = async (server) => (await list(server)).backups.map(({ name }) => name);
const shotIds = async (server) => (await server.call('GET /api/v1/shots', 200)).shots.map(({ shot_id: id }) => id);
const hit = (server) => runLoftwire('send', '--club', '7i', '--port', server.monitorPort);

/** Waits until the server is back, and returns what it says of the restore. */
async function restore(server, name) {
  await server.call(`POST /api/v1/backups/${name}/restore`, 202);
  return eventually(async () => {
    const { answer } = await server.exchange('GET /api/v1/backups').catch(() => ({}));
    return answer?.last_restore?.name === name && (await list(server)).last_restore;
  });
}

async function upload(server, bytes) {
  const path = '/api/v1/uploaded-backups';
  const response = await fetch(`http://${server.host}${path}`, { method: 'POST', body: bytes });
  const exchange = {
    method: 'POST',
    path,
    status: response.status,
    type: 'application/json',
    answer: await response.json(),
  };
  checkExchange(exchange);
  return exchange;
}

test(
  'a backup is restored on the same ports, with its round, and the restore can be undone',
  withServer({}, async (server) => {
    await server.call('POST /api/v1/bays/1/round', 201, { course: 'heron-marsh', players: [{ name: 'Ann' }] });
    await hit(server);
    const before = (await server.call('GET /api/v1/bays/1', 200)).round;
    const { name } = await server.call('POST /api/v1/backups', 201);
    await hit(server);
    await server.call('PATCH /api/v1/settings', 200, { 'display.speed': 'km/h' });

    const outcome = await restore(server, name);
    assert.deepEqual([outcome.problem, outcome.shots], [null, 1]);
    assert.deepEqual(await shotIds(server), [1]);
    assert.deepEqual((await server.call('GET /api/v1/bays/1', 200)).round.players, before.players);
    assert.equal((await server.call('GET /api/v1/server', 200)).units.speed, 'km/h');
    await hit(server);
    assert.ok((await shotIds(server))[0] > 2, 'an id is never given twice');

    await restore(server, outcome.undo);
    assert.deepEqual(await shotIds(server), [2, 1]);
    assert.ok(!readdirSync(server.dataDir).some((each) => each.startsWith('replaced-')));
  }),
);

test(
  'a downloaded backup can be uploaded to another server, and junk cannot',
  withServer({}, async (first) => {
    await hit(first);
    const backup = await first.call('POST /api/v1/backups', 201);
    const response = await fetch(`http://${first.host}/api/v1/backups/${backup.name}`);
    assert.equal(response.headers.get('content-disposition'), `attachment; filename="loftwire-${backup.name}"`);
    const bytes = Buffer.from(await response.arrayBuffer());
    assert.equal(bytes.length, backup.size_bytes);

    await withServer({}, async (second) => {
      for (const junk of [
        Buffer.alloc(0),
        Buffer.from('Date,Club\n'.repeat(99)),
        bytes.subarray(0, bytes.length / 2),
      ]) {
        const { status, answer } = await upload(second, junk);
        assert.equal(status, 400);
        assert.match(answer.error, /cannot be restored: it is damaged or is no backup/);
      }
      assert.deepEqual(readdirSync(join(second.dataDir, 'backups')), []);
      await restore(second, (await upload(second, bytes)).answer.name);
      assert.deepEqual(await shotIds(second), [1]);
    })();
  }),
);

test(
  'there is one daily backup a day, and only old daily ones are deleted',
  withServer({}, async (server) => {
    const folder = join(server.dataDir, 'backups');
    const { name: manual } = await server.call('POST /api/v1/backups', 201);
    const old = ['daily-2020-01-03-090000.db', 'daily-2020-01-02-090000.db', 'daily-2020-01-01-090000.db'];
    const kept = ['my copy.db', 'manual-2019-01-01-090000.db'];
    for (const name of [...old, ...kept]) copyFileSync(join(folder, manual), join(folder, name));
    await server.call('PATCH /api/v1/settings', 200, { 'backups.daily': true, 'backups.keep': 3 });
    const { backups } = await list(server);
    const daily = backups.filter(({ kind }) => kind === 'daily');
    assert.deepEqual(
      daily.slice(1).map(({ name }) => name),
      old.slice(0, 2),
    );
    assert.equal(backups.length, 6);

    await server.restart();
    const days = (await list(server)).backups
      .filter(({ kind }) => kind === 'daily')
      .map(({ time }) => time.slice(0, 10));
    assert.equal(new Set(days).size, 3);
    await server.call('DELETE /api/v1/backups/my%20copy.db', 204);
    await server.call('DELETE /api/v1/backups/my%20copy.db', 404);
  }),
);

test(
  'a daily backup that fails is reported until one works',
  withServer({}, async (server) => {
    const folder = join(server.dataDir, 'backups');
    mkdirSync(join(folder, 'stuck.part', 'inside'), { recursive: true });
    await server.call('PATCH /api/v1/settings', 200, { 'backups.daily': true });
    assert.match((await list(server)).daily_problem, /stuck\.part/);
    rmSync(folder, { recursive: true });
    await server.call('PATCH /api/v1/settings', 200, { 'backups.daily': true });
    assert.equal((await list(server)).daily_problem, null);
    assert.equal((await names(server)).length, 1);
  }),
);

test(
  'a damaged backup or a name outside the folder is refused, and play goes on',
  withServer({}, async (server) => {
    await hit(server);
    const { name } = await server.call('POST /api/v1/backups', 201);
    writeFileSync(join(server.dataDir, 'backups', name), 'x'.repeat(9000));
    assert.match((await server.call(`POST /api/v1/backups/${name}/restore`, 409)).error, /damaged/);
    for (const request of ['GET /api/v1/backups/..%2Fshots.db', 'DELETE /api/v1/backups/..%2Fshots.db'])
      await server.call(request, 404);
    assert.deepEqual(await shotIds(server), [1]);
    assert.equal((await list(server)).last_restore, null);
  }),
);

test(
  'backups made by hand are limited, and never deleted to make room',
  withServer({}, async (server) => {
    for (let made = 0; made < 50; ++made) await server.call('POST /api/v1/backups', 201);
    assert.match((await server.call('POST /api/v1/backups', 409)).error, /delete one first/);
    assert.equal(new Set(await names(server)).size, 50);
  }),
);

test(
  "the server goes on after a restore that takes the demo's course away",
  withServer({}, async (server) => {
    const { name } = await server.call('POST /api/v1/backups', 201);
    const course = await addCourse(server, LONG_FIELD);
    await server.terminate();
    await server.start({ 'demo.on': true, 'demo.course': course });
    await restore(server, name);
    await server.call(`GET /api/v1/courses/${course}`, 404);
  }),
);

test(
  'uploading and restoring need the token from another device',
  withServer({}, async (server) => {
    const { name } = await server.call('POST /api/v1/backups', 201);
    await server.call(`POST /api/v1/backups/${name}/restore`, 401, undefined, PROXIED);
    assert.equal((await server.exchange('POST /api/v1/uploaded-backups', 'x', PROXIED)).status, 401);
  }),
);
