import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listShots, pick, testVenue } from './support/golf.mjs';
import {
  column,
  command,
  edit,
  HEADINGS,
  hitAs,
  importFile,
  listImports,
  playerNames,
  previewFile,
  RANGE_FILE,
  undoEdit,
} from './support/history.mjs';

const counts = (report) => [report.imported, report.replaced, report.duplicates];
const statesOf = async (server) => (await listImports(server)).map((each) => [each.state, each.shots]);
const undoImport = (server, { id }, status = 200) => server.call(`POST /api/v1/imports/${id}/undo`, status);
const redo = (server, { id }, choices) => server.call(`POST /api/v1/imports/${id}/redo`, 200, choices);

testVenue('a preview shows what an import then does, and stores nothing', async (server) => {
  const options = { player: 'Sam', utc_offset: '-08:00', file_name: 'range.csv' };
  const preview = await previewFile(server, RANGE_FILE, options);
  assert.deepEqual(
    [preview.problem, preview.id, preview.imported, preview.from],
    [null, null, 3, '2025-04-04T03:14:00.000Z'],
  );
  assert.deepEqual(pick(preview.table.columns[2], 'meaning', 'unit'), { meaning: 'ball_speed', unit: 'mph' });
  assert.deepEqual(preview.clubs[1], { name: 'Stealth 2', shots: 1, club: null, label: 'Stealth 2' });
  assert.deepEqual([await listShots(server), await playerNames(server), await listImports(server)], [[], [], []]);

  await importFile(server, RANGE_FILE, options);
  const stored = (await listShots(server)).reverse();
  const shown = (row) => pick(row, 'time', 'player', 'launch', 'carry_m');
  assert.deepEqual(stored.map(shown), preview.rows.map(shown));
  assert.deepEqual(pick((await listImports(server))[0], 'file_name', 'players', 'can_redo'), {
    file_name: 'range.csv',
    players: ['Sam'],
    can_redo: true,
  });
  assert.match((await previewFile(server, 'Name,Score\nSam,72\n')).problem, /ball speed/);
});

testVenue("a file's clock is local time, across a change to summer time", async (server) => {
  const file = `${HEADINGS}
2025-03-08 19:14:00,7i,100,17,0,6000,0
2025-03-09 19:14:00,7i,101,17,0,6000,0
2025-03-10T19:14:00Z,7i,102,17,0,6000,0`;
  const losAngeles = [
    [0, -480],
    [Date.parse('2025-03-09T10:00:00Z') / 1000, -420],
  ];
  await importFile(server, file, { choices: { utc_offsets: losAngeles } });
  assert.deepEqual(await column(server, 'time'), [
    '2025-03-09T03:14:00.000Z',
    '2025-03-10T02:14:00.000Z',
    '2025-03-10T19:14:00.000Z',
  ]);
  assert.deepEqual(counts(await importFile(server, file, { utc_offset: '+11:00' })), [2, 2, 1]);
  assert.equal((await column(server, 'time'))[0], '2025-03-08T08:14:00.000Z');
});

testVenue('importing again under another name or date order corrects the shots', async (server) => {
  await importFile(server, RANGE_FILE, { player: 'Alex' });
  assert.deepEqual(counts(await importFile(server, RANGE_FILE, { player: 'alex' })), [0, 0, 3]);
  assert.deepEqual(counts(await importFile(server, RANGE_FILE)), [0, 0, 3]);
  assert.deepEqual(counts(await importFile(server, RANGE_FILE, { player: 'Sam' })), [3, 3, 0]);
  const dates = await importFile(server, RANGE_FILE, { date_order: 'dmy', utc_offset: '0' });
  assert.deepEqual(counts(dates), [3, 3, 0]);
  assert.deepEqual(await column(server, 'player'), ['Sam', 'Sam', 'Sam']);
  assert.equal((await column(server, 'time'))[0], '2025-03-04T19:14:00.000Z');
  assert.deepEqual(await statesOf(server), [
    ['imported', 3],
    ['replaced', 0],
    ['replaced', 0],
  ]);
  assert.deepEqual(await playerNames(server), ['Sam']);

  await undoImport(server, { id: 1 }, 409);
  await undoImport(server, dates);
  await undoImport(server, dates, 409);
  assert.deepEqual(await statesOf(server), [
    ['undone', 0],
    ['imported', 3],
    ['replaced', 0],
  ]);
});

testVenue("a correction keeps the owner's edits", async (server) => {
  await importFile(server, RANGE_FILE, { player: 'Sam' });
  const [first, second, third] = await column(server, 'shot_id');
  await edit(server, { shot_ids: [first], change: { player: 'Alex', club: 'I8', excluded: true, tags: ['thin'] } });
  await edit(server, { shot_ids: [second], delete: true });
  assert.deepEqual(counts(await importFile(server, RANGE_FILE)), [0, 0, 3]);
  assert.deepEqual(counts(await importFile(server, RANGE_FILE, { date_order: 'dmy' })), [2, 2, 1]);
  const [last, edited] = await listShots(server);
  assert.deepEqual(pick(edited, 'player', 'club', 'excluded', 'tags'), {
    player: 'Alex',
    club: 'I8',
    excluded: true,
    tags: ['thin'],
  });
  assert.equal(last.player, 'Sam');
  await server.call(`POST /api/v1/shots/${third}/restore`, 409);
});

testVenue('the same choice again undoes no edit', async (server) => {
  const first = await importFile(server, RANGE_FILE, { player: 'Sam', club: 'I7' });
  await edit(server, { shot_ids: [(await column(server, 'shot_id'))[0]], change: { player: 'Alex', club: 'I8' } });
  assert.deepEqual(counts(await importFile(server, RANGE_FILE, { player: 'Sam', club: 'I7' })), [0, 0, 3]);
  await redo(server, first, { date_order: 'dmy' });
  assert.deepEqual(
    [await column(server, 'player'), await column(server, 'club')],
    [
      ['Alex', 'Sam', 'Sam'],
      ['I8', 'I7', 'I7'],
    ],
  );
});

testVenue("an undated row that is like another player's by chance is a shot of its own", async (server) => {
  const file = (...speeds) => ['Club,Ball Speed (mph),Launch Angle', ...speeds.map((mph) => `7i,${mph},17`)].join('\n');
  await importFile(server, file(108, 110, 112), { player: 'Sam' });
  assert.deepEqual(counts(await importFile(server, file(90, 110, 95), { player: 'Alex' })), [3, 0, 0]);
  assert.deepEqual(counts(await importFile(server, file(90, 110, 95), { player: 'Alex' })), [0, 0, 3]);
  assert.deepEqual(counts(await importFile(server, file(108, 110, 112), { player: 'Kim' })), [3, 3, 0]);
  assert.deepEqual([(await listShots(server, 'player=Alex')).length, await playerNames(server)], [3, ['Alex', 'Kim']]);
});

testVenue('an import that was undone stays so when a later one is undone', async (server) => {
  const whole = await importFile(server, RANGE_FILE, { player: 'Sam' });
  const part = await importFile(server, RANGE_FILE.split('\n').slice(0, 2).join('\n'), { player: 'Alex' });
  for (const each of [whole, part]) await undoImport(server, each);
  assert.deepEqual(await listShots(server), []);
});

testVenue('doing an old import again forgets no newer choice', async (server) => {
  const first = await importFile(server, RANGE_FILE);
  await importFile(server, RANGE_FILE.replaceAll('19:', '20:'), { date_order: 'dmy' });
  await redo(server, first, { player: 'Alex' });
  assert.equal((await previewFile(server, RANGE_FILE)).choices.date_order, 'dmy');
});

testVenue('deleted shots come back with their file, and then only once', async (server) => {
  const wrong = await importFile(server, RANGE_FILE, { player: 'Alex' });
  const deleted = await edit(server, { filter: { import: wrong.id }, delete: true });
  assert.deepEqual(counts(await importFile(server, RANGE_FILE, { player: 'Sam' })), [3, 0, 0]);
  assert.equal((await undoEdit(server, deleted)).restored, 0);
  assert.deepEqual(await column(server, 'player'), ['Sam', 'Sam', 'Sam']);
});

testVenue('an import is done again from its kept file, also after it was undone', async (server) => {
  const first = await importFile(server, RANGE_FILE, { player: 'Alex', choices: { tags: ['old'] } });
  await server.killAndRestart();
  const changes = { player: 'Sam', tags: ['new'], clubs: [{ name: 'stealth 2', club: 'DR', label: 'Stealth' }] };
  assert.deepEqual(counts(await server.call(`POST /api/v1/imports/${first.id}/preview`, 200, changes)), [3, 3, 0]);
  const second = await redo(server, first, changes);
  assert.deepEqual(counts(await redo(server, first, changes)), [0, 0, 3]);
  assert.deepEqual(pick((await listShots(server))[0], 'player', 'club', 'club_label', 'tags'), {
    player: 'Sam',
    club: 'DR',
    club_label: 'Stealth',
    tags: ['new'],
  });
  await undoImport(server, second);
  assert.deepEqual(await column(server, 'player'), ['Alex', 'Alex', 'Alex']);
  await undoImport(server, first);
  assert.deepEqual(await listShots(server), []);
  await redo(server, second, {});
  assert.deepEqual(await column(server, 'player'), ['Sam', 'Sam', 'Sam']);
});

testVenue('undoing an import can itself be undone', async (server) => {
  await undoImport(server, await importFile(server, RANGE_FILE));
  const { edits } = await server.call('GET /api/v1/edits', 200);
  await undoEdit(server, edits[0]);
  assert.deepEqual(await statesOf(server), [['imported', 3]]);
});

testVenue('choices are remembered for a layout', async (server) => {
  const file = (speed) => `Maila;Pallon nopeus;Lähtökulma\nRauta seiska;${speed};17,5\n`;
  assert.ok((await previewFile(server, file(170))).problem);
  const choices = {
    columns: [
      { column: 1, meaning: 'club' },
      { column: 2, meaning: 'ball_speed', unit: 'kmh' },
      { column: 3, meaning: 'launch_angle' },
    ],
    clubs: [{ name: 'Rauta seiska', club: 'I7' }],
  };
  const report = await importFile(server, file(170), { player: 'Aino', choices });
  assert.deepEqual(report.notes, ['the file gives no date for 1 shot, so the time of the import is used']);
  await server.restart();
  const { remembered, rows } = await previewFile(server, `Harjoitus\n${file(180)}`);
  assert.deepEqual([remembered, rows[0].player, rows[0].club, rows[0].launch.speed_mps], [true, '', 'I7', 50]);
  assert.ok((await previewFile(server, file(180), { choices: { columns: [] } })).problem);
  assert.equal((await previewFile(server, RANGE_FILE)).remembered, false);
});

testVenue("an imported shot takes its player's hand and club", async (server) => {
  await server.call('POST /api/v1/players', 201, {
    name: 'Lee',
    hand: 'LH',
    bag: [
      { club: 'I7', label: 'Blade' },
      { club: 'DR', label: 'stealth 2' },
    ],
  });
  await importFile(server, RANGE_FILE, { player: 'lee' });
  const shots = (await listShots(server)).map((shot) => [shot.hand, shot.club, shot.club_label]);
  assert.deepEqual(shots.slice(0, 2), [
    ['LH', 'DR', 'stealth 2'],
    ['LH', 'I7', 'Blade'],
  ]);
  assert.deepEqual(counts(await importFile(server, RANGE_FILE, { player: 'Lee' })), [0, 0, 3]);
});

testVenue('our own export doubles nothing, in any zone', async (server, bay) => {
  await hitAs(bay, 'Sam', 2);
  await importFile(server, RANGE_FILE, { player: 'Sam', utc_offset: '-08:00' });
  for (const format of ['csv', 'json']) {
    const { text } = await server.exchange(`GET /api/v1/export?format=${format}`);
    assert.deepEqual(counts(await importFile(server, text, { utc_offset: '+10:00' })), [0, 0, 5]);
  }
  const { text } = await server.exchange('GET /api/v1/export?source=import');
  assert.deepEqual(counts(await importFile(server, text, { player: 'Alex' })), [3, 3, 0]);
  assert.deepEqual(counts(await importFile(server, RANGE_FILE, { utc_offset: '-08:00' })), [0, 0, 3]);
});

testVenue('the commands preview, redo and undo an import', async (server) => {
  const file = join(server.dataDir, 'range.csv');
  writeFileSync(file, RANGE_FILE);
  const preview = await command(
    server,
    'import',
    file,
    '--preview',
    '--map-club',
    'Stealth 2=DR:Stealth',
    '--column',
    '7=ignore',
  );
  assert.deepEqual(
    [preview.rows[2].club, preview.rows[2].club_label, preview.table.columns[6].meaning],
    ['DR', 'Stealth', 'ignore'],
  );
  const { id } = await command(server, 'import', file, '--player', 'Alex', '--tag', 'winter');
  const again = await command(server, 'import', '--redo', id, '--player', 'Sam');
  assert.deepEqual(await column(server, 'player', 'tag=winter'), ['Sam', 'Sam', 'Sam']);
  const { imports } = await command(server, 'imports', '--undo', again.id);
  assert.deepEqual(
    imports.map((each) => [each.file_name, each.state]),
    [['range.csv', 'undone']],
  );
});
