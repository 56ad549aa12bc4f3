// An answer that says "done" follows the commit, for every change and on every door.
import assert from 'node:assert/strict';
import { openMonitor, openStreamPort, openWebSocket } from './support/clients.mjs';
import { listGames, listShots, startGame, testVenue } from './support/golf.mjs';
import { CHIP, eventually } from './support/server.mjs';

const http = (request, status, body) => (server) => server.call(request, status, body);
const stream = (open) => (command) => async (server) => (await open(server)).ask({ bay: '1', ...command }, 'ok');
const [line, webSocket] = [stream(openStreamPort), stream(openWebSocket)];

const hasThreeShots = async (server) => (await listShots(server)).length === 3;
const inBay = (holds) => async (server) => holds(await server.call('GET /api/v1/bays/1', 200));
const inGame = (holds) => async (server) => holds((await listGames(server))[0]);

/** Each has a way to make a change, and a way to see it. Ann has hit once in bay 1's round, and bay 2 in game 1. */
const CHANGES = {
  'a mulligan': [
    http('PATCH /api/v1/bays/1/round', 200, { action: 'mulligan' }),
    inBay(({ round }) => round.players[0].mulligans_left === 0),
  ],
  'a pick-up': [
    http('PATCH /api/v1/bays/1/round', 200, { action: 'pick_up' }),
    inBay(({ round }) => round.players[1].done),
  ],
  "a round's start": [
    http('POST /api/v1/bays/1/round', 201, { course: 'heron-marsh', holes: [5] }),
    inBay(({ round }) => round.hole === 5),
  ],
  "a round's end": [http('DELETE /api/v1/bays/1/round', 200), inBay(({ round }) => round === null)],
  "a bay's change": [http('PATCH /api/v1/bays/1', 200, { bag: 'tour' }), inBay(({ bag }) => bag === 'tour')],
  "the venue's change": [
    http('PATCH /api/v1/bays', 200, { conditions: { air: { altitude_m: 800 } } }),
    inBay(({ conditions }) => conditions.air.altitude_m === 800),
  ],
  'a correction': [
    http('PATCH /api/v1/bays/1/corrections', 200, { device: '1', aim_offset_deg: 2 }),
    async (server) => (await server.call('GET /api/v1/doctor', 200)).devices[0]?.corrections.aim_offset_deg === 2,
  ],
  "a game's start": [
    http('POST /api/v1/games', 201, { kind: 'long_drive', bays: ['1'] }),
    inBay(({ game }) => game === 2),
  ],
  "a game's finish": [http('POST /api/v1/games/1/finish', 200), inGame((game) => game?.finished)],
  "a game's undo": [
    http('POST /api/v1/games/1/undo', 200, { bay: '2' }),
    inGame(({ entries }) => entries.every((entry) => entry.shots === 0)),
  ],
  "a monitor's shot": [async (server) => (await openMonitor(server, '1')).hit({ Speed: 20, VLA: 30 }), hasThreeShots],
  "the line stream's play": [line({ type: 'play', launch: CHIP }), hasThreeShots],
  "the line stream's set": [line({ type: 'set', bag: 'tour' }), inBay(({ bag }) => bag === 'tour')],
  "the WebSocket's swing": [webSocket({ type: 'swing', club: 'SW', power: 0.1 }), hasThreeShots],
  "the WebSocket's round": [webSocket({ type: 'round', action: 'end' }), inBay(({ round }) => round === null)],
};

/** How many other requests are answered while a change waits. More would only make an early answer easier to catch. */
const ROUND_TRIPS = 20;

for (const [name, [change, isThere]] of Object.entries(CHANGES)) {
  testVenue(`the answer to ${name} waits for its commit, and a kill then loses nothing`, async (server, one, two) => {
    await one.startRound();
    await startGame(server, { bays: ['2'] });
    await one.hit();
    await two.hit();
    assert.ok(!(await isThere(server)));

    let answer;
    let storeFailed = false;
    await server.withStalledStore(async () => {
      let answered = false;
      answer = change(server).then(() => (answered = true));
      answer.catch(() => {}); // A refusal is reported below, where the answer is awaited.
      for (let trip = 0; trip < ROUND_TRIPS; ++trip) await server.call('GET /healthz', 200);
      // A server may stop waiting for a store that has failed, but then it must say so.
      const early = answered;
      storeFailed = (await server.call('GET /healthz', 200)).status === 'degraded';
      assert.ok(!early || storeFailed, 'the answer came before the commit');
    });
    await answer;
    if (storeFailed) await eventually(async () => (await server.call('GET /healthz', 200)).store.backlog === 0);
    await server.killAndRestart();
    assert.ok(await isThere(server), 'the change was lost');
  });
}
