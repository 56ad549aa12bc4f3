// Finding past rounds, games and their shots.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openMonitor, openWebSocket } from './support/clients.mjs';
import {
  finishGame,
  getGame,
  getRound,
  idsOf,
  listLeaderboards,
  listRounds,
  listShots,
  startGame,
  testVenue,
} from './support/golf.mjs';
import { CHIP, eventually, PROXIED, withServer } from './support/server.mjs';

const shotIdsOf = (shots) => shots.map((shot) => shot.shot_id);

/** Follows `next` to the last page, and returns the ids on each page. */
async function pages(server, route, key, query) {
  const found = [];
  for (let before = ''; ;) {
    const page = await server.call(`GET /api/v1/${route}?${query}${before}`, 200);
    found.push(idsOf(page[key]));
    if (page.next === null) return found;
    before = `&before=${page.next}`;
  }
}

testVenue('rounds are listed newest first, filtered and paged', async (server, one, two) => {
  assert.deepEqual(await server.call('GET /api/v1/rounds', 200), { rounds: [], next: null });
  await one.startRound();
  await two.startRound({ players: [{ name: 'Åsa' }] });
  await one.startRound({ players: [{ name: 'Bob' }], practice: { hole: 2 } });
  await two.startRound({ players: [{ name: 'Anna' }] });
  await two.act({ action: 'add_player', name: 'Åsa' });
  await one.startRound({ players: [{ name: 'Ann' }] });
  await one.hit();

  for (const restarted of [false, true]) {
    if (restarted) await server.killAndRestart();
    const all = await listRounds(server);
    assert.deepEqual(all.slice(0, 2), [await one.round(), await two.round()]);
    for (const round of all) assert.deepEqual(await getRound(server, round.id), round);
    const expected = {
      '': [[5, 4, 3, 2, 1]],
      'limit=2': [[5, 4], [3, 2], [1]],
      'limit=5': [[5, 4, 3, 2, 1]],
      'bay=1&limit=2': [[5, 3], [1]],
      'player=Ann&limit=1': [[5], [1]],
      'player=%C3%85sa': [[4, 2]],
      'player=Bob&bay=2': [[]],
      'player=%25': [[]],
    };
    for (const [query, ids] of Object.entries(expected)) {
      assert.deepEqual(await pages(server, 'rounds', 'rounds', query), ids, query);
    }
  }
  assert.equal((await one.startRound()).id, 6);
});

testVenue('leaderboards are listed newest first, filtered and paged', async (server, one, two) => {
  assert.deepEqual(await server.call('GET /api/v1/leaderboards', 200), { games: [], next: null });
  await one.set({ player: 'Ann' });
  await two.set({ player: 'Bob' });
  await one.startRound();
  for (const bays of [[one], [one, two], [two]]) {
    await startGame(server, { bays: idsOf(bays) });
    for (const bay of bays) await bay.hit();
  }
  await server.call('DELETE /api/v1/games/1', 200);

  for (const restarted of [false, true]) {
    if (restarted) await server.killAndRestart();
    for (const game of await listLeaderboards(server)) assert.deepEqual(await getGame(server, game.id), game);
    const expected = {
      '': [[3, 2, 1]],
      'limit=2': [[3, 2], [1]],
      'bay=2': [[3, 2]],
      'player=Ann&limit=1': [[2], [1]],
      'player=Cy': [[]],
    };
    for (const [query, ids] of Object.entries(expected)) {
      assert.deepEqual(await pages(server, 'leaderboards', 'games', query), ids, query);
    }
  }
});

testVenue('the lists need only the right to watch, and refuse a bad query', async (server) => {
  for (const route of ['rounds', 'leaderboards']) {
    await server.call(`GET /api/v1/${route}?limit=200`, 200, undefined, PROXIED);
    for (const query of ['limit=0', 'limit=201', 'limit=many', 'before=yesterday']) {
      await server.call(`GET /api/v1/${route}?${query}`, 400);
    }
  }
  for (const route of ['rounds', 'games']) await server.call(`GET /api/v1/${route}/first`, 400);
  for (const route of ['shots', 'stats', 'export']) {
    for (const kind of ['round', 'game']) await server.call(`GET /api/v1/${route}?${kind}=first`, 400);
  }
});

test(
  "the demo's round is not listed",
  withServer({ 'demo.on': true, 'demo.course': 'short-game' }, async (server) => {
    await eventually(async () => (await listShots(server)).length > 0);
    assert.equal((await server.call('GET /api/v1/bays/1', 200)).round.course, 'short-game');
    assert.deepEqual(await listRounds(server), []);
    await server.killAndRestart();
    assert.deepEqual(await listRounds(server), []);
  }),
);

testVenue(
  'a shot names its activity on the stream and in the store, whichever door it came by',
  async (server, one) => {
    const monitor = await openMonitor(server, '1');
    const display = await openWebSocket(server);
    await display.ask({ type: 'subscribe', mode: 'summary' }, 'subscribed');
    const doors = [
      () => monitor.hit({ Speed: 15, VLA: 30, TotalSpin: 3000 }),
      () => one.hit(),
      () => server.call('POST /api/v1/bays/1/swing', 201, { club: 'SW', power: 0.1 }),
      () => display.sendText(JSON.stringify({ type: 'play', bay: '1', launch: CHIP })),
    ];
    const expected = [];
    for (const start of [
      async () => undefined,
      async () => ({ kind: 'round', id: (await one.startRound()).id }),
      async () => ({ kind: 'game', id: (await startGame(server, { bays: ['1'] })).id }),
    ]) {
      const activity = await start();
      for (const hit of doors) {
        await hit();
        for (const type of ['shot', 'summary']) assert.deepEqual((await display.next(type)).activity, activity);
        expected.unshift(activity);
      }
    }
    await server.restart();
    assert.deepEqual(
      (await listShots(server)).map((shot) => shot.activity),
      expected,
    );
    assert.deepEqual((await one.get()).last_shot.activity, expected[0]);
  },
);

testVenue('shots, statistics and exports are filtered by round and by game', async (server, one) => {
  await one.hit();
  const round = await one.startRound();
  const strokes = [await one.hit(), await one.hit()];
  const game = await startGame(server, { bays: ['1'] });
  const attempts = [await one.hit()];
  await finishGame(server, game.id);
  await one.hit();
  // The ids are equal, so a filter that forgot the kind would find both.
  assert.deepEqual([round.id, game.id], [1, 1]);

  const expected = { 'round=1': strokes, 'game=1': attempts, 'round=1&player=Bob': [strokes[1]], 'round=2': [] };
  for (const [query, shots] of Object.entries(expected)) {
    assert.deepEqual(shotIdsOf(await listShots(server, query)).reverse(), shotIdsOf(shots), query);
    assert.equal((await server.call(`GET /api/v1/stats?${query}`, 200)).count, shots.length, query);
    const file = await server.call(`GET /api/v1/export?${query}&format=csv`, 200);
    assert.equal(file.trim().split('\n').length - 1, shots.length, query);
  }
});

testVenue('a replay is no stroke, and changing or deleting a shot leaves the card alone', async (server, one) => {
  await one.startRound();
  const { shot_id } = await one.hit();
  const round = await one.round();
  await server.call('POST /api/v1/bays/1/replay', 201, { shot_id });
  await server.call(`PATCH /api/v1/shots/${shot_id}`, 200, { player: 'Cy' });
  await server.call(`DELETE /api/v1/shots/${shot_id}`, 204);
  await server.killAndRestart();
  assert.deepEqual(await one.round(), round);
});
