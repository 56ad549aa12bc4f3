// A venue game takes in every bay that is free, and tells the others why they are not in it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openWebSocket } from './support/clients.mjs';
import {
  Bay,
  DRIVE,
  finishGame,
  getGame,
  getRound,
  listGames,
  openDeviceBay,
  pick,
  scoresOf,
  startGame,
  testVenue,
} from './support/golf.mjs';
import { eventually, withServer } from './support/server.mjs';

const placeOf = async (bay) => pick(await bay.get(), 'game', 'left_out');

async function assertLeftOut(bay, id) {
  const { game, left_out } = await bay.get();
  assert.notEqual(game, id);
  assert.equal(left_out?.game, id, 'the bay is not told that it is left out');
  assert.match(left_out.reason, /\w+ \w+/);
}

testVenue('a bay that connects late joins a venue game, even after a kill', async (server) => {
  const { id, open } = await startGame(server, { conditions: { wind: { speed_mps: 5 } } });
  const { bay: late } = await openDeviceBay(server, 'late');
  assert.equal((await late.get()).game, id);
  assert.equal(open, true);
  assert.equal((await late.hit(DRIVE)).conditions.wind.speed_mps, 5);

  await server.killAndRestart();
  const { bay: later } = await openDeviceBay(server, 'later');
  for (const bay of [late, later]) assert.deepEqual(await placeOf(bay), { game: id, left_out: null });
  const { bays, entries } = await getGame(server, id);
  assert.deepEqual(bays.sort(), ['1', '2', '3', 'late', 'later']);
  assert.deepEqual([entries.length, entries[0].bay], [1, 'late']);
});

testVenue('a bay that shows a finished card joins a venue game, and the card is kept', async (server, one) => {
  await one.startRound();
  const round = await one.finishRound();
  const { id } = await startGame(server);
  assert.deepEqual(pick(await one.get(), 'game', 'round'), { game: id, round: null });
  assert.deepEqual(scoresOf(await getRound(server, round.id)), scoresOf(round));
});

testVenue('a bay in a round is told why it is left out, and joins when the round ends', async (server, one) => {
  await one.startRound();
  const { id } = await startGame(server);
  await assertLeftOut(one, id);
  assert.equal((await one.hit()).activity.kind, 'round');
  await server.killAndRestart();
  await assertLeftOut(one, id);

  await one.endRound();
  assert.deepEqual(await placeOf(one), { game: id, left_out: null });
  assert.deepEqual((await one.hit()).activity, { kind: 'game', id });
});

testVenue('a bay that leaves for a round or its own game comes back to its score', async (server, one) => {
  const { id } = await startGame(server);
  await one.hit(DRIVE);
  await one.startRound();
  await assertLeftOut(one, id);
  await one.endRound();

  const own = await startGame(server, { bays: ['1'] });
  await assertLeftOut(one, id);
  await finishGame(server, own.id);
  assert.deepEqual(await placeOf(one), { game: id, left_out: null });
  await one.hit(DRIVE);
  const { entries } = await getGame(server, id);
  assert.deepEqual([entries.length, entries[0].shots], [1, 2]);
});

testVenue("a bay's screen hears that it is left out, and that it no longer is", async (server, one) => {
  await one.startRound();
  const display = await openWebSocket(server);
  await display.ask({ type: 'subscribe', bays: ['1'], mode: 'summary' }, 'subscribed');
  const { id } = await startGame(server);
  await assertLeftOut(one, id);
  await eventually(async () => (await display.next('bay')).left_out?.game === id);
  await finishGame(server, id);
  await eventually(async () => (await display.next('bay')).left_out === null);
});

testVenue('nobody joins a game that names its bays, or one that is finished', async (server, one, two, three) => {
  await finishGame(server, (await startGame(server)).id);
  const { id, open } = await startGame(server, { bays: ['1', '2'] });
  assert.equal(open, false);
  const { bay: late } = await openDeviceBay(server, 'late');
  for (const bay of [late, three]) assert.deepEqual(await placeOf(bay), { game: null, left_out: null });
  assert.deepEqual((await getGame(server, id)).bays, ['1', '2']);
});

testVenue(
  "a game that a bay's token starts is not open to bays that connect later",
  async (server) => {
    const { bay: first } = await openDeviceBay(server, 'first');
    const { open } = await startGame(server, {}, await first.tokenHeaders());
    assert.equal(open, false);
    const { bay: late } = await openDeviceBay(server, 'late');
    assert.deepEqual(await placeOf(late), { game: null, left_out: null });
  },
  { 'bays.named': [] },
);

test(
  "a server with a single bay has no open games, and plays in that bay's conditions",
  withServer({}, async (server) => {
    const bay = new Bay(server, '1');
    const { conditions } = await bay.set({ conditions: { wind: { speed_mps: 4 } } });
    assert.deepEqual(pick(await startGame(server), 'open', 'conditions'), { open: false, conditions });
    await bay.startRound();
    assert.equal((await listGames(server))[0].finished, true);
    assert.deepEqual(await placeOf(bay), { game: null, left_out: null });
  }),
);
