// Taking back a shot of a game.
import assert from 'node:assert/strict';
import { openWebSocket } from './support/clients.mjs';
import { DRIVE, finishGame, getGame, listShots, startGame, testVenue } from './support/golf.mjs';
import { eventually, PROXIED } from './support/server.mjs';

const undo = (server, id, status, body, headers) => server.call(`POST /api/v1/games/${id}/undo`, status, body, headers);
/** The entries that have a counted shot, best first. */
const standings = (game) => game.entries.filter((entry) => entry.shots > 0);

testVenue("undo takes back a bay's shots one by one, and no other bay's", async (server, one, two) => {
  const { id } = await startGame(server);
  await two.hit({ ...DRIVE, speed_mps: 50 });
  const onlyTwo = standings(await getGame(server, id));
  await one.hit();
  const twoLeads = standings(await getGame(server, id));
  await one.hit(DRIVE);
  assert.equal((await getGame(server, id)).entries[0].bay, '1');

  assert.deepEqual(standings(await undo(server, id, 200, { bay: '1' })), twoLeads);
  await server.killAndRestart();
  assert.deepEqual(standings(await getGame(server, id)), twoLeads);
  assert.deepEqual(standings(await undo(server, id, 200, { bay: '1' })), onlyTwo);
  await undo(server, id, 409, { bay: '1' });
  assert.equal((await listShots(server)).length, 3);
});

testVenue('undo passes over a shot that was not counted, and gives the player the shot again', async (server, one) => {
  const { id } = await startGame(server, { shots: 1 });
  await one.hit();
  const uncounted = await one.hit({ ...DRIVE, speed_mps: 70 });
  await undo(server, id, 409, { bay: '1', shot_id: uncounted.shot_id });
  assert.deepEqual(standings(await undo(server, id, 200, { bay: '1' })), []);
  const { total_m } = await one.hit(DRIVE);
  const [entry] = standings(await getGame(server, id));
  assert.ok(entry.shots === 1 && Math.abs(entry.score - total_m) < 0.01, JSON.stringify(entry));
});

testVenue('two screens that take back the same shot take back only that one', async (server, one) => {
  const { id } = await startGame(server);
  const { shot_id } = await one.hit(DRIVE);
  const { total_m } = await one.hit();
  const tap = () => server.statusOf(`POST /api/v1/games/${id}/undo`, { bay: '1', shot_id });
  assert.deepEqual((await Promise.all([tap(), tap()])).sort(), [200, 409]);
  const [entry] = standings(await getGame(server, id));
  assert.ok(entry.shots === 1 && Math.abs(entry.score - total_m) < 0.01, JSON.stringify(entry));
});

testVenue("a bay's token takes back only that bay's shots", async (server, one, two) => {
  const { id } = await startGame(server);
  const { shot_id } = await one.hit(DRIVE);
  await two.hit();
  const before = await getGame(server, id);
  const phone = await two.tokenHeaders();
  await undo(server, id, 401, { bay: '1' }, PROXIED);
  await undo(server, id, 403, { bay: '1' }, phone);
  await undo(server, id, 409, { bay: '2', shot_id }, phone);
  assert.deepEqual(await getGame(server, id), before);
  assert.deepEqual(standings(await undo(server, id, 200, { bay: '2' }, phone)), [before.entries[0]]);
});

testVenue('displays are told of an undo, and a finished game refuses one', async (server, one) => {
  const { id } = await startGame(server);
  await one.hit();
  await one.hit(DRIVE);
  const display = await openWebSocket(server);
  assert.equal((await display.next('hello')).games[0].entries[0].shots, 2);
  await undo(server, id, 200, { bay: '1' });
  await eventually(async () => (await display.next('game')).entries[0].shots === 1);

  await undo(server, id, 400, {});
  const finished = await finishGame(server, id);
  await undo(server, id, 409, { bay: '1' });
  assert.deepEqual(await getGame(server, id), finished);
});
