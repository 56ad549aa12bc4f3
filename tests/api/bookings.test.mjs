import assert from 'node:assert/strict';
import { openMonitor, openWebSocket } from './support/clients.mjs';
import { changeRound, listShots, OWN_SETUP, testVenue } from './support/golf.mjs';
import { CHIP, eventually, PROXIED, runLoftwire } from './support/server.mjs';

const booking = (server, method, status, body, headers) =>
  server.call(`${method} /api/v1/bays/1/booking`, status, body, headers);

testVenue('the end of a booking clears the bay, keeps the round and cancels the token', async (server, bay, other) => {
  const fresh = await bay.setup();
  const [walkIn, neighbour] = [await bay.tokenHeaders(), await other.tokenHeaders()];
  const { token } = await server.call('GET /api/v1/bays/1/remote?screen=true', 200);
  const screen = { ...PROXIED, Authorization: `Bearer ${token}` };
  const { ends } = (await booking(server, 'POST', 201, { minutes: 60 })).booking;
  await booking(server, 'POST', 409, { minutes: 60 });
  await server.call('PATCH /api/v1/bays/1', 401, {}, walkIn);
  const customer = await bay.tokenHeaders();
  await server.call('PATCH /api/v1/bays/1/corrections', 403, { device: '1', aim_offset_deg: 9 }, customer);
  await booking(server, 'PATCH', 403, { minutes: 30 }, customer);
  await server.call('GET /api/v1/bays/1/remote?screen=true', 403, undefined, customer);
  assert.equal(
    Date.parse((await booking(server, 'PATCH', 200, { minutes: 30 })).booking.ends) - Date.parse(ends),
    1_800_000,
  );
  await server.killAndRestart();

  const phone = await openWebSocket(server, customer);
  await phone.ask({ type: 'set', bay: '1', ...OWN_SETUP }, 'ok');
  const { id } = await bay.startRound();
  const { shot_id } = await bay.hit();
  const ended = await booking(server, 'DELETE', 200);
  assert.deepEqual([ended.booking, ended.round, ended.last_shot, await bay.setup()], [null, null, null, fresh]);
  assert.equal((await phone.next('authenticated')).access.bay, null);
  assert.match((await phone.ask({ type: 'set', bay: '1', club: 'I7' }, 'error')).message, /token/);
  phone.socket.close();
  await server.call('PATCH /api/v1/bays/1', 401, {}, customer);
  await server.call('PATCH /api/v1/bays/2', 200, {}, neighbour);

  await server.call(`DELETE /api/v1/shots/${shot_id}`, 403, undefined, await bay.tokenHeaders());
  await changeRound(server, id, 403, { action: 'resume' }, screen);
  await server.call('PATCH /api/v1/bays/1', 200, { player: 'Next' }, screen);
  assert.equal((await booking(server, 'DELETE', 200)).player, 'Next');
  await server.killAndRestart();
  assert.equal((await bay.get()).last_shot, null);
  assert.equal((await changeRound(server, id, 200, { action: 'resume' })).players[0].strokes, 1);
});

testVenue(
  'a bay takes shots only while it is booked, and its time runs out by itself',
  async (server, bay) => {
    const monitor = await openMonitor(server, '1');
    const shot = { BallData: { Speed: 20, VLA: 20 } };
    assert.deepEqual(await monitor.send(shot), [501]);
    assert.match((await server.call('POST /api/v1/bays/1/shots', 409, CHIP)).error, /not booked/);
    assert.match(await runLoftwire('booking', 1, '--start', 60, '--data-dir', server.dataDir), /is booked/);
    assert.deepEqual(await monitor.send(shot), [200]);
    await monitor.close();
    await booking(server, 'PATCH', 400, { ends: '2001-01-01' });
    await booking(server, 'DELETE', 200);
    await booking(server, 'POST', 201, { minutes: 0.01 });
    await eventually(async () => (await bay.get()).booking === null);
    await booking(server, 'POST', 201, { minutes: 0.01 });
    await server.killAndRestart();
    await eventually(async () => (await bay.get()).customer === 6);
    assert.equal((await listShots(server)).length, 1);
  },
  { 'bookings.required': true },
);
