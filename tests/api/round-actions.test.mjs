// What holds for every action of a round: through each door, on two screens, with a token, and across a kill.
import assert from 'node:assert/strict';
import { openStreamPort, openWebSocket } from './support/clients.mjs';
import { Bay, cardOf, changeRound, getRound, testVenue } from './support/golf.mjs';
import { PROXIED } from './support/server.mjs';

/** Each makes an action's body from the round that `playAHoleAndAStroke` returns. */
const ACTIONS = {
  undo: () => ({}),
  not_a_stroke: (round) => ({ shot_id: round.last.shot_id }),
  score: () => ({ player: 1, hole: 1, strokes: 5 }),
  mulligan: () => ({}),
  pick_up: () => ({}),
  add_player: () => ({ name: 'Cy' }),
  remove_player: () => ({ player: 1 }),
  rules: () => ({ gimme_m: 2 }),
};

async function playAHoleAndAStroke(bay) {
  await bay.startRound();
  await bay.act('pick_up');
  await bay.act('pick_up');
  await bay.hit();
  return bay.round();
}

for (const [action, fieldsFor] of Object.entries(ACTIONS)) {
  const bodyFor = (round) => ({ action, ...fieldsFor(round), revision: round.revision });

  testVenue(`${action} does the same through every door, and only once for a revision`, async (server, one) => {
    const [lines, socket] = [await openStreamPort(server), await openWebSocket(server)];
    const byStream = (display) => (body, status) =>
      display.ask({ type: 'round', bay: '1', ...body }, status === 200 ? 'ok' : 'error');
    const doors = [
      (body, status) => one.act(body, status),
      (body, status, id) => changeRound(server, id, status, body),
      byStream(lines),
      byStream(socket),
    ];
    const cards = [];
    for (const send of doors) {
      const before = await playAHoleAndAStroke(one);
      await send(bodyFor(before), 200, before.id);
      const after = await one.round();
      assert.ok(after.revision > before.revision);
      assert.notDeepEqual(cardOf(after), cardOf(before));
      await send(bodyFor(before), 409, before.id);
      assert.deepEqual(await getRound(server, before.id), after);
      cards.push(cardOf(after));
    }
    for (const card of cards) assert.deepEqual(card, cards[0]);

    const round = await playAHoleAndAStroke(one);
    const taps = ['bays/1/round', `rounds/${round.id}`].map((to) =>
      server.statusOf(`PATCH /api/v1/${to}`, bodyFor(round)),
    );
    assert.deepEqual((await Promise.all(taps)).sort(), [200, 409]);
    assert.deepEqual(cardOf(await one.round()), cards[0]);
  });

  testVenue(`${action} needs its own bay's token, works after a kill, and survives one`, async (server, one, two) => {
    const before = await playAHoleAndAStroke(one);
    const body = bodyFor(before);
    const [owner, stranger] = [await one.tokenHeaders(), await two.tokenHeaders()];
    await server.killAndRestart();

    await changeRound(server, before.id, 401, body, PROXIED);
    await changeRound(server, before.id, 403, body, stranger);
    await new Bay(server, '1', stranger).act(body, 403);
    const socket = await openWebSocket(server, PROXIED);
    await socket.ask({ type: 'auth', token: stranger.Authorization.split(' ')[1] }, 'authenticated');
    await socket.ask({ type: 'round', bay: '1', ...body }, 'error');
    assert.deepEqual(await one.round(), before);

    const after = await changeRound(server, before.id, 200, body, owner);
    await server.killAndRestart();
    assert.deepEqual(await one.round(), after);
    await one.act(body, 409);
  });
}

testVenue('a revision never comes back, so a tap from before a stroke and its undo is refused', async (server, one) => {
  const stale = await playAHoleAndAStroke(one);
  await one.hit();
  const afterStroke = await one.round();
  const afterUndo = await one.act('undo');
  assert.ok(stale.revision < afterStroke.revision && afterStroke.revision < afterUndo.revision);
  await server.killAndRestart();
  for (const revision of [stale.revision, afterStroke.revision, afterUndo.revision + 1]) {
    await one.act({ action: 'pick_up', revision }, 409);
  }
  assert.deepEqual(await one.round(), afterUndo);
});

testVenue('an action that is sent straight behind a stroke applies to that stroke', async (server, one) => {
  const start = await one.startRound();
  const display = await openStreamPort(server);
  display.sendText(JSON.stringify({ type: 'play', bay: '1', launch: { speed_mps: 50, vla_deg: 15 } }));
  await display.ask({ type: 'round', bay: '1', action: 'undo' }, 'ok');
  await display.next('ok');
  assert.deepEqual(cardOf(await one.round()), cardOf(start));
});
