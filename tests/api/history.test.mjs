import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { CHIP, PROXIED, withServer } from './support/server.mjs';

/** Two days of practice: six 7 irons, of which the last is fat, then a wedge and another 7 iron. */
const PRACTICE = `Date,Club,Ball Speed (mph),Launch Angle,Launch Direction,Spin Rate,Spin Axis
2025-05-14 12:00:00,7 Iron,110,17,1,6500,-3
2025-05-14 12:01:00,7 Iron,112,16,-2,6300,2
2025-05-14 12:02:00,7 Iron,109,18,0,6700,5
2025-05-14 12:03:00,7 Iron,111,17,2,6400,-1
2025-05-14 12:04:00,7 Iron,113,16,-1,6600,0
2025-05-14 12:05:00,7 Iron,70,17,0,5000,0
2025-05-21 12:00:00,PW,85,25,0,8500,0
2025-05-21 12:01:00,7 Iron,114,17,0,6500,0
`;

const importPractice = (server) => server.call('POST /api/v1/import?player=Sam', 200, PRACTICE);
const list = async (server, query = '') => (await server.call(`GET /api/v1/shots?${query}`, 200)).shots;

test(
  'an import reports what it added and skipped, and adds nothing twice',
  withServer({}, async (server) => {
    const request = 'POST /api/v1/import?player=Sam&club=7i&speed_unit=mph&date_order=dmy&file_name=range.csv';
    const file = `${PRACTICE}2025-05-21 12:02:00,7 Iron,,,,,\n`;
    const first = await server.call(request, 200, file);
    assert.deepEqual([first.imported, first.skipped_count, first.skipped[0].line, first.players], [8, 1, 10, ['Sam']]);
    const second = await server.call(request, 200, file);
    assert.deepEqual([second.imported, second.duplicates], [0, 8]);
    const [newest] = await list(server);
    assert.deepEqual([newest.source, newest.bay, newest.player], ['import', '', 'Sam']);
    assert.deepEqual((await server.call('GET /api/v1/players', 200)).players, [{ player: 'Sam', last: newest.time }]);
    const replay = await server.call('POST /api/v1/bays/1/replay', 201, { shot_id: newest.shot_id });
    assert.deepEqual([replay.replay_of, replay.carry_m], [newest.shot_id, newest.carry_m]);
  }),
);

test(
  "an import takes a workbook, and the order of dates from the file's name",
  withServer({}, async (server) => {
    const file = 'Date,speed_mph,vla_deg\n04/03/2025 10:00,100,20\n';
    await server.call('POST /api/v1/import?file_name=Range-2025-03-04.csv', 200, file);
    assert.equal((await list(server))[0].time, '2025-03-04T10:00:00.000Z');
    const workbook = readFileSync(new URL('../fuzz/corpus/shot_file/workbook', import.meta.url));
    const response = await fetch(`http://${server.host}/api/v1/import`, { method: 'POST', body: workbook });
    assert.equal((await response.json()).imported, 1);
  }),
);

test(
  'the list is filtered and paged',
  withServer({}, async (server) => {
    await importPractice(server);
    await server.call('POST /api/v1/bays/1/shots', 201, CHIP);
    const all = await list(server);
    const expected = {
      'player=Sam': all.slice(1),
      'player=': [all[0]],
      'bay=1': [all[0]],
      'player=Sam&club=PW': [all[2]],
      [`session=${all[1].session}`]: all.slice(1, 3),
      'to=2025-05-18': all.slice(3),
      [`from=${all[4].time}&to=${all[2].time}`]: all.slice(3, 5),
    };
    for (const [query, shots] of Object.entries(expected)) assert.deepEqual(await list(server, query), shots, query);

    const first = await server.call('GET /api/v1/shots?limit=5', 200);
    const second = await server.call(`GET /api/v1/shots?limit=5&after=${encodeURIComponent(first.next)}`, 200);
    assert.deepEqual([[...first.shots, ...second.shots], second.next], [all, null]);
  }),
);

test(
  'a shot is changed, deleted and restored',
  withServer({}, async (server) => {
    const { shot_id } = await server.call('POST /api/v1/bays/1/shots', 201, CHIP);
    const shot = `/api/v1/shots/${shot_id}`;
    const changed = await server.call(`PATCH ${shot}`, 200, { club: null, player: 'Åsa', excluded: true });
    assert.deepEqual([changed.club, changed.player, changed.excluded], [undefined, 'Åsa', true]);
    await server.call(`DELETE ${shot}`, 204);
    await server.call(`GET ${shot}`, 404);
    assert.deepEqual(await list(server), []);
    assert.deepEqual(await server.call(`POST ${shot}/restore`, 200), changed);
    assert.deepEqual(await list(server), [changed]);
  }),
);

test(
  "a bay's token changes only that bay's shots, and imports nothing",
  withServer({}, async (server) => {
    await importPractice(server);
    await server.call('POST /api/v1/bays/1/shots', 201, CHIP);
    const [own, other] = (await list(server)).map(({ shot_id }) => `/api/v1/shots/${shot_id}`);
    const { token } = await server.call('GET /api/v1/bays/1/remote', 200);
    const headers = { ...PROXIED, Authorization: `Bearer ${token}` };
    await server.call(`PATCH ${own}`, 200, { excluded: true }, headers);
    await server.call(`DELETE ${own}`, 204, undefined, headers);
    await server.call(`POST ${own}/restore`, 200, undefined, headers);
    await server.call(`PATCH ${other}`, 403, { excluded: true }, headers);
    await server.call(`DELETE ${other}`, 403, undefined, headers);
    await server.call(`DELETE ${other}`, 204);
    await server.call(`POST ${other}/restore`, 403, undefined, headers);
    await server.call('POST /api/v1/import', 403, PRACTICE, headers);
  }),
);

test(
  'statistics mark mishits, and leave out only what they are told to',
  withServer({}, async (server) => {
    await importPractice(server);
    const stats = await server.call('GET /api/v1/stats?player=Sam', 200);
    const [iron, wedge] = stats.clubs;
    assert.deepEqual([stats.count, stats.truncated, stats.sessions.length], [8, false, 2]);
    assert.deepEqual([iron.club, iron.count, iron.mishits, iron.gap, iron.trend.length], ['I7', 7, 1, 'large', 2]);
    assert.ok(iron.ellipse.carry.major_m > iron.ellipse.carry.minor_m);
    assert.deepEqual([wedge.gap_m, wedge.ellipse], [null, null]);

    await server.call(`PATCH /api/v1/shots/${stats.shots[1].shot_id}`, 200, { club: null, excluded: true });
    const { clubs, mishits_left_out } = await server.call('GET /api/v1/stats?mishits=leave_out', 200);
    assert.deepEqual([mishits_left_out, clubs[0].count, clubs[0].mishits], [true, 6, 1]);
    assert.deepEqual([clubs[1].club, clubs[1].count, clubs[1].excluded, clubs[1].carry_m], [null, 0, 1, null]);
  }),
);

test(
  'statistics ignore the weather and the aim',
  withServer({}, async (server) => {
    const launch = { speed_mps: 50, vla_deg: 17, hla_deg: 2, spin_rpm: 6500 };
    const calm = await server.call('POST /api/v1/simulate', 200, launch);
    const conditions = { wind: { speed_mps: 10 }, air: { altitude_m: 2000 } };
    await server.call('PATCH /api/v1/bays/1', 200, { aim_deg: 20, conditions });
    await server.call('POST /api/v1/bays/1/shots', 201, launch);
    const [club] = (await server.call('GET /api/v1/stats', 200)).clubs;
    assert.ok(Math.abs(club.carry_m.median - calm.carry_m) < 0.01);
    assert.ok(Math.abs(club.offline_m.median - calm.offline_m) < 0.01);
  }),
);

for (const format of ['csv', 'json']) {
  test(
    `an export as ${format} imports into another server`,
    withServer({}, async (server) => {
      await importPractice(server);
      const answer = await server.call(`GET /api/v1/export?club=I7&format=${format}`, 200);
      const file = format === 'json' ? JSON.stringify(answer) : answer;
      const essentials = ({ time, player, club, launch, carry_m }) => ({ time, player, club, launch, carry_m });
      await withServer({}, async (other) => {
        assert.equal((await other.call('POST /api/v1/import', 200, file)).imported, 7);
        assert.deepEqual((await list(other)).map(essentials), (await list(server, 'club=I7')).map(essentials));
      })();
    }),
  );
}
