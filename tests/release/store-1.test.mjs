// A store that release 1.0.0 wrote opens whole, and the rounds in it go on. record-store-1.mjs says what it holds.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openMonitor } from '../api/support/clients.mjs';
import {
  Bay,
  cardOf,
  changeRound,
  idsOf,
  listBays,
  listRounds,
  listShots,
  pick,
  scoresOf,
} from '../api/support/golf.mjs';
import { runLoftwire, withServer } from '../api/support/server.mjs';
import { ANSWERS, IMPORTED_FILE, loadDump, ROUND_BAYS, SETTINGS } from './store-1.mjs';

const { opened, afterRounds } = JSON.parse(readFileSync(ANSWERS, 'utf8'));
const releasedBay = (id) => opened.bays.bays.find((bay) => bay.id === id);

const testStore = (name, use) => test(name, withServer(SETTINGS, use, loadDump));

/** Fails unless `actual` has all that `expected` has. It may have more fields, and numbers may differ by rounding. */
function assertHolds(actual, expected, where) {
  if (typeof expected === 'number') {
    assert.ok(
      typeof actual === 'number' && Math.abs(actual - expected) < 0.002,
      `${where} was ${expected}, and is ${actual}`,
    );
  } else if (expected === null || typeof expected !== 'object') {
    assert.equal(actual, expected, `${where} was ${expected}, and is ${JSON.stringify(actual)}`);
  } else {
    assert.ok(actual, `${where} is gone`);
    if (Array.isArray(expected)) assertHolds(actual.length, expected.length, `${where}.length`);
    for (const [key, value] of Object.entries(expected)) assertHolds(actual[key], value, `${where}.${key}`);
  }
}

/** What must be as it was in a bay. A round's club follows today's distances, and a finished one has no stroke. */
function promisedPart(bay) {
  if (bay.round?.finished) return pick(bay, 'id', 'bag', 'conditions', 'round');
  if (!bay.round || bay.id === 'windy') return bay;
  return Object.fromEntries(Object.entries(bay).filter(([key]) => key !== 'club'));
}

testStore('shots, bays and cards are as the release showed them, also after a kill', async (server) => {
  for (const restarted of [false, true]) {
    if (restarted) await server.killAndRestart();
    for (const [path, answer] of Object.entries(opened)) {
      const expected = path === 'bays' ? { ...answer, bays: answer.bays.map(promisedPart) } : answer;
      assertHolds(await server.call(`GET /api/v1/${path}`, 200), expected, path);
    }
  }
});

testStore('the replay of each of its shots ends where the shot did', async (server) => {
  const shots = await listShots(server, 'limit=1000');
  assert.ok(shots.some(({ course }) => course) && shots.some(({ roll_m }) => roll_m > 5));
  for (const { shot_id, rest } of shots) {
    assertHolds((await server.call('POST /api/v1/bays/range/replay', 201, { shot_id })).rest, rest, `shot ${shot_id}`);
  }
});

testStore('its shots keep their totals through an export and an import', async (server) => {
  const totalsOf = async (from) =>
    (await listShots(from, 'limit=1000')).filter(({ course }) => !course).map(({ total_m }) => total_m);
  const exported = await runLoftwire('export', '--format', 'json', '--data-dir', server.dataDir);
  assert.doesNotMatch(exported, /built_in_ball/, 'they are written as the release wrote them');
  await withServer({}, async (other) => {
    await other.call('POST /api/v1/import', 200, exported);
    assert.deepEqual((await totalsOf(other)).sort(), (await totalsOf(server)).sort());
  })();
});

testStore('its course, its correction and its import still work', async (server) => {
  const range = new Bay(server, 'range');
  await (await openMonitor(server, 'range')).hit({ Speed: 100, VLA: 17, HLA: 1, TotalSpin: 6000 });
  const [shot] = await listShots(server, 'bay=range');
  assert.deepEqual([shot.player, shot.launch.hla_deg], ['Sam', 3]);
  assert.equal((await server.call('POST /api/v1/import?player=Kim', 200, IMPORTED_FILE)).duplicates, 2);
  await server.call('DELETE /api/v1/courses/mill-field', 409);
  assert.equal((await range.startRound({ course: 'mill-field' })).course_name, 'Mill Field');
});

testStore('each bay has its own setup back when its round ends', async (server) => {
  assertHolds(afterRounds.windy, { player: 'Zoë', club: 'I5', conditions: { wind: { speed_mps: 2 } } }, 'the record');
  for (const id of ROUND_BAYS) assertHolds(await new Bay(server, id).endRound(), afterRounds[id], id);
  await server.restart();
  for (const id of ROUND_BAYS) {
    await (await openMonitor(server, id)).heartbeat();
    assertHolds(await new Bay(server, id).get(), afterRounds[id], id);
  }
});

testStore("the demo's round is gone, and its bay is as its owner left it", async (server) => {
  const { round, player, club, conditions } = await new Bay(server, 'arcade').get();
  assert.deepEqual([round, player, club, conditions.wind.speed_mps], [null, 'Ari', 'I9', 1]);
});

testStore('the next stroke has the chosen club and aim, and the drawn wind', async (server) => {
  const shot = await new Bay(server, 'windy').hit();
  assert.deepEqual(pick(shot, 'player', 'hand', 'club', 'aim_deg'), {
    player: 'Bob',
    hand: 'LH',
    club: 'W5',
    aim_deg: 9,
  });
  assertHolds(shot.conditions.wind, pick(releasedBay('windy').conditions.wind, 'speed_mps', 'from_deg'), 'wind');
});

testStore('a mulligan still takes back the last stroke', async (server) => {
  const { players } = await new Bay(server, 'windy').act('mulligan');
  assertHolds(players, [releasedBay('windy').round.players[0], { strokes: 0, mulligans_left: 0 }], 'players');
});

testStore('a stroke that was stored and not yet counted is counted once', async (server) => {
  const [shot] = await listShots(server, 'bay=uncounted');
  for (const restarted of [false, true]) {
    if (restarted) await server.killAndRestart();
    const round = await new Bay(server, 'uncounted').round();
    assertHolds(
      round,
      { players: [{ strokes: 1 }, { strokes: 1, ball: shot.rest }], last: { shot_id: shot.shot_id } },
      'round',
    );
  }
});

testStore('practice goes on from its spot', async (server) => {
  const bay = new Bay(server, 'practice');
  const shot = await bay.hit();
  assert.deepEqual(pick(shot, 'player', 'course', 'hole'), { player: 'Pat', course: 'short-game', hole: 2 });
  assertHolds(
    await bay.round(),
    { turn: releasedBay('practice').round.turn, last: { shot_id: shot.shot_id } },
    'round',
  );
});

testStore("people's rounds are listed, and a new one gets a new id", async (server) => {
  const rounds = await listRounds(server);
  const shown = (await listBays(server)).filter((bay) => bay.round);
  assert.deepEqual(idsOf(shown), ROUND_BAYS);
  assert.deepEqual(new Set(rounds), new Set(shown.map((bay) => bay.round)));
  assert.deepEqual(await listRounds(server, 'player=Di'), [await new Bay(server, 'uncounted').round()]);
  const printed = JSON.parse(await runLoftwire('rounds', '--format', 'json', '--data-dir', server.dataDir));
  assert.deepEqual(idsOf(printed.rounds), idsOf(rounds));
  assert.ok((await new Bay(server, 'range').startRound()).id > Math.max(...idsOf(rounds)));
});

testStore('its rounds take new strokes, undo and corrections, and are kept when they end', async (server) => {
  const windy = new Bay(server, 'windy');
  const before = await windy.round();
  assert.deepEqual((await windy.hit()).activity, { kind: 'round', id: before.id });
  await server.killAndRestart();
  assert.deepEqual(cardOf(await windy.act('undo')), cardOf(before));
  await windy.finishRound();

  const finished = new Bay(server, 'finished');
  const { id } = await finished.round();
  for (const bay of ROUND_BAYS) await new Bay(server, bay).endRound();
  await server.killAndRestart();
  const corrected = await changeRound(server, id, 200, { action: 'score', player: 1, hole: 2, strokes: 6 });
  assert.deepEqual(scoresOf(corrected), [
    [9, 10],
    [9, 6],
  ]);
  assert.equal((await listRounds(server)).filter((round) => round.ended).length, ROUND_BAYS.length);
});
