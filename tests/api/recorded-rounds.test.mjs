import assert from 'node:assert/strict';
import { addCourse, DRIVE, TAP, testVenue, TINY_NINE } from './support/golf.mjs';

const load = (server, file, status = 200, headers) =>
  server.call('POST /api/v1/recorded-rounds', status, file, headers);

testVenue('a recorded round agrees with its launches, and an altered one is caught', async (server, bay) => {
  await bay.set({ conditions: { wind: { speed_mps: 5, gust_pct: 30 }, ball: { profile: 'range' } } });
  const { id } = await bay.startRound({ holes: [1], pin_set: 2, players: [{ name: 'Ann' }] });
  await server.call(`GET /api/v1/rounds/${id}/recording`, 409);
  const { rest } = await bay.hit(DRIVE);
  await bay.hit();
  await bay.hit();
  await bay.finishRound();
  const file = await server.call(`GET /api/v1/rounds/${id}/recording`, 200);
  const { verdict, plan } = await load(server, file, 200, await bay.tokenHeaders());
  assert.deepEqual([verdict, plan.course], ['agrees', 'heron-marsh']);

  const altered = structuredClone(file);
  altered.shots[1].launch.speed_mps += 0.2;
  assert.match((await load(server, altered)).text, /not agree.*Ann's stroke 2 on hole 1/);
  assert.equal((await load(server, { ...altered, physics: 'other' })).verdict, 'other_physics');
  assert.equal((await load(server, { ...file, rules: { ...file.rules, max_wind_mps: 20 } })).verdict, 'differs');
  assert.equal((await load(server, { ...file, totals: [3] })).verdict, 'differs');
  assert.match((await load(server, { ...file, events: file.events.slice(0, 2) }, 400)).error, /do not finish/);

  await bay.startRound({ ...plan, format: 'match', players: [{ name: 'Bob' }, ...plan.players] });
  assert.equal((await bay.round()).players[1].ball, null);
  await bay.hit();
  const { players, turn } = await bay.round();
  assert.deepEqual([players[1].ball[0], turn.player], [rest[0], 0]);
  assert.equal((await bay.act({ action: 'concede', what: 'hole' })).standing, 'Ann won 1 up');
  assert.equal((await server.call('GET /api/v1/rounds?player=Ann', 200)).rounds.length, 1);
});

testVenue('a recorded round brings its course with it', async (server, bay) => {
  const course = await addCourse(server, TINY_NINE);
  const { id } = await bay.startRound({ course, holes: [1], format: 'scramble', gimme_m: 3 });
  await bay.hit(TAP);
  await bay.hit(TAP);
  await bay.endRound();
  await server.call(`DELETE /api/v1/courses/${course}`, 200);
  const file = await server.call(`GET /api/v1/rounds/${id}/recording`, 200);
  await load(server, file, 403, await bay.tokenHeaders());
  for (const headers of [undefined, await bay.tokenHeaders()]) {
    const { verdict, plan, players } = await load(server, file, 200, headers);
    assert.deepEqual([verdict, plan.course, players[1].total], ['agrees', course, 2]);
  }
});
