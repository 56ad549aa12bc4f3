// `loftwire rounds` reads cards and leaderboards from the store, whether or not a server is running.
import assert from 'node:assert/strict';
import { DRIVE, getGame, getRound, idsOf, pick, startGame, testVenue } from './support/golf.mjs';
import { runLoftwire } from './support/server.mjs';

const rounds = (server, ...words) => runLoftwire('rounds', ...words, '--data-dir', server.dataDir);
const asJson = async (server, ...words) => JSON.parse(await rounds(server, ...words, '--format', 'json'));

/** Fails unless the text has a header, and then rows that each have as many fields. Returns the rows. */
function csvRows(text) {
  const [header, ...rows] = text.trim().split(/\r?\n/);
  const width = (row) => row.replace(/"[^"]*"/g, '').split(',').length;
  for (const row of rows) assert.equal(width(row), width(header), row);
  return rows;
}

testVenue('it lists and prints cards', async (server, one, two) => {
  assert.deepEqual((await asJson(server)).rounds, []);
  await one.startRound({ players: [{ name: 'Ann' }, { name: 'Bob, Jr' }] });
  await one.finishRound();
  await one.act({ action: 'score', player: 0, hole: 2, strokes: 77 });
  await one.endRound();
  await two.startRound({ players: [{ name: 'Åsa' }] });
  const card = (round) => pick(round, 'id', 'bay', 'course', 'holes', 'players', 'finished', 'started', 'ended');
  const stored = [card(await getRound(server, 2)), card(await getRound(server, 1))];
  assert.deepEqual((await asJson(server)).rounds.map(card), stored);

  await server.kill();
  assert.deepEqual(card(await asJson(server, 1)), stored[1]);
  assert.deepEqual(idsOf((await asJson(server, '--player', 'Åsa')).rounds), [2]);
  assert.match(await rounds(server), /Åsa[^]*Heron Marsh[^]*Ann/);
  assert.match(await rounds(server, 1), /Ann.* 9 .* 77 .* 86\b/);
  for (const words of [[], [1]]) {
    assert.match(csvRows(await rounds(server, ...words, '--format', 'csv')).join('\n'), /"Bob, Jr"/);
  }
  await assert.rejects(rounds(server, 3), { stdout: '', stderr: /round 3/ });
});

testVenue('with --games it lists and prints leaderboards', async (server, one, two) => {
  await one.set({ player: 'Ann' });
  await two.set({ player: 'Bob, Jr' });
  await startGame(server);
  await one.hit();
  await two.hit(DRIVE);
  await server.call('DELETE /api/v1/games/1', 200);
  await startGame(server, { kind: 'target_points' });
  const board = (game) => pick(game, 'id', 'kind', 'entries', 'finished', 'started', 'ended');
  const stored = [board(await getGame(server, 2)), board(await getGame(server, 1))];
  assert.deepEqual((await asJson(server, '--games')).games.map(board), stored);

  await server.kill();
  assert.deepEqual(board(await asJson(server, 1, '--games')), stored[1]);
  assert.deepEqual(idsOf((await asJson(server, '--games', '--player', 'Ann')).games), [1]);
  assert.match(await rounds(server, 1, '--games'), /Bob, Jr[^]*Ann/);
  assert.equal(csvRows(await rounds(server, 1, '--games', '--format', 'csv')).length, 2);
  await assert.rejects(rounds(server, 3, '--games'), { stdout: '', stderr: /game 3/ });
});
