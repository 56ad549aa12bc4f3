// A game's conditions, its preview, and who may end it.
import assert from 'node:assert/strict';
import {
  DRIVE,
  finishGame,
  getGame,
  listBays,
  listGames,
  listLeaderboards,
  NET,
  OWN_SETUP,
  setupOf,
  startGame,
  testVenue,
} from './support/golf.mjs';
import { PROXIED } from './support/server.mjs';

const FOOTBALL_AND_NET = { conditions: { ball: { profile: 'football' }, ground: { nets: [NET] } } };
const preview = (server, status, plan, headers) => server.call('POST /api/v1/games/preview', status, plan, headers);

testVenue("a venue game has the venue's conditions, and not the first bay's net or ball", async (server, one, two) => {
  const venue = await server.call('PATCH /api/v1/bays', 200, { conditions: { air: { altitude_m: 500 } } });
  const own = setupOf(await one.set(FOOTBALL_AND_NET));
  const game = await startGame(server);
  assert.deepEqual(game.conditions, venue.conditions);
  for (const bay of await listBays(server)) assert.deepEqual([bay.conditions, bay.panels], [venue.conditions, []]);
  assert.equal((await one.hit(DRIVE)).total_m, (await two.hit(DRIVE)).total_m);
  await finishGame(server, game.id);
  assert.deepEqual(await one.setup(), own);
});

testVenue(
  "a game in one bay has that bay's own conditions, and one in two has the venue's",
  async (server, one, two) => {
    const { conditions } = await one.set(FOOTBALL_AND_NET);
    const venue = (await two.get()).conditions;
    assert.deepEqual((await startGame(server, { bays: ['1'] })).conditions, conditions);
    assert.deepEqual((await startGame(server, { bays: ['1', '2'] })).conditions, venue);
  },
);

testVenue('a game does not inherit the wind of the round that it ends', async (server, one) => {
  const { conditions } = await one.set(OWN_SETUP);
  await one.startRound({ max_wind_mps: 9 });
  assert.deepEqual((await startGame(server, { bays: ['1'] })).conditions, conditions);
});

for (const kind of ['closest_to_pin', 'long_drive', 'target_points']) {
  testVenue(`a preview of ${kind} is the game that then starts, and changes nothing`, async (server, one, two) => {
    await one.set(FOOTBALL_AND_NET);
    await two.startRound();
    const before = await listBays(server);
    const plan = { kind, shots: 2, target_m: 90, conditions: { wind: { speed_mps: 3 } } };
    const shown = await preview(server, 200, plan);
    await preview(server, 200, { kind, bays: ['2'] });
    assert.deepEqual([shown.id, shown.bays], [0, ['1', '3']]);
    assert.deepEqual(
      [await listBays(server), await listGames(server), await listLeaderboards(server)],
      [before, [], []],
    );

    const game = await startGame(server, plan);
    assert.deepEqual(game, { ...shown, id: 1, started: game.started });
  });
}

testVenue('a preview is refused as the start would be', async (server, one) => {
  await preview(server, 400, { kind: 'darts' });
  await preview(server, 404, { kind: 'long_drive', bays: ['nowhere'] });
  const phone = await one.tokenHeaders();
  await preview(server, 403, { kind: 'long_drive', bays: ['2'] }, phone);
  await preview(server, 200, { kind: 'long_drive', bays: ['1'] }, phone);
});

testVenue("another bay's token cannot delete a game that its only bay has left", async (server, one, two, three) => {
  const { id } = await startGame(server, { bays: ['1'] });
  await one.hit(DRIVE);
  await one.startRound();
  const [owner, stranger] = [await one.tokenHeaders(), await three.tokenHeaders()];
  await server.call(`DELETE /api/v1/games/${id}`, 403, undefined, stranger);
  await server.restart();
  await server.call(`DELETE /api/v1/games/${id}`, 403, undefined, stranger);
  await server.call(`DELETE /api/v1/games/${id}`, 401, undefined, PROXIED);
  await server.call(`DELETE /api/v1/games/${id}`, 200, undefined, owner);
});

testVenue("a bay's token cannot end a game that another bay ever took part in", async (server, one, two) => {
  const { id } = await startGame(server, { bays: ['1', '2'] });
  await two.startRound();
  for (const restarted of [false, true]) {
    if (restarted) await server.killAndRestart();
    for (const phone of [await one.tokenHeaders(), await two.tokenHeaders()]) {
      await server.call(`POST /api/v1/games/${id}/finish`, 403, undefined, phone);
      await server.call(`DELETE /api/v1/games/${id}`, 403, undefined, phone);
    }
  }
  assert.equal((await one.get()).game, id);
});

testVenue('finishing a game twice, or on two screens at once, is finishing it once', async (server, one) => {
  const started = await startGame(server);
  assert.equal(started.ended, null);
  await one.hit(DRIVE);
  const [first, second] = await Promise.all([finishGame(server, started.id), finishGame(server, started.id)]);
  assert.deepEqual(second, first);
  assert.ok(first.finished && Date.parse(first.ended) >= Date.parse(started.started));

  const next = await startGame(server);
  assert.deepEqual(await finishGame(server, started.id), first);
  assert.equal((await one.get()).game, next.id);
});

testVenue('a game that is taken down frees its bays, and keeps its leaderboard', async (server, one) => {
  const own = setupOf(await one.set(OWN_SETUP));
  const { id } = await startGame(server);
  await one.hit(DRIVE);
  const [{ entries }] = await listGames(server);
  await server.call(`DELETE /api/v1/games/${id}`, 200);
  await server.killAndRestart();

  assert.deepEqual([await listGames(server), await one.setup()], [[], own]);
  const kept = await getGame(server, id);
  assert.deepEqual([kept.finished, kept.entries], [true, entries]);
  assert.deepEqual(await listLeaderboards(server), [kept]);
  await server.call(`DELETE /api/v1/games/${id}`, 404);
  assert.equal((await startGame(server)).id, id + 1);
});

testVenue("a player's shots stay used up after a restart", async (server, one) => {
  await startGame(server, { shots: 1 });
  await one.hit();
  const [{ entries }] = await listGames(server);
  await server.killAndRestart();
  await one.hit(DRIVE);
  const games = await listGames(server);
  assert.deepEqual(games[0].entries, entries);
  assert.match(games[0].last.text, /Not counted/);
  await server.killAndRestart();
  assert.deepEqual(await listGames(server), games);
});
