// Taking back a round's strokes and decisions: undo, and "not a stroke".
import assert from 'node:assert/strict';
import { openMonitor } from './support/clients.mjs';
import { cardOf, listShots, pick, testVenue } from './support/golf.mjs';

/** What a monitor reports when it sees the ball being placed, and then the drive itself. */
const GHOST_ROLL = { Speed: 3, VLA: 1, TotalSpin: 0 };
const REAL_DRIVE = { Speed: 140, VLA: 12, TotalSpin: 2800 };

const strokesOf = (round) => round.players.map((player) => player.strokes);

/** The roll counts as Ann's stroke and her drive as Bob's. Returns the ids of the two shots. */
async function rollThenDrive(server, bay) {
  await (await openMonitor(server, bay.id)).hit(GHOST_ROLL, REAL_DRIVE);
  assert.deepEqual(strokesOf(await bay.round()), [1, 1]);
  const [drive, roll] = await listShots(server);
  assert.match(roll.suspect, /ghost/);
  return { roll: roll.shot_id, drive: drive.shot_id };
}

testVenue('a ghost roll and the drive after it are both undone for free', async (server, one) => {
  const start = await one.startRound();
  await rollThenDrive(server, one);
  assert.deepEqual(strokesOf(await one.act('undo')), [1, 0]);
  const round = await one.act('undo');
  assert.deepEqual([cardOf(round), round.undo, round.suspect], [cardOf(start), null, null]);
  await one.act('undo', 409);
  assert.equal((await listShots(server)).length, 2);
});

testVenue('a suspect stroke offers to take both back in one tap, even after a kill', async (server, one) => {
  const start = await one.startRound();
  const { roll, drive } = await rollThenDrive(server, one);
  const { suspect } = await one.round();
  assert.ok(suspect, 'the round does not offer the suspect stroke');
  assert.deepEqual([suspect.shot_id, suspect.takes_back], [roll, 2]);
  assert.match(suspect.reason, /ghost/);
  await server.killAndRestart();
  assert.deepEqual((await one.round()).suspect, suspect);

  const round = await one.act({ action: 'not_a_stroke', shot_id: roll });
  assert.deepEqual([cardOf(round), round.suspect], [cardOf(start), null]);
  for (const shot_id of [roll, drive]) await one.act({ action: 'not_a_stroke', shot_id }, 409);
  assert.equal((await one.hit()).player, 'Ann');
});

testVenue('a suspect stroke is offered only while it is one of the last three', async (server, one) => {
  const start = await one.startRound();
  const { roll } = await rollThenDrive(server, one);
  await one.hit();
  assert.equal((await one.round()).suspect?.takes_back, 3);
  assert.equal((await one.act('pick_up')).suspect, null);
  assert.equal((await one.act('undo')).suspect.takes_back, 3);
  await one.act('pick_up');
  assert.deepEqual(cardOf(await one.act({ action: 'not_a_stroke', shot_id: roll })), cardOf(start));
});

testVenue('"not a stroke" is refused for a shot that is no stroke of this round', async (server, one, two) => {
  const onTheRange = await one.hit();
  await one.startRound();
  const inAnEarlierRound = await one.hit();
  await two.startRound();
  const inAnotherBay = await two.hit();
  await one.startRound();
  await one.hit();
  const before = await one.round();
  for (const { shot_id } of [onTheRange, inAnEarlierRound, inAnotherBay, { shot_id: 999_999 }]) {
    await one.act({ action: 'not_a_stroke', shot_id }, 409);
  }
  await one.act('not_a_stroke', 400);
  assert.deepEqual(await one.round(), before);
});

testVenue('undo walks back from a finished card to the first tee, across a restart', async (server, one) => {
  const stateOf = (bay) => ({
    ...cardOf(bay.round),
    ...pick(bay.round, 'undo', 'can_mulligan'),
    ...(bay.round.finished || pick(bay, 'player', 'hand', 'club', 'target_m', 'aim_deg')),
  });
  const steps = [
    'hit',
    'mulligan',
    'hit',
    { action: 'add_player', name: 'Cy' },
    'hit',
    { action: 'rules', gimme_m: 3 },
    'pick_up',
    { action: 'remove_player', player: 0 },
    'pick_up',
    { action: 'score', player: 0, hole: 1, strokes: 4 },
    'hit',
    'pick_up',
    'pick_up',
  ];
  await one.startRound();
  const states = [];
  for (const step of steps) {
    states.push(stateOf(await one.get()));
    await (step === 'hit' ? one.hit() : one.act(step));
  }
  assert.equal((await one.round()).finished, true);

  while (states.length > 0) {
    if (states.length === 6) await server.restart();
    await one.act('undo');
    assert.deepEqual(stateOf(await one.get()), states.pop(), `before ${JSON.stringify(steps[states.length])}`);
  }
  await one.act('undo', 409);
});

testVenue('undo says what it would take back, and needs no mulligan', async (server, one) => {
  assert.equal((await one.startRound({ holes: [3], mulligans: 0 })).undo, null);
  await one.hit();
  await one.hit();
  assert.deepEqual((await one.round()).undo, { text: "Bob's stroke on hole 3" });
  await one.act('mulligan', 409);
  assert.deepEqual((await one.act('undo')).undo, { text: "Ann's stroke on hole 3" });
});

testVenue('undo takes back a penalty with its stroke', async (server, one) => {
  const start = await one.startRound();
  await one.hit({ speed_mps: 80, vla_deg: 14, hla_deg: -90, spin_rpm: 2500 });
  assert.equal((await one.round()).last.penalty, 1);
  assert.deepEqual(cardOf(await one.act('undo')), cardOf(start));
});

testVenue('undo in practice takes back a new spot', async (server, one) => {
  const start = await one.startRound({ practice: { hole: 3 } });
  assert.equal((await one.act({ action: 'place', hole: 1, from: [200, -10] })).hole, 1);
  assert.deepEqual(cardOf(await one.act('undo')), cardOf(start));
});

testVenue('a bay with no round has nothing to undo', async (server, one) => {
  await one.startRound();
  await one.hit();
  await one.endRound();
  await one.act('undo', 409);
});
