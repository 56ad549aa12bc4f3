// Every card is kept however its round ends, and `resume` undoes the ending.
import assert from 'node:assert/strict';
import { openMonitor } from './support/clients.mjs';
import {
  cardOf,
  changeRound,
  getRound,
  idsOf,
  listRounds,
  OWN_SETUP,
  setupOf,
  startGame,
  testVenue,
} from './support/golf.mjs';

const RESUME = { action: 'resume' };

const ENDINGS = {
  'is ended early': (server, bay) => bay.endRound(),
  'makes way for a new round': (server, bay) => bay.startRound(),
  'makes way for a game': (server, bay) => startGame(server, { bays: [bay.id] }),
};

/** Plays a stroke and a pick-up in a windy round, ends it, and returns the bay as it was just before the end. */
async function playAndEnd(bay) {
  await bay.startRound({ max_wind_mps: 6 });
  await bay.act('pick_up');
  await bay.hit();
  const before = await bay.get();
  await bay.endRound();
  return before;
}

async function assertKept(server, round) {
  const kept = (await listRounds(server)).find((each) => each.id === round.id);
  assert.deepEqual([kept.players, kept.finished, kept.bay], [round.players, round.finished, '1']);
  assert.equal(round.ended, null);
  assert.ok(kept.started === round.started && Date.parse(kept.ended) >= Date.parse(kept.started));
  await server.killAndRestart();
  assert.deepEqual(await getRound(server, round.id), kept);
}

for (const [how, end] of Object.entries(ENDINGS)) {
  testVenue(`the card of a round that ${how} is kept`, async (server, one) => {
    await one.startRound();
    await one.hit();
    const round = await one.act('pick_up');
    await end(server, one);
    await assertKept(server, round);
  });
}

testVenue('a finished card is kept when a stray roll takes its bay back to the range', async (server, one) => {
  await one.startRound();
  const round = await one.finishRound();
  await (await openMonitor(server, '1')).hit({ Speed: 2, VLA: 0 });
  const bay = await one.get();
  assert.deepEqual([bay.round, bay.last_shot.activity], [null, undefined]);
  await assertKept(server, round);
});

testVenue('ending a round twice, or on two screens at once, is ending it once', async (server, one) => {
  const { id } = await one.startRound();
  await Promise.all([one.endRound(), one.endRound()]);
  const ended = await getRound(server, id);
  await one.endRound();
  assert.deepEqual(await listRounds(server), [ended]);
});

testVenue('a resumed round is back as it was, with its wind and its undo, across kills', async (server, one) => {
  const own = setupOf(await one.set(OWN_SETUP));
  const before = await playAndEnd(one);
  const { id } = before.round;
  await server.killAndRestart();
  const resumed = await changeRound(server, id, 200, RESUME);
  await server.killAndRestart();

  const bay = await one.get();
  assert.deepEqual([bay.round, setupOf(bay)], [resumed, setupOf(before)]);
  assert.deepEqual([cardOf(resumed), resumed.undo, resumed.ended], [cardOf(before.round), before.round.undo, null]);
  assert.equal((await one.act('undo')).players[1].strokes, 0);
  assert.deepEqual((await one.hit()).activity, { kind: 'round', id });
  assert.deepEqual(setupOf(await one.endRound()), own);
  assert.deepEqual(idsOf(await listRounds(server)), [id]);
});

testVenue('a round that two screens resume into two bays is in only one', async (server, one, two) => {
  const { id } = (await playAndEnd(one)).round;
  const taps = ['1', '2'].map((bay) => server.statusOf(`PATCH /api/v1/rounds/${id}`, { ...RESUME, bay }));
  const statuses = await Promise.all(taps);
  assert.deepEqual([...statuses].sort(), [200, 409]);
  const shown = [(await one.round())?.id, (await two.round())?.id];
  assert.deepEqual(shown, statuses[0] === 200 ? [id, undefined] : [undefined, id]);
  await changeRound(server, id, 409, RESUME);
});

testVenue('a round is not resumed over an unfinished one, but is over a finished card', async (server, one) => {
  const { id } = (await playAndEnd(one)).round;
  const next = await one.startRound();
  await changeRound(server, id, 409, RESUME);
  await changeRound(server, id, 404, { ...RESUME, bay: 'nowhere' });
  assert.deepEqual(await one.round(), next);

  const finished = await one.finishRound();
  await changeRound(server, id, 200, RESUME);
  assert.equal((await one.round()).id, id);
  await assertKept(server, finished);
});

testVenue('a round that is resumed takes its bay out of a venue game', async (server, one) => {
  const { id } = (await playAndEnd(one)).round;
  const game = await startGame(server);
  await changeRound(server, id, 200, RESUME);
  const bay = await one.get();
  assert.deepEqual([bay.round.id, bay.game, bay.left_out.game], [id, null, game.id]);
});

testVenue('moving a round to another bay needs control of both', async (server, one, two) => {
  const { round } = await playAndEnd(one);
  const [first, second] = [await one.tokenHeaders(), await two.tokenHeaders()];
  const move = { ...RESUME, bay: '2' };
  await changeRound(server, round.id, 403, RESUME, second);
  for (const phone of [first, second]) await changeRound(server, round.id, 403, move, phone);

  const moved = await changeRound(server, round.id, 200, move);
  await server.killAndRestart();
  const players = round.players.map((player) => ({ ...player, bay: '2' }));
  assert.deepEqual([moved.bay, cardOf(moved)], ['2', cardOf({ ...round, players })]);
  assert.deepEqual([await one.round(), await two.round()], [null, moved]);
  await changeRound(server, round.id, 403, { action: 'undo' }, first);
  await changeRound(server, round.id, 200, { action: 'undo' }, second);
});
