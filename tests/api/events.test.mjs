import assert from 'node:assert/strict';
import { addCourse, changeRound, TAP, testVenue, TINY_NINE } from './support/golf.mjs';
import { eventually, runLoftwire } from './support/server.mjs';

async function addEvent(server, more) {
  const round = { course: await addCourse(server, TINY_NINE), holes: [1, 2], gimme_m: 3, format: 'stableford' };
  return server.call('POST /api/v1/events', 201, {
    name: 'Week 1',
    season: 'Winter',
    closes: '2199-01-01',
    round,
    ...more,
  });
}
const enter = (server, bay, event, name, status = 201, headers) =>
  server.call(`POST /api/v1/bays/${bay}/round`, status, { event: event.id, players: [{ name }] }, headers);
const board = async (server, event) =>
  (await server.call(`GET /api/v1/events/${event.id}`, 200)).entries.map(
    ({ side }) => `${side.position} ${side.name} ${side.score}`,
  );

testVenue('an event is played once by each, in any bay, and adds up into a season', async (server, one, two) => {
  const event = await addEvent(server);
  assert.equal((await addEvent(server)).id, event.id);
  await server.call(`DELETE /api/v1/courses/${event.course}`, 409);
  await enter(server, 1, event, '', 409);
  await two.set({ conditions: { wind: { speed_mps: 9 } } });
  const ann = (await enter(server, 1, event, '=Ann')).round;
  assert.equal((await enter(server, 2, event, 'Bob')).conditions.wind.speed_mps, 0);
  await one.hit(TAP);
  await one.endRound();
  assert.match((await enter(server, 3, event, '=ann', 409)).error, /already/);
  await two.finishRound();
  assert.deepEqual(await board(server, event), ['1 Bob 0', '2 =Ann 3']);

  await server.killAndRestart();
  await changeRound(server, ann.id, 200, { action: 'resume' });
  await changeRound(server, ann.id, 403, { action: 'undo' }, await one.tokenHeaders());
  await one.act({ action: 'rules', gimme_m: 10 }, 409);
  await one.hit(TAP);
  assert.match(await server.call(`GET /api/v1/events/${event.id}?format=csv`, 200), /^1,'=Ann,2,4,6,finished/m);
  const points = async () =>
    (await server.call('GET /api/v1/seasons/winter', 200)).standings.map((each) => [each.player, each.points]);
  assert.deepEqual(await points(), [
    ['=Ann', 25],
    ['Bob', 18],
  ]);
  assert.match(await runLoftwire('events', '--season', 'Winter', '--data-dir', server.dataDir), /Bob +18/);

  await one.endRound();
  await changeRound(server, ann.id, 200, { action: 'withdraw' });
  assert.deepEqual(await board(server, event), ['1 Bob 0']);
  await changeRound(server, ann.id, 200, { action: 'undo' });
  await server.call('POST /api/v1/players/Bob/merge', 200, { into: '=Ann' });
  assert.deepEqual(await points(), [['=Ann', 25]]);
});

testVenue('two entries at once give one card, and none starts outside the dates', async (server, one) => {
  const event = await addEvent(server);
  const body = { event: event.id, players: [{ name: 'Ann' }] };
  const answers = await Promise.all([1, 2].map((bay) => server.exchange(`POST /api/v1/bays/${bay}/round`, body)));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [201, 409]);
  await server.call(
    'POST /api/v1/bays/1/round',
    403,
    { ...body, players: [{ name: 'Cy', handicap: 36 }] },
    await one.tokenHeaders(),
  );
  const dates = { opens: '2001-01-01', closes: '2002-01-01T20:00:00-05:30' };
  assert.equal((await server.call(`PATCH /api/v1/events/${event.id}`, 200, dates)).closes, '2002-01-02T01:30:00.000Z');
  assert.match((await enter(server, 3, event, 'Bob', 409)).error, /has closed/);
  await server.call(`DELETE /api/v1/events/${event.id}`, 200);
  assert.deepEqual((await server.call('GET /api/v1/events', 200)).events, []);
  await server.call(`PATCH /api/v1/events/${event.id}`, 200, { cancelled: false });
  assert.deepEqual(await board(server, event), ['1 Ann 0']);
});

testVenue(
  'a course is rated when it is added, and three cards give a handicap that a net round uses',
  async (server, bay) => {
    const course = await addCourse(server, TINY_NINE);
    await eventually(async () => (await server.call(`GET /api/v1/courses/${course}/rating`, 200)).rated);
    for (let card = 0; card < 3; ++card) {
      await bay.startRound({ course, holes: [], players: [{ name: 'Ann' }] });
      await bay.finishRound();
    }
    const handicap = await server.call(`GET /api/v1/players/Ann/handicap?course=${course}&holes=1,2`, 200);
    assert.deepEqual(
      [handicap.index, handicap.provisional, handicap.cards.map((each) => each.adjusted)],
      [54, false, [72, 72, 72]],
    );
    const { players } = await bay.startRound({ course, net: true });
    assert.deepEqual(
      players.map((each) => each.handicap),
      [handicap.course_handicap, 0],
    );
    await bay.act({ action: 'remove_player', player: 0 });
    assert.equal((await bay.act({ action: 'add_player', name: 'ann' })).players[1].handicap, handicap.course_handicap);
    await bay.endRound();
    await server.call(`DELETE /api/v1/courses/${course}`, 200);
    assert.deepEqual(
      JSON.parse(await runLoftwire('handicap', 'ann', '--format', 'json', '--data-dir', server.dataDir)).cards,
      handicap.cards,
    );
  },
  { 'ratings.on_upload': true },
);
