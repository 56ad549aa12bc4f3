import assert from 'node:assert/strict';
import { openWebSocket } from './support/clients.mjs';
import { listShots, pick, testVenue } from './support/golf.mjs';
import { column, command, edit, HEADINGS, hitAs, importFile, playerNames, undoEdit } from './support/history.mjs';

const listEdits = async (server, headers) => (await server.call('GET /api/v1/edits', 200, undefined, headers)).edits;

testVenue("shots that were hit under another's name are moved, and their sessions follow", async (server, bay) => {
  await hitAs(bay, 'Sam', 4);
  await hitAs(bay, 'Alex');
  const before = await listShots(server);
  const display = await openWebSocket(server);
  const moved = await edit(server, { shot_ids: [1, 2, 2], change: { player: 'alex' } });
  assert.equal(moved.text, 'Moved 2 shots to Alex');
  await display.next('history_changed');
  assert.deepEqual(await column(server, 'session'), [1, 1, 3, 3, 1]);

  await server.killAndRestart();
  assert.equal((await undoEdit(server, moved)).restored, 2);
  assert.deepEqual(await listShots(server), before);
  await undoEdit(server, moved, 409);

  await bay.hit();
  await edit(server, { filter: { session: 1 }, change: { player: 'Alex' } });
  await bay.hit();
  assert.deepEqual(new Set(await column(server, 'session')), new Set([1]));
  assert.deepEqual(await playerNames(server), ['Alex']);
});

testVenue(
  'a session parts where the shots that joined it are moved away',
  async (server) => {
    const rows = [0, 25, 50].map((minute) => `2025-03-04 10:${String(minute).padStart(2, '0')}:00,7i,100,17,0,6000,0`);
    await importFile(server, [HEADINGS, ...rows].join('\n'), { player: 'Sam' });
    const ids = await column(server, 'shot_id');
    await edit(server, { shot_ids: [ids[1]], change: { player: 'Alex' } });
    assert.deepEqual(await column(server, 'session'), ids);
  },
  { 'store.session_gap_minutes': 30 },
);

testVenue('undo leaves what has been changed again since', async (server, bay) => {
  await bay.set({ club: 'I7' });
  const [first, second] = await hitAs(bay, 'Sam', 2);
  const change = { club: 'I8', ball_label: 'Range', add_tags: ['cold'], excluded: true };
  const both = await edit(server, { shot_ids: [first, second], change });
  assert.equal((await edit(server, { shot_ids: [first, second], change })).id, null);
  await server.call(`PATCH /api/v1/shots/${second}`, 200, { club: 'I9' });
  await undoEdit(server, both);
  assert.deepEqual(await column(server, 'club'), ['I7', 'I9']);
  assert.deepEqual(await listShots(server, 'tag=cold'), []);
  assert.deepEqual(await column(server, 'excluded'), [false, false]);
  assert.deepEqual(
    (await listEdits(server)).map((each) => each.undone),
    [false, true],
  );
});

testVenue("a shot takes its club from its player's bag", async (server, bay) => {
  const bagOf = (label) => [
    { club: 'DR', label, loft_deg: 10 },
    { club: 'SW', label: '56' },
  ];
  for (const name of ['Sam', 'Alex']) await server.call('POST /api/v1/players', 201, { name, bag: bagOf(`${name}'s`) });
  await bay.set({ club: 'DR' });
  const [id] = await hitAs(bay, 'Sam');
  const change = async (body) => pick(await server.call(`PATCH /api/v1/shots/${id}`, 200, body), 'club', 'club_label');
  assert.deepEqual(await change({ player: 'Alex' }), { club: 'DR', club_label: "Alex's" });
  assert.deepEqual(await change({ club_label: '56' }), { club: 'SW', club_label: '56' });
  assert.deepEqual(await change({ club: 'I7' }), { club: 'I7', club_label: undefined });
});

testVenue('a deleted last shot leaves its bay, and comes back with undo', async (server, bay) => {
  const [first, second] = await hitAs(bay, 'Sam', 2);
  const deleted = await edit(server, { shot_ids: [second], delete: true });
  assert.equal((await bay.get()).last_shot.shot_id, first);
  assert.equal((await edit(server, { shot_ids: [second], delete: true })).id, null);
  await undoEdit(server, deleted);
  assert.equal((await bay.get()).last_shot.shot_id, second);
});

testVenue('an edit changes all its shots or none', async (server, one, two) => {
  const ids = [...(await hitAs(one, 'Sam')), ...(await hitAs(two, 'Sam'))];
  await edit(server, { shot_ids: [ids[1]], change: { tags: [...'abcdefghijklmnop'] } });
  const before = await listShots(server);
  const change = { add_tags: ['one more'] };
  assert.match((await edit(server, { shot_ids: ids, change }, 400)).error, /16 tags/);
  await edit(server, { shot_ids: [ids[0], 999], change }, 404);
  await edit(server, { shot_ids: ids, delete: true }, 403, await one.tokenHeaders());
  for (const filter of [{}, { plyer: 'Sam' }]) await edit(server, { filter, delete: true }, 400);
  await edit(server, { shot_ids: ids, change, delete: true }, 400);
  assert.deepEqual(await listShots(server), before);
});

testVenue("a bay's token sees and undoes only its own edits", async (server, one, two) => {
  const [id] = await hitAs(one, 'Sam');
  const [own, other] = [await one.tokenHeaders(), await two.tokenHeaders()];
  const byOwner = await edit(server, { shot_ids: [id], change: { excluded: true } });
  const byBay = await edit(server, { shot_ids: [id], delete: true }, 200, own);
  assert.deepEqual([await listEdits(server, own), await listEdits(server, other)], [[byBay], []]);
  await undoEdit(server, byOwner, 403, own);
  await undoEdit(server, byBay, 403, other);
  await undoEdit(server, byBay, 200, own);
});

testVenue('a command edits shots while the server runs, and displays follow', async (server, bay) => {
  await hitAs(bay, 'Sam', 2);
  const display = await openWebSocket(server);
  const { edits } = await command(server, 'edit', '--session', 1, '--move-to', 'Alex', '--exclude');
  await display.next('history_changed');
  assert.equal((await bay.get()).last_shot.player, 'Alex');
  await bay.hit();
  assert.deepEqual(await column(server, 'session'), [1, 1, 3]);
  await command(server, 'edit', '--undo', edits[0].id);
  assert.deepEqual(await column(server, 'session', 'player=Sam'), [1, 1, 1]);
  await assert.rejects(command(server, 'edit', '--delete'), /choose the shots/);
});
