import assert from 'node:assert/strict';
import { addCourse, changeRound, DRIVE, getRound, LONG_FIELD, scoresOf, testVenue } from './support/golf.mjs';

const ANN_AND_BOB_APART = [
  { name: 'Ann', bay: '1' },
  { name: 'Bob', bay: '2' },
];
const start = async (server, plan) =>
  server.call('POST /api/v1/rounds', 201, {
    course: await addCourse(server, LONG_FIELD),
    players: ANN_AND_BOB_APART,
    ...plan,
  });

testVenue('two bays play in the same weather, each at its own pace, and after a kill', async (server, one, two) => {
  await one.set({ conditions: { wind: { speed_mps: 4 }, ground: { firmness: 'firm' } } });
  const { id, revision } = await start(server, {
    format: 'stableford',
    players: [ANN_AND_BOB_APART[0], { name: 'Bob', bay: '2', handicap: 3 }],
  });
  assert.deepEqual((await two.get()).conditions, (await one.get()).conditions);
  assert.equal((await one.hit(DRIVE)).total_m, (await two.hit(DRIVE)).total_m);
  await one.act('pick_up');
  assert.match((await one.act({ action: 'undo', revision }, 409)).error, /has changed/);
  await two.act({ action: 'pick_up', revision: revision + 2 });
  await two.act({ action: 'score', player: 1, hole: 1, strokes: 3 });
  await one.act('undo');
  const before = await two.round();
  assert.deepEqual(
    before.players.map((each) => [each.hole_index, each.points, each.ball !== null]),
    [
      [0, 0, true],
      [1, 3, false],
    ],
  );
  await server.killAndRestart();
  assert.deepEqual(await two.round(), before);
  assert.match(await server.call(`GET /api/v1/rounds/${id}?format=csv`, 200), /Bob \(counted\),2,,,2,-1,3 points/);
});

testVenue("a bay's token acts for its own players alone", async (server, one, two, three) => {
  const headers = await two.tokenHeaders();
  await server.call('POST /api/v1/rounds', 403, { course: 'heron-marsh', players: ANN_AND_BOB_APART }, headers);
  const { id } = await start(server);
  await one.act('pick_up');
  await changeRound(server, id, 409, { action: 'undo' }, headers);
  await changeRound(server, id, 409, { action: 'score', player: 0, hole: 1, strokes: 9 }, headers);
  await changeRound(server, id, 403, { action: 'undo' }, await three.tokenHeaders());
  const { revision } = await two.act('pick_up');
  assert.equal((await getRound(server, id)).undo.text, "Bob's pick-up on hole 1");
  assert.equal((await changeRound(server, id, 200, { action: 'undo', revision })).players[1].scores[0], null);
  await changeRound(server, id, 409, { action: 'undo', revision });

  await server.call('POST /api/v1/bays/1/booking', 201, { minutes: 9 });
  await server.call('DELETE /api/v1/bays/1/booking', 200);
  await two.endRound();
  await changeRound(server, id, 403, { action: 'resume' }, await one.tokenHeaders());
});

testVenue(
  'a match waits for the other bay, which may leave and come back in another',
  async (server, one, two, three) => {
    const { id } = await start(server, { format: 'match' });
    assert.equal((await one.act('pick_up')).waiting, 'Waiting for Bob in bay 2');
    await one.hit();
    await two.endRound();
    const left = await one.round();
    assert.deepEqual([left.bays, left.ended, scoresOf(left)[0]], [['1'], null, [8, null, null]]);
    await changeRound(server, id, 409, { action: 'resume', bay: '1' });
    await changeRound(server, id, 200, { action: 'resume', bay: '3' });
    await changeRound(server, id, 409, { action: 'resume' });
    await one.act({ action: 'concede', what: 'stroke', player: 1 });
    assert.equal((await three.round()).standing, 'Bob 1 up with 2 to play');
    await Promise.all([one.endRound(), three.endRound()]);
    assert.ok((await getRound(server, id)).ended);
    assert.deepEqual((await changeRound(server, id, 200, { action: 'resume' })).bays, ['1', '3']);
    await server.call('DELETE /api/v1/players/Bob', 200);
    assert.equal((await one.round()).standing, 'Player 3 1 up with 2 to play');
  },
);
