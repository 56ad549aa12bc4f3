import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { eventually, PROXIED, runLoftwire, withServer } from './support/server.mjs';

const SHOT = '{"BallData":{"Speed":120,"VLA":16,"TotalSpin":6000}}';
const EVERY_NETWORK = ['0.0.0.0', '::'];
const OWN_ADDRESS = Object.values(networkInterfaces())
  .flat()
  .find((each) => each.family === 'IPv4' && !each.internal)?.address;

/** The monitor port comes from the saved settings, and not from a flag, so that it can be changed. */
const withSavedPort = (settings, use) =>
  withServer({ ...settings, 'monitor.ports': undefined }, use, (folder) =>
    writeFileSync(join(folder, 'saved-settings.json'), '{"monitor.ports": [0]}'),
  );

async function listen(port = 0) {
  const listener = createServer().listen(port, '127.0.0.1').unref();
  await once(listener, 'listening');
  return listener;
}

async function open(port, host = '127.0.0.1') {
  const socket = connect(port, host).unref();
  await once(socket, 'connect');
  return socket;
}

const accepts = (port, host) =>
  open(port, host).then(
    (socket) => Boolean(socket.destroy()),
    () => false,
  );
const read = async (server) => (await server.call('GET /api/v1/settings', 200)).settings;
const change = (server, body, status = 200, headers = {}) =>
  server.call('PATCH /api/v1/settings', status, body, headers);
const monitorInfo = async (server) => (await server.call('GET /api/v1/server', 200)).monitor;
const altitude = async (server) => (await server.call('GET /api/v1/bays/1', 200)).conditions.air.altitude_m;

test(
  'a saved setting acts at once, survives a kill, reaches the commands, and can be put back',
  withServer({}, async (server) => {
    await change(server, { 'air.altitude_m': 1600, 'display.distance': 'm' });
    assert.equal(await altitude(server), 1600);
    await server.call('POST /api/v1/reload', 200);
    await server.killAndRestart();
    assert.equal(await altitude(server), 1600);
    assert.equal((await server.call('GET /api/v1/server', 200)).units.distance, 'm');
    assert.deepEqual((await read(server))['air.altitude_m'], { value: 1600, source: 'saved', changeable: true });
    const printed = JSON.parse(await runLoftwire('config', '--format', 'json', '--data-dir', server.dataDir));
    assert.equal(printed.air.altitude_m, 1600);

    await change(server, { 'air.altitude_m': null });
    await server.restart();
    assert.deepEqual((await read(server))['air.altitude_m'], { value: 0, source: 'default', changeable: true });
  }),
);

test(
  'a config file and a flag override what is saved, which is still there when they are gone',
  withServer({}, async (server) => {
    await change(server, { 'air.altitude_m': 1600, 'backups.keep': 3 });
    await server.terminate();
    const file = join(server.dataDir, 'venue.json');
    writeFileSync(file, '{"backups": {"keep": 30}}');
    await server.start({ 'air.altitude_m': 200 }, ['--config', file]);
    const settings = await read(server);
    assert.deepEqual(settings['air.altitude_m'], { value: 200, source: 'flag', changeable: false });
    assert.deepEqual(settings['backups.keep'], { value: 30, source: 'config_file', changeable: false });
    assert.match((await change(server, { 'backups.keep': 5 }, 409)).error, /config file/);
    await change(server, { 'setup.done': true });
    await server.terminate();
    await server.start({});
    assert.equal(await altitude(server), 1600);
  }),
);

test(
  'a change that is wrong in any part changes nothing',
  withSavedPort({}, async (server) => {
    const squatter = await listen();
    const before = await read(server);
    const taken = squatter.address().port;
    const httpPort = Number(server.host.split(':')[1]);
    for (const [part, status, cause] of [
      [{ 'backups.keep': 0 }, 400, /from 1 to 365/],
      [{ data_dir: '/tmp' }, 400, /not a setting that can be saved/],
      [{ 'monitor.dial': ['nova'] }, 400, /HOST:PORT/],
      [{ bind: ['127.0.0.2'] }, 400, /can be saved only as/],
      [{ 'monitor.ports': [taken] }, 409, RegExp(`port ${taken}.*Stop th(e|at) program`)],
      [{ 'monitor.ports': [taken], bind: EVERY_NETWORK }, 409, RegExp(`port ${taken}`)],
      [{ 'monitor.ports': [httpPort] }, 409, RegExp(`port ${httpPort}`)],
      [{ 'monitor.forward': `localhost:${server.monitorPort}` }, 409, /this Loftwire itself/],
    ]) {
      assert.match((await change(server, { 'air.altitude_m': 900, ...part }, status)).error, cause);
      assert.deepEqual(await read(server), before);
      assert.deepEqual((await monitorInfo(server)).ports, [server.monitorPort]);
      assert.ok(await accepts(server.monitorPort));
    }
    assert.equal(await altitude(server), 0);
    squatter.close();
  }),
);

test(
  'a change that cannot be saved is taken back',
  withSavedPort({}, async (server) => {
    const draft = join(server.dataDir, 'saved-settings.json.part');
    mkdirSync(join(draft, 'in the way'), { recursive: true });
    const ports = [0, 0];
    assert.match((await change(server, { 'monitor.ports': ports }, 503)).error, /nothing was changed/);
    assert.deepEqual((await monitorInfo(server)).ports, [server.monitorPort]);
    rmdirSync(join(draft, 'in the way'));
    rmdirSync(draft);
    await change(server, { 'monitor.ports': ports });
    assert.equal((await monitorInfo(server)).ports.length, 2);
  }),
);

test(
  'the monitor port moves without dropping a monitor, and one that is taken at the next start can be tried again',
  withSavedPort({}, async (server) => {
    const monitor = await open(server.monitorPort);
    await once(monitor, 'data');
    const spare = await listen();
    const { port } = spare.address();
    await once(spare.close(), 'close');
    await change(server, { 'monitor.ports': [port] });
    assert.ok(await accepts(port));
    monitor.end(SHOT);
    await eventually(async () => (await server.call('GET /api/v1/shots', 200)).shots.length === 1);

    await server.terminate();
    const squatter = await listen(port);
    await server.start();
    const { ports, problems } = await monitorInfo(server);
    assert.deepEqual(ports, []);
    assert.match(problems[0], RegExp(`port ${port}.*in Settings`));
    await once(squatter.close(), 'close');
    await change(server, { 'monitor.ports': [port] });
    const after = await monitorInfo(server);
    assert.deepEqual([after.ports, after.problems], [[port], []]);
  }),
);

test(
  'other devices are let in and shut out again, with no restart',
  { skip: !OWN_ADDRESS && 'this machine has no address but loopback' },
  withServer({}, async (server) => {
    const local = await open(server.streamPort);
    let heard = '';
    local.on('data', (bytes) => (heard += bytes));
    assert.equal(await accepts(server.streamPort, OWN_ADDRESS), false);
    await change(server, { bind: EVERY_NETWORK });
    assert.equal((await server.call('GET /api/v1/server', 200)).loopback_only, false);
    const other = await open(server.streamPort, OWN_ADDRESS);
    await once(other, 'data');
    assert.ok(await accepts(server.monitorPort, OWN_ADDRESS));

    const closed = once(other.resume(), 'end');
    await change(server, { bind: null });
    await closed;
    assert.equal(await accepts(server.streamPort, OWN_ADDRESS), false);
    await eventually(() => heard.match(/"settings_changed"/g)?.length === 2);
    local.destroy();
  }),
);

test(
  'a monitor that listens is dialled and hung up on, and only a local client may name it',
  withServer({}, async (server) => {
    const nova = await listen();
    const address = `127.0.0.1:${nova.address().port}`;
    const remote = { ...PROXIED, Authorization: `Bearer ${server.token}` };
    for (const body of [{ 'monitor.dial': [address] }, { 'monitor.forward': address }]) {
      assert.match((await change(server, body, 403, remote)).error, /only on the computer/);
    }
    const { settings } = await change(server, { 'backups.keep': 2 }, 200, remote);
    assert.equal(settings['monitor.dial'].changeable, false);

    const called = once(nova, 'connection');
    await change(server, { 'monitor.dial': [address] });
    await change(server, { 'monitor.dial': [address] });
    const [socket] = await called;
    socket.write(SHOT);
    await eventually(async () => (await server.call('GET /api/v1/shots', 200)).shots.length === 1);
    const ended = once(socket.resume(), 'end');
    await change(server, { 'monitor.dial': [] });
    await ended;
    const { findings } = await server.call('GET /api/v1/doctor', 200);
    assert.ok(findings.every(({ code }) => code !== 'dial_failed'));
    nova.close();
  }),
);

test(
  "a bay's token and a stranger can neither read nor change settings or backups",
  withServer({}, async (server) => {
    const { token } = await server.call('GET /api/v1/bays/1/remote', 200);
    for (const route of ['GET settings', 'PATCH settings', 'GET backups', 'POST backups', 'GET backups/a.db']) {
      const request = route.replace(' ', ' /api/v1/');
      await server.call(request, 401, undefined, PROXIED);
      await server.call(request, 403, undefined, { ...PROXIED, Authorization: `Bearer ${token}` });
    }
  }),
);

test(
  'changes from several screens at once are all kept',
  withServer({}, async (server) => {
    const changes = [{ 'air.altitude_m': 5 }, { 'backups.keep': 9 }, { 'setup.monitor': 'pitrac' }];
    await Promise.all([...changes.map((each) => change(server, each)), server.call('POST /api/v1/reload', 200)]);
    assert.equal(await altitude(server), 5);
    const saved = JSON.parse(readFileSync(join(server.dataDir, 'saved-settings.json'), 'utf8'));
    assert.deepEqual(saved, Object.assign({}, ...changes));
  }),
);

test(
  'set-up is asked of a new user until it is done, and never of one who has shots already',
  withServer({}, async (server) => {
    const needed = async () => (await server.call('GET /api/v1/server', 200)).setup.needed;
    await runLoftwire('send', '--club', '7i', '--port', server.monitorPort);
    assert.equal(await needed(), true);
    await server.restart();
    assert.equal(await needed(), false);
    await change(server, { 'setup.monitor': 'pitrac' });
    assert.equal(await needed(), true);
    await change(server, { 'setup.done': true });
    assert.equal(await needed(), false);
  }),
);

test(
  'a saved file from Notepad is read, and a broken one is named',
  withServer({}, async (server) => {
    const file = join(server.dataDir, 'saved-settings.json');
    const config = () => runLoftwire('config', '--format', 'json', '--data-dir', server.dataDir);
    writeFileSync(file, '\ufeff{\r\n"air.altitude_m": 12, "of.a.later.version": 1\r\n}\r\n');
    assert.equal(JSON.parse(await config()).air.altitude_m, 12);
    writeFileSync(file, '{"air.altitude_m": "high"}');
    await assert.rejects(config, /saved-settings\.json: air\.altitude_m takes .* or delete it/);
  }),
);

test('the log goes to a file, which is rotated', async () => {
  await withServer({}, async (server) => {
    await server.terminate();
    const file = join(server.dataDir, 'loftwire.log');
    writeFileSync(file, 'x'.repeat(5 * 1024 * 1024));
    await server.start({ 'log.file': file }, ['--log-level', 'info']);
    await server.terminate();
    assert.match(readFileSync(file, 'utf8'), /^[\d-]+ [\d:.]+ info +stopping\n$/);
    assert.ok(existsSync(join(server.dataDir, 'loftwire.1.log')));
  })();
});
