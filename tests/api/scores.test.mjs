// Correcting a hole's score, during a round and after it.
import assert from 'node:assert/strict';
import { cardOf, changeRound, getRound, pick, scoresOf, testVenue } from './support/golf.mjs';

const score = (player, hole, strokes) => ({ action: 'score', player, hole, strokes });

testVenue('a corrected score changes the totals and the honour, and undo takes it back', async (server, one) => {
  await one.startRound();
  await one.act('pick_up');
  const before = await one.act('pick_up');
  const round = await one.act(score(1, 1, 3));
  assert.deepEqual(round.players[0], before.players[0]);
  assert.deepEqual(pick(round.players[1], 'scores', 'picked_up', 'total', 'to_par'), {
    scores: [3, null],
    picked_up: [false, false],
    total: 3,
    to_par: -1,
  });
  assert.deepEqual([round.turn.player, (await one.get()).player], [1, 'Bob']);
  assert.deepEqual(cardOf(await one.act('undo')), cardOf(before));
});

testVenue('only a hole that the player has finished takes a score, from 1 to 99', async (server, one) => {
  await one.startRound();
  const before = await one.act('pick_up');
  for (const body of [score(1, 1, 4), score(0, 2, 4), score(0, 7, 4), score(2, 1, 4)]) await one.act(body, 409);
  for (const strokes of [0, 100, 4.5, '4']) await one.act(score(0, 1, strokes), 400);
  for (const missing of ['player', 'hole', 'strokes']) await one.act({ ...score(0, 1, 4), [missing]: undefined }, 400);
  assert.deepEqual(await one.round(), before);
  for (const strokes of [1, 99, 99]) assert.equal((await one.act(score(0, 1, strokes))).players[0].total, strokes);
});

testVenue('hole_index picks one playing of a hole that is played twice', async (server, one) => {
  await one.startRound({ holes: [1, 2, 1], players: [{ name: 'Ann' }] });
  await one.finishRound();
  const correct = (hole_index, strokes, status) => one.act({ action: 'score', player: 0, hole_index, strokes }, status);
  assert.deepEqual(scoresOf(await correct(2, 5)), [[9, 10, 5]]);
  assert.deepEqual(scoresOf(await correct(0, 4)), [[4, 10, 5]]);
  await correct(3, 4, 409);
});

testVenue('an ended round takes corrections and their undo, and no other action', async (server, one, two) => {
  const { id } = await one.startRound();
  await one.act('pick_up');
  const { shot_id } = await one.hit();
  await one.endRound();
  const next = await one.startRound();
  const ended = await getRound(server, id);
  assert.equal(ended.undo, null);
  for (const body of [
    { action: 'undo' },
    { action: 'mulligan' },
    { action: 'pick_up' },
    { action: 'not_a_stroke', shot_id },
    { action: 'add_player', name: 'Cy' },
    { action: 'remove_player', player: 1 },
    score(1, 1, 4),
  ]) {
    await changeRound(server, id, 409, body);
  }
  await changeRound(server, id, 403, score(0, 1, 4), await two.tokenHeaders());
  assert.deepEqual(await getRound(server, id), ended);

  const corrected = await changeRound(server, id, 200, score(0, 1, 4), await one.tokenHeaders());
  await server.killAndRestart();
  assert.deepEqual(await getRound(server, id), corrected);
  assert.deepEqual([corrected.players[0].total, corrected.ended], [4, ended.ended]);
  assert.ok(corrected.undo);

  const undone = await changeRound(server, id, 200, { action: 'undo' });
  assert.deepEqual([cardOf(undone), undone.undo], [cardOf(ended), null]);
  await changeRound(server, id, 409, { action: 'undo' });
  assert.deepEqual(await one.round(), next);
});

testVenue('two screens that correct an ended round at once lose neither change', async (server, one) => {
  const { id } = await one.startRound({ holes: [1] });
  await one.finishRound();
  await one.endRound();
  await Promise.all([changeRound(server, id, 200, score(0, 1, 4)), changeRound(server, id, 200, score(1, 1, 6))]);
  const round = await getRound(server, id);
  assert.deepEqual(scoresOf(round), [[4], [6]]);

  const tap = () => server.statusOf(`PATCH /api/v1/rounds/${id}`, { action: 'undo', revision: round.revision });
  assert.deepEqual((await Promise.all([tap(), tap()])).sort(), [200, 409]);
  assert.equal((await getRound(server, id)).players.filter((player) => player.picked_up[0]).length, 1);
});
