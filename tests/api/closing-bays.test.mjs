// A bay that only shows a finished card closes like any unused one. A bay with a round in play stays.
import assert from 'node:assert/strict';
import { openMonitor } from './support/clients.mjs';
import {
  changeRound,
  getRound,
  idsOf,
  listBays,
  listRounds,
  openDeviceBay,
  OWN_SETUP,
  setupOf,
  testVenue,
} from './support/golf.mjs';
import { eventually } from './support/server.mjs';

const THREE_DEVICE_BAYS = { 'bays.named': [], 'bays.max': 3 };

/** Opens a device's bay, starts a round there, finishes it if asked to, and hangs up. Returns the round. */
async function leaveRound(server, device, { finished }) {
  const { bay, leave } = await openDeviceBay(server, device);
  const started = await bay.startRound({ holes: [1] });
  const round = finished ? await bay.finishRound() : started;
  await leave();
  return round;
}

for (const restarted of [false, true]) {
  testVenue(
    `bays with finished cards make way for new monitors${restarted ? ' after a restart' : ''}`,
    async (server) => {
      for (const device of ['a', 'b', 'c']) await leaveRound(server, device, { finished: true });
      if (restarted) await server.restart();
      for (const device of ['x', 'y', 'z']) await openDeviceBay(server, device);
      assert.deepEqual(idsOf(await listBays(server)), ['x', 'y', 'z']);
      const kept = (await listRounds(server)).map((round) => [round.bay, round.finished, round.ended !== null]);
      assert.deepEqual(
        kept,
        ['c', 'b', 'a'].map((bay) => [bay, true, true]),
      );
    },
    THREE_DEVICE_BAYS,
  );
}

testVenue(
  'bays with rounds in play do not make way',
  async (server) => {
    for (const device of ['a', 'b', 'c']) await leaveRound(server, device, { finished: false });
    assert.equal(await (await openMonitor(server, 'x')).heartbeat(), 501);
    await server.restart();
    assert.equal(await (await openMonitor(server, 'x')).heartbeat(), 501);
    assert.deepEqual(idsOf(await listBays(server)), ['a', 'b', 'c']);
  },
  THREE_DEVICE_BAYS,
);

testVenue(
  'a bay with a finished card expires, and one with a round in play does not',
  async (server) => {
    await leaveRound(server, 'playing', { finished: false });
    const round = await leaveRound(server, 'done', { finished: true });
    // This bay is left last, so when it has expired the others have had their time too.
    await (await openDeviceBay(server, 'idle')).leave();
    await eventually(async () => !idsOf(await listBays(server)).includes('idle'));
    assert.deepEqual(idsOf(await listBays(server)), ['playing']);

    await server.restart();
    assert.deepEqual(idsOf(await listBays(server)), ['playing']);
    assert.deepEqual((await getRound(server, round.id)).players, round.players);
    await changeRound(server, round.id, 404, { action: 'resume' });
    await changeRound(server, round.id, 200, { action: 'score', player: 0, hole: 1, strokes: 4 });
    await openDeviceBay(server, 'done');
    assert.equal((await changeRound(server, round.id, 200, { action: 'resume' })).players[0].total, 4);
  },
  { 'bays.named': [], 'bays.expire_minutes': 0.001 },
);

testVenue(
  'a bay that made way finds its own setup again, and not that of its last round',
  async (server) => {
    const first = await openDeviceBay(server, 'a');
    const own = setupOf(await first.bay.set(OWN_SETUP));
    await first.bay.startRound({ max_wind_mps: 8 });
    await first.bay.finishRound();
    await first.leave();
    await (await openDeviceBay(server, 'b')).leave();
    const again = await (await openDeviceBay(server, 'a')).bay.get();
    assert.deepEqual([setupOf(again), again.round], [own, null]);
  },
  { 'bays.named': [], 'bays.max': 1 },
);
