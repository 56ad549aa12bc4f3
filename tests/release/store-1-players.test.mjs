// What a version 1 store's names and imports become.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Bay, listShots, pick } from '../api/support/golf.mjs';
import { column, filesHolding, importFile, listImports, playerNames, playerPath } from '../api/support/history.mjs';
import { withServer } from '../api/support/server.mjs';
import { IMPORTED_FILE, loadDump, SETTINGS, withSqlite } from './store-1.mjs';

/** `changes` is SQL that is run on the store before it is upgraded. */
function testChangedStore(name, changes, use) {
  const fill = (dataDir) => {
    loadDump(dataDir);
    withSqlite(dataDir, 'store.executescript(sys.stdin.read())', changes);
  };
  test(name, withServer(SETTINGS, use, fill));
}

testChangedStore(
  'names become players, in the spelling that has the most shots',
  "UPDATE shots SET player = 'sam ', session = 1 WHERE id = 1; UPDATE shots SET session = 2 WHERE id IN (2, 3, 4, 5);",
  async (server) => {
    assert.deepEqual(await playerNames(server), ['Ann', 'Bob', 'Computer', 'Cy', 'Di', 'Kim', 'Pat', 'Sam']);
    assert.equal((await server.call(`GET ${playerPath('bob')}`, 200)).hand, 'LH');
    assert.deepEqual(new Set(await column(server, 'session', 'player=Sam')), new Set([1]));
    assert.deepEqual(new Set(await column(server, 'player', 'bay=range')), new Set(['Sam']));
  },
);

testChangedStore(
  "a shot that was given to another player leaves the first one's session",
  "UPDATE shots SET player = 'Alex' WHERE id = 1;",
  async (server) => {
    assert.deepEqual(await column(server, 'session', 'player=Alex'), [1]);
    assert.deepEqual(new Set(await column(server, 'session', 'player=Sam')), new Set([2]));
  },
);

testChangedStore('its imported shots are one import, which their file corrects', '', async (server) => {
  assert.deepEqual(pick((await listImports(server))[0], 'shots', 'players', 'can_redo'), {
    shots: 2,
    players: ['Kim'],
    can_redo: false,
  });
  await server.call('POST /api/v1/imports/1/redo', 409, {});
  assert.equal((await importFile(server, IMPORTED_FILE, { utc_offset: '-07:00' })).replaced, 2);
  assert.deepEqual(await column(server, 'time', 'player=Kim'), [
    '2025-03-14T17:00:00.000Z',
    '2025-03-14T17:01:00.000Z',
  ]);
  assert.equal((await listShots(server, 'source=import')).length, 2);
});

testChangedStore(
  "an erasure moves the upgrade's copy among the backups",
  `UPDATE shots SET player = 'Zbyszko' WHERE player = 'Bob';
  UPDATE rounds SET json = replace(json, '"Bob"', '"Zbyszko"'); UPDATE bays SET changes = replace(changes, 'Bob', 'Zbyszko');`,
  async (server) => {
    assert.ok(filesHolding(server.dataDir, 'Zbyszko').includes('shots.db.version-1'));
    await server.call(`DELETE ${playerPath('Zbyszko')}`, 200);
    assert.deepEqual(filesHolding(server.dataDir, 'Zbyszko'), []);
    const { backups } = await server.call('GET /api/v1/backups', 200);
    assert.equal(backups.filter((backup) => backup.name.startsWith('version-1-')).length, 1);
    assert.deepEqual(
      (await new Bay(server, 'windy').round()).players.map((player) => player.name),
      ['Ann'],
    );
  },
);
