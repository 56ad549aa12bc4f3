// A round or a game lays its conditions over a bay's own setup, and never writes to it.
import assert from 'node:assert/strict';
import {
  DRIVE,
  finishGame,
  listBays,
  listGames,
  NET,
  OWN_SETUP,
  pick,
  setupOf,
  startGame,
  testVenue,
} from './support/golf.mjs';

const GROUND_LOCKS = ['ground.nets', 'ground.surface', 'ground.zone'];
const ROUND_LOCKS = [...GROUND_LOCKS, 'hand', 'player'];
const GAME_LOCKS = ['air', 'ball', ...GROUND_LOCKS, 'ground.firmness', 'ground.stimp_ft', 'putting', 'wind'];
const MOUNTAIN_GAME = {
  kind: 'closest_to_pin',
  target_m: 120,
  conditions: { wind: { speed_mps: 6, from_deg: 90 }, air: { altitude_m: 1600 } },
};

const windOf = ({ conditions }) => pick(conditions.wind, 'speed_mps', 'from_deg');
const setVenueWind = (server, wind) => server.call('PATCH /api/v1/bays', 200, { conditions: { wind } });

function assertLocked({ locked }, keys) {
  assert.deepEqual(Object.keys(locked).sort(), [...keys].sort());
  for (const reason of Object.values(locked)) assert.match(reason, /\w+ \w+/);
}

for (const restart of ['restart', 'killAndRestart']) {
  testVenue(`a game goes on after a ${restart}, and afterwards each bay is as it was`, async (server, one, two) => {
    await one.set(OWN_SETUP);
    const before = (await listBays(server)).map(setupOf);
    const { id } = await startGame(server, MOUNTAIN_GAME);
    await one.hit(DRIVE);
    const games = await listGames(server);
    const during = (await listBays(server)).map(setupOf);

    await server[restart]();
    assert.deepEqual(await listGames(server), games);
    assert.deepEqual((await listBays(server)).map(setupOf), during);
    assert.equal((await two.hit(DRIVE)).conditions.air.altitude_m, 1600);
    assert.equal((await finishGame(server, id)).entries.length, 2);
    assert.deepEqual((await listBays(server)).map(setupOf), before);
    await server[restart]();
    assert.deepEqual((await listBays(server)).map(setupOf), before);
  });
}

testVenue('closest to the pin leaves no cup on the range', async (server, one) => {
  const putt = { speed_mps: 2.4, vla_deg: 0, spin_rpm: 0 };
  await one.set({ club: 'PT' });
  const before = pick(await one.hit(putt), 'holed', 'rest');
  const { id } = await startGame(server, { kind: 'closest_to_pin', target_m: before.rest[0] - 0.3 });
  assert.equal((await one.hit(putt)).holed, true);
  await finishGame(server, id);
  assert.deepEqual(pick(await one.hit(putt), 'holed', 'rest'), { ...before, holed: false });
});

for (const [where, bays] of Object.entries({ 'the venue': undefined, 'one bay': ['1'] })) {
  testVenue(`a game in ${where} inherits nothing from the game that it interrupts`, async (server, one) => {
    const { conditions } = await one.get();
    await startGame(server, { ...MOUNTAIN_GAME, ...(bays && { bays }) });
    const second = await startGame(server, bays && { bays });
    assert.deepEqual(second.conditions, conditions);
    assert.deepEqual(pick(await one.get(), 'game', 'conditions'), { game: second.id, conditions });
  });
}

testVenue("a change of the venue's wind or a bay's net waits until the game ends", async (server, one, two) => {
  const { id } = await startGame(server, MOUNTAIN_GAME);
  await setVenueWind(server, { speed_mps: 9, from_deg: 180 });
  const shown = await one.set({ conditions: { ground: { nets: [NET] } } });
  const played = await one.hit(DRIVE);
  assert.deepEqual(windOf(shown), windOf(played));
  assert.deepEqual(windOf(played), MOUNTAIN_GAME.conditions.wind);
  assert.deepEqual([shown.panels, played.carry_m], [[], played.free_carry_m]);
  assertLocked(shown, GAME_LOCKS);

  await server.restart();
  await finishGame(server, id);
  for (const bay of [one, two]) assert.deepEqual(windOf(await bay.get()), { speed_mps: 9, from_deg: 180 });
  const after = await one.get();
  assert.deepEqual([after.panels.length, after.locked], [1, {}]);
  const caught = await one.hit(DRIVE);
  assert.ok(caught.carry_m < caught.free_carry_m);
});

testVenue("a change of the venue's wind or a bay's net waits until a windy round ends", async (server, one) => {
  await one.startRound({ max_wind_mps: 5 });
  const drawn = windOf(await one.get());
  await setVenueWind(server, { speed_mps: 9, from_deg: 180 });
  const shown = await one.set({ conditions: { ground: { nets: [NET] } } });
  const played = await one.hit(DRIVE);
  assert.deepEqual(shown.conditions.ground.nets, played.conditions.ground.nets);
  assert.deepEqual([windOf(shown), windOf(played)], [drawn, drawn]);
  assertLocked(shown, [...ROUND_LOCKS, 'wind']);

  await server.restart();
  const after = await one.endRound();
  assert.deepEqual([windOf(after), after.panels.length, after.locked], [{ speed_mps: 9, from_deg: 180 }, 1, {}]);
});

testVenue('the desk sets how putts start in every bay, and its reset ends the choice of a bay', async (server, one) => {
  const launch = async () => (await one.get()).conditions.putting.launch;
  const usual = await launch();
  await one.set({ conditions: { putting: { launch: 'roll' } } });
  await server.call('PATCH /api/v1/bays', 200, { reset: true });
  assert.equal(await launch(), usual);
  await server.call('PATCH /api/v1/bays', 200, { conditions: { putting: { launch: 'roll' } } });
  assert.deepEqual([await launch(), usual], ['roll', 'skid']);
});

testVenue("a round that drew no wind plays in the bay's wind and air as they change", async (server, one) => {
  await one.startRound();
  const wind = { speed_mps: 7, from_deg: 270 };
  const shown = await one.set({ conditions: { wind, air: { altitude_m: 900 } } });
  assertLocked(shown, ROUND_LOCKS);
  for (const each of [shown, await one.hit(), await one.endRound()]) {
    assert.deepEqual([windOf(each), each.conditions.air.altitude_m], [wind, 900]);
  }
});

testVenue('a player who is named during a round has the bay when it ends', async (server, one) => {
  await one.startRound();
  const shown = await one.set({ player: 'Cy', hand: 'LH' });
  for (const each of [shown, await one.hit()]) assert.deepEqual([each.player, each.hand], ['Ann', 'RH']);
  assert.deepEqual(pick(await one.endRound(), 'player', 'hand'), { player: 'Cy', hand: 'LH' });
});

testVenue('a club, target and aim that are chosen in a round are for that stroke only', async (server, one) => {
  const own = setupOf(await one.set(OWN_SETUP));
  await one.startRound();
  const suggested = pick(await one.get(), 'club', 'target_m', 'aim_deg');
  const chosen = { club: 'SW', target_m: 33, aim_deg: 11 };
  await one.set(chosen);
  await server.killAndRestart();
  assert.deepEqual(pick(await one.get(), 'club', 'target_m', 'aim_deg'), chosen);
  assert.deepEqual(pick(await one.hit(), 'club', 'aim_deg'), { club: 'SW', aim_deg: 11 });
  // Bob plays from the same tee, so he is offered what Ann was.
  assert.deepEqual(pick(await one.get(), 'club', 'target_m', 'aim_deg'), suggested);
  await one.set(chosen);
  assert.deepEqual(setupOf(await one.endRound()), own);
});

testVenue('a target and aim that are chosen in a game are for that game only', async (server, one) => {
  const own = setupOf(await one.set(OWN_SETUP));
  const { id } = await startGame(server, { kind: 'target_points' });
  await one.set({ target_m: 90, aim_deg: 13, club: 'PW', player: 'Cy' });
  await one.hit();
  await server.killAndRestart();
  assert.deepEqual(pick(await one.get(), 'target_m', 'aim_deg'), { target_m: 90, aim_deg: 13 });
  await finishGame(server, id);
  assert.deepEqual(await one.setup(), { ...own, club: 'PW', player: 'Cy' });
});
