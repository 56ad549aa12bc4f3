import assert from 'node:assert/strict';
import { DRIVE, idsOf, listShots, NET, OWN_SETUP, pick, startGame, testVenue } from './support/golf.mjs';
import { filesHolding } from './support/history.mjs';
import { CHIP, runLoftwire } from './support/server.mjs';

const path = (bay) => `/api/v1/bays/${bay.id}/drill`;
const start = async (bay, plan, status = 201, headers) => {
  const answer = await bay.server.call(`POST ${path(bay)}`, status, plan, headers);
  return answer.drill ?? answer;
};
const act = async (bay, body, status = 200) => (await bay.server.call(`PATCH ${path(bay)}`, status, body)).drill;
const end = (bay) => bay.server.call(`DELETE ${path(bay)}`, 200);
const list = (server, query = '') => server.call(`GET /api/v1/drills?${query}`, 200);
const wedge = (speed_mps) => ({ speed_mps, vla_deg: 30, hla_deg: 0, spin_rpm: 220 * speed_mps, axis_deg: 0 });
const ONE_CLUB = { kind: 'bag_map', clubs: [{ club: 'SW' }], shots: 3 };

async function mapOneClub(bay, player, scatter) {
  await start(bay, { ...ONE_CLUB, player });
  for (const step of [-1, 0, 1]) await bay.hit(wedge(30 + step * scatter));
  return (await bay.get()).drill;
}

testVenue('a drill has its own conditions, survives a kill, and leaves the bay as it was', async (server, one) => {
  await one.set({ ...OWN_SETUP, conditions: { ...OWN_SETUP.conditions, ground: { nets: [NET] } } });
  const own = await one.setup();
  const { id, stations } = await start(one, { kind: 'distance_test', seed: 3 });
  assert.equal((await one.set({ club: 'I9' })).club, 'I9');
  const shot = await one.hit(wedge(26));
  assert.deepEqual(pick(shot, 'player', 'club', 'aim_deg', 'activity', 'surface'), {
    player: 'Zoë',
    club: 'I9',
    aim_deg: 0,
    activity: { kind: 'drill', id },
    surface: 'green',
  });
  assert.deepEqual([shot.conditions.wind.speed_mps, shot.conditions.air.altitude_m], [0, 0]);
  await server.killAndRestart();
  assert.equal((await one.hit(wedge(26))).club, 'I9');
  const before = await one.get();
  assert.equal(before.target_m, stations[1].distance_m);
  assert.notEqual(before.club, 'I9');
  await server.killAndRestart();
  assert.deepEqual((await one.get()).drill, before.drill);
  await end(one);
  await end(one);
  assert.deepEqual(await one.setup(), own);
  assert.deepEqual(pick((await list(server)).drills[0], 'id', 'finished'), { id, finished: false });
  assert.equal((await listShots(server, `drill=${id}`)).length, 2);
});

testVenue('undo is done once for two screens, and keeps the shot out of the gapping', async (server, one, two) => {
  const { id, revision } = await mapOneClub(one, 'Ann', 1);
  assert.equal((await act(one, { action: 'undo', revision })).finished, false);
  await act(one, { action: 'undo', revision }, 409);
  assert.equal((await server.call(`GET /api/v1/stats?drill=${id}`, 200)).clubs[0].count, 2);
  await server.call(`PATCH ${path(one)}`, 403, { action: 'undo' }, await two.tokenHeaders());
  await act(two, { action: 'undo' }, 409);
  await one.hit(wedge(30));
  assert.equal((await one.hit(DRIVE)).activity, undefined);
  assert.equal((await one.get()).drill, null);
});

testVenue('a best follows its player through a rename, a deletion and an erasure', async (server, one, two) => {
  const first = await mapOneClub(one, 'Quentina', 2);
  const second = await mapOneClub(one, 'quentina', 1);
  const third = await mapOneClub(one, 'Quentina', 3);
  assert.deepEqual(
    [first.is_best, second.is_best, third.is_best, third.previous_best.drill],
    [true, true, false, second.id],
  );
  await start(two, ONE_CLUB);
  await end(two);
  await server.call('PATCH /api/v1/players/Quentina', 200, { name: 'Zbyszko' });
  assert.deepEqual(idsOf((await list(server, 'player=Zbyszko&kind=bag_map')).drills), [third.id, second.id, first.id]);
  assert.equal((await list(server)).drills.length, 3);

  await server.call(`DELETE /api/v1/drills/${third.id}`, 409);
  await server.call(`DELETE /api/v1/drills/${second.id}`, 403, undefined, await two.tokenHeaders());
  await server.call(`DELETE /api/v1/drills/${second.id}`, 200);
  assert.equal((await list(server, 'player=Zbyszko')).bests[0].drill, first.id);
  assert.match(await runLoftwire('drills', '--player', 'Zbyszko', '--data-dir', server.dataDir), /personal best/);
  assert.match(await runLoftwire('drills', `${first.id}`, '--data-dir', server.dataDir), /SW +full/);
  assert.equal((await server.call('GET /api/v1/players/Zbyszko/data', 200)).drills.length, 2);

  await server.call('DELETE /api/v1/players/Zbyszko', 200);
  assert.deepEqual([(await one.get()).drill, (await list(server)).drills], [null, []]);
  assert.deepEqual(filesHolding(server.dataDir, 'Zbyszko'), []);
});

testVenue(
  'only real shots with the same clubs compete for a best, and the bay is its own again after',
  async (server, one) => {
    await one.set({ player: 'Zoë', ball_label: 'Hers', tags: ['lesson'] });
    await mapOneClub(one, 'Ann', 1);
    assert.deepEqual(pick((await listShots(server))[0], 'player', 'ball_label', 'tags'), {
      player: 'Ann',
      ball_label: undefined,
      tags: undefined,
    });
    assert.deepEqual(pick(await one.get(), 'player', 'club'), { player: 'Zoë', club: 'DR' });
    assert.equal((await start(one, { ...ONE_CLUB, player: 'Ann', clubs: [{ club: 'LW' }] })).previous_best, null);
    await start(one, { ...ONE_CLUB, player: 'Ann' });
    for (const club of ['SW', 'DR', 'SW', 'SW']) await server.call('POST /api/v1/bays/1/swing', 201, { club });
    assert.deepEqual(pick((await one.get()).drill, 'finished', 'score', 'is_best'), {
      finished: true,
      score: 0,
      is_best: false,
    });
    assert.equal((await list(server, 'player=Ann')).bests[0].drill, 1);
  },
);

testVenue('the caddie uses a wedge matrix, and the gapping leaves its part swings out', async (server, one) => {
  await one.set({ player: 'Ann' });
  await start(one, { kind: 'wedge_matrix', clubs: [{ club: 'SW' }] });
  for (const speed of [20, 20, 20, 26, 26, 26, 33, 33, 33, 33, 33]) await one.hit(wedge(speed));
  const [half, threeQuarter] = (await one.get()).drill.stations;
  assert.equal((await server.call('GET /api/v1/stats', 200)).clubs[0].count, 5);
  const playsLike = await server.call('POST /api/v1/answers/plays-like', 200, {
    player: 'Ann',
    distance_m: half.carry_m,
  });
  assert.deepEqual(pick(playsLike, 'club', 'swing', 'own'), { club: 'SW', swing: 'half', own: true });
  const field = {
    version: 2,
    name: 'Pitch',
    surface: 'fairway',
    holes: [{ par: 3, tees: [{ name: 'Back', at: [0, 0] }], pin: [threeQuarter.total_m + 1, 0] }],
  };
  const { id: course } = await server.call('POST /api/v1/courses', 201, JSON.stringify(field));
  const { choices } = await server.call('POST /api/v1/answers/caddie', 200, { player: 'Ann', course });
  assert.ok(choices.some((choice) => choice.swing === 'three_quarter' && choice.speed_share === 1));
});

testVenue('a drill ends a round, keeps its bay out of a game, and ends with a booking', async (server, one, two) => {
  await server.call('POST /api/v1/bays/1/booking', 201, { minutes: 60 });
  await one.startRound();
  await start(one, { kind: 'short_putts' });
  const game = await startGame(server);
  assert.deepEqual(
    [(await one.get()).round, (await one.get()).left_out.game, (await two.get()).game],
    [null, game.id, game.id],
  );
  const putt = await server.call('POST /api/v1/answers/read-putt', 200, { bay: '1' });
  assert.notEqual(putt.aim_off_deg, 0);
  assert.equal((await one.hit(putt.launch)).holed, true);
  assert.equal((await one.get()).drill.score, 1);
  await server.call('DELETE /api/v1/bays/1/booking', 200);
  assert.deepEqual(pick(await one.get(), 'drill', 'game'), { drill: null, game: game.id });
});

testVenue('a round leads to its costliest stroke, and to a drill of the weakest group', async (server, one) => {
  assert.match((await start(one, { kind: 'weakest', player: 'Ann' }, 409)).error, /three holes/);
  const { id } = await one.startRound({ holes: [1, 2, 3], players: [{ name: 'Ann' }], pin_set: 2, max_wind_mps: 3 });
  for (let hole = 0; hole < 3; ++hole) {
    await one.hit(CHIP);
    await one.hit(CHIP);
    await one.act('pick_up');
  }
  const [ann] = (await server.call(`GET /api/v1/rounds/${id}/strokes-gained?handicap=12.5`, 200)).players;
  assert.equal(ann.costliest.length, 5);
  const costly = ann.strokes[ann.costliest.find((place) => ann.strokes[place].stroke === 2)];
  const { round } = await server.call('POST /api/v1/bays/1/round', 201, costly.replay);
  assert.ok(Math.abs(round.turn.to_pin_m - costly.distance_m) < 0.01);
  await server.call(`GET /api/v1/rounds/${round.id}/strokes-gained`, 409);

  const overTime = await server.call('GET /api/v1/players/ann/strokes-gained?handicap=12.5', 200);
  assert.deepEqual([overTime.rounds.length, overTime.all.total], [1, ann.total]);
  assert.equal((await start(one, { kind: 'weakest', player: 'Ann' })).focus, overTime.weakest);
  await server.call('GET /api/v1/players/Ann/strokes-gained?handicap=pro', 400);
  const command = (...words) => runLoftwire('strokes-gained', ...words, '--data-dir', server.dataDir);
  assert.match(await command('--round', `${id}`), /picked_up/);
  assert.match(await command('--player', 'Ann'), /Heron Marsh/);
});

testVenue(
  'under private history a bay has only its own players’ drills and strokes',
  async (server, one, two) => {
    const { id } = await mapOneClub(one, 'Ann', 1);
    await mapOneClub(one, '', 1);
    await end(one);
    const stranger = await two.tokenHeaders();
    assert.deepEqual((await server.call('GET /api/v1/drills?player=&bay=1', 200, undefined, stranger)).bests, []);
    for (const route of [`drills/${id}`, 'drills?player=Ann', 'players/Ann/strokes-gained'])
      await server.call(`GET /api/v1/${route}`, 403, undefined, stranger);
    assert.deepEqual((await server.call('GET /api/v1/drills', 200, undefined, stranger)).drills, []);
    await start(two, { ...ONE_CLUB, player: 'Ann' }, 403, stranger);
    await server.call('POST /api/v1/answers/compare', 403, { a: { player: 'Ann' }, b: {} }, stranger);
    await server.call('POST /api/v1/answers/compare', 409, { a: { club: 'SW' }, b: {} }, stranger);
  },
  { 'access.private_history': true },
);
