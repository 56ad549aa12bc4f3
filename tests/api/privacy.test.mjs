import assert from 'node:assert/strict';
import { openWebSocket } from './support/clients.mjs';
import {
  changeRound,
  DRIVE,
  finishGame,
  getGame,
  getRound,
  listRounds,
  listShots,
  openDeviceBay,
  startGame,
  testVenue,
} from './support/golf.mjs';
import {
  column,
  command,
  edit,
  filesHolding,
  HEADINGS,
  hitAs,
  importFile,
  listImports,
  playerNames,
  playerPath,
  RANGE_FILE,
} from './support/history.mjs';
import { CHIP, eventually, PROXIED } from './support/server.mjs';

const NAME = 'Quentina Zbyszko';
const PRIVATE = { 'access.private_history': true };

/** Puts the name wherever a name can be stored. Returns what the others must keep. */
async function leaveTraces(server, one, two, three) {
  await server.call('POST /api/v1/players', 201, { name: NAME, bag: [{ club: 'DR', label: "Zbyszko's" }] });
  const [moved] = await hitAs(one, NAME, 30);
  await edit(server, { shot_ids: [moved], change: { player: 'Bob' } });
  await edit(server, { shot_ids: await hitAs(one, 'Bob'), change: { player: NAME } });
  await edit(server, { shot_ids: await hitAs(one, NAME), delete: true });

  await importFile(server, RANGE_FILE, { player: 'Bob', file_name: 'QuentinaZbyszko.csv' });
  await importFile(server, RANGE_FILE, { player: NAME });
  const named = `${HEADINGS},Player\n2025-05-01 10:00,7i,99,17,0,6000,0,${NAME.toUpperCase()}\n`;
  await importFile(server, named, { player: 'Bob' });

  await two.startRound({ players: [{ name: NAME }] });
  const shared = await two.startRound({ players: [{ name: NAME }, { name: 'Bob' }] });
  await two.hit();
  const finished = await two.finishRound();
  await two.startRound({ players: [{ name: 'Bob' }] });
  await two.act({ action: 'add_player', name: NAME });
  await two.act({ action: 'remove_player', player: 1 });
  await two.startRound({ players: [{ name: 'Bob' }, { name: NAME }] });
  for (let stroke = 0; stroke < 2; ++stroke) await two.hit();

  const games = [];
  for (const takenDown of [true, false]) {
    const { id } = await startGame(server, { bays: ['3'] });
    for (const name of ['Bob', NAME]) await hitAs(three, name, 1, DRIVE);
    games.push(takenDown ? await finishGame(server, id) : await getGame(server, id));
    if (takenDown) await server.call(`DELETE /api/v1/games/${id}`, 200);
  }
  const { bay, leave } = await openDeviceBay(server, 'passing');
  await bay.set({ player: NAME });
  await leave();
  await eventually(async () => (await server.statusOf('GET /api/v1/bays/passing')) === 404);
  await server.call('POST /api/v1/backups', 201);
  return { shared: shared.id, card: finished.players[1], games, shots: await listShots(server, 'player=Bob') };
}

async function checkErased(server, two, kept) {
  assert.deepEqual(filesHolding(server.dataDir, 'Zbyszko'), []);
  assert.deepEqual(await playerNames(server), ['Bob']);
  assert.deepEqual(await listShots(server), kept.shots);
  assert.deepEqual((await getRound(server, kept.shared)).players, [kept.card]);
  assert.equal((await listRounds(server)).length, 3);
  assert.deepEqual(
    (await two.round()).players.map((player) => [player.name, player.strokes]),
    [['Bob', 1]],
  );
  for (const game of kept.games) {
    assert.deepEqual(
      (await getGame(server, game.id)).entries,
      game.entries.filter((entry) => entry.player === 'Bob'),
    );
  }
  assert.doesNotMatch(JSON.stringify(await server.call('GET /api/v1/bays', 200)), /Zbyszko/);
}

const CLOSING = { 'bays.expire_minutes': 0.001 };

testVenue(
  "an erasure leaves no byte of the name, and others' results whole",
  async (server, ...bays) => {
    const kept = await leaveTraces(server, ...bays);
    assert.notDeepEqual(filesHolding(server.dataDir, 'Zbyszko'), []);
    await server.call(`DELETE ${playerPath(NAME)}`, 403, undefined, await bays[0].tokenHeaders());
    assert.deepEqual(await server.call(`DELETE ${playerPath('quentinazbyszko')}`, 200), { shots: 37 });
    await checkErased(server, bays[1], kept);
    await server.call(`DELETE ${playerPath(NAME)}`, 404);
    await server.killAndRestart();
    await checkErased(server, bays[1], kept);
    assert.equal((await bays[1].hit()).player, 'Bob');
  },
  CLOSING,
);

testVenue(
  'the command erases as thoroughly with no server',
  async (server, ...bays) => {
    const kept = await leaveTraces(server, ...bays);
    await server.kill();
    await command(server, 'players', 'erase', NAME, '--yes');
    assert.deepEqual(filesHolding(server.dataDir, 'Zbyszko'), []);
    await server.start();
    await checkErased(server, bays[1], kept);
  },
  CLOSING,
);

testVenue('an erasure takes in the shots and the round that are under way', async (server, one, two) => {
  await hitAs(one, NAME);
  await two.startRound({ players: [{ name: NAME }] });
  const hitting = Array.from({ length: 20 }, (_, shot) => (shot % 2 ? one : two).hit());
  await Promise.all([server.call(`DELETE ${playerPath(NAME)}`, 200), ...hitting]);
  assert.deepEqual(filesHolding(server.dataDir, 'Zbyszko'), []);
  assert.deepEqual([await two.round(), await listRounds(server)], [null, []]);
});

testVenue("an erasure finds earlier names and spellings in rows that are now another's", async (server) => {
  const rows = ['JÖRG  NOWAK', 'Jörg Nowak'].map((name, day) => `2025-05-0${day + 1} 10:00,7i,99,17,0,6000,0,${name}`);
  await importFile(server, [`${HEADINGS},Player`, ...rows].join('\n'));
  await edit(server, { shot_ids: [(await column(server, 'shot_id'))[0]], change: { player: 'Bob' } });
  await server.call(`PATCH ${playerPath('Jörg Nowak')}`, 200, { name: 'Jo' });
  await server.call(`DELETE ${playerPath('Jo')}`, 200);
  assert.deepEqual([filesHolding(server.dataDir, 'Nowak'), await column(server, 'player')], [[], ['Bob']]);
});

testVenue("erasing a short name leaves others' imports whole", async (server) => {
  const file = `${HEADINGS},Max Height\n"May 11, 2025",7i,99,17,0,6000,0,20`;
  await importFile(server, file, { player: 'Bob', file_name: 'DrivingRange.csv' });
  const stored = async () => [await listImports(server), await server.call('GET /api/v1/export', 200)];
  const before = await stored();
  for (const name of ['May', 'Max', 'Ng']) {
    await server.call('POST /api/v1/players', 201, { name });
    await server.call(`DELETE ${playerPath(name)}`, 200);
  }
  assert.deepEqual(await stored(), before);
});

testVenue('an erasure that is refused changes nothing', async (server, bay) => {
  await bay.startRound();
  await bay.hit();
  const before = await bay.get();
  await server.withImportUnderWay(async () => {
    assert.match((await server.call(`DELETE ${playerPath('Ann')}`, 503)).error, /import is under way/);
  });
  assert.deepEqual(await bay.get(), before);
});

testVenue(
  'with private history an earlier customer shows neither by a stand-in name nor as the last shot',
  async (server, bay) => {
    const past = await bay.startRound({ players: [{ name: 'Alice' }, { name: '' }] });
    await bay.hit();
    await bay.endRound();
    await bay.set({ player: '' });
    const headers = await bay.tokenHeaders();
    const plan = { course: 'heron-marsh', players: [{ name: 'Eve' }, { name: '' }] };
    const { round } = await server.call('POST /api/v1/bays/1/round', 201, plan, headers);
    await server.call(`GET /api/v1/rounds/${past.id}`, 403, undefined, headers);
    assert.deepEqual((await server.call('GET /api/v1/rounds', 200, undefined, headers)).rounds, [round]);
    await edit(server, { shot_ids: [(await bay.hit()).shot_id], delete: true }, 200, headers);
    assert.equal((await bay.get()).last_shot, null);
  },
  PRIVATE,
);

testVenue('private history is kept from those who only watch', async (server, bay) => {
  const [id] = await hitAs(bay, 'Sam');
  const ended = await bay.startRound();
  const playing = await bay.startRound();
  await server.call('GET /api/v1/shots', 200, undefined, PROXIED);
  await server.call('PATCH /api/v1/settings', 200, PRIVATE);

  const watch = (request, status, body) => server.call(request.replace(' ', ' /api/v1/'), status, body, PROXIED);
  for (const path of [
    'shots',
    `shots/${id}`,
    'stats',
    'export',
    'players',
    'players/Sam',
    'players/Sam/data',
    'rounds',
    `rounds/${ended.id}`,
    'leaderboards',
    'edits',
    'imports',
  ]) {
    await watch(`GET ${path}`, 401);
  }
  await watch('POST answers/yardage-card', 401, { player: 'Sam' });
  await watch('POST answers/why', 401, { shot_id: id });
  await watch('POST answers/why', 401, {});
  await watch('POST answers/why', 200, { bay: '1' });
  await watch('POST answers/best-launch', 200, { launch: DRIVE });
  for (const path of ['bays', 'games', `rounds/${playing.id}`]) await watch(`GET ${path}`, 200);
  assert.equal((await watch('GET server', 200)).private_history, true);
  await (await openWebSocket(server, PROXIED)).next('hello');
});

testVenue(
  "with private history a bay's token reaches only its present players",
  async (server, bay, other) => {
    const [gone] = await hitAs(bay, 'Ann');
    const past = await bay.startRound({ players: [{ name: 'Ann' }] });
    await bay.endRound();
    await hitAs(other, '');
    await hitAs(other, 'Sam');
    await hitAs(bay, '');
    const headers = await bay.tokenHeaders();
    const ask = (request, status, body) => server.call(request.replace(' ', ' /api/v1/'), status, body, headers);
    const visible = async () => (await ask('GET shots', 200)).shots.map((shot) => shot.player ?? '').reverse();

    assert.deepEqual(
      [await visible(), await playerNames(server, headers), (await ask('GET rounds', 200)).rounds],
      [[''], [], []],
    );
    for (const path of [
      `shots/${gone}`,
      'shots?player=ann',
      'export?player=Ann',
      'players/Ann/data',
      `rounds/${past.id}`,
    ])
      await ask(`GET ${path}`, 403);
    assert.equal((await ask('GET stats?session=1', 200)).count, 0);
    await ask('POST answers/caddie', 403, { player: 'Ann', course: 'heron-marsh' });
    await ask('POST bays/1/replay', 403, { shot_id: gone });
    await ask('PATCH players/Ann', 403, { tee: 'Red' });
    await edit(server, { shot_ids: [gone], change: { player: 'Newcomer' } }, 403, headers);
    await changeRound(server, past.id, 403, { action: 'resume' }, headers);
    // Naming her would make her present.
    await ask('PATCH bays/1', 403, { player: 'ann' });
    await ask('POST bays/1/round', 403, { course: 'heron-marsh', players: [{ name: 'Ann' }] });

    await bay.set({ player: 'Sam' });
    await ask('PATCH bays/1', 200, { player: 'Newcomer' });
    await ask('POST bays/1/shots', 201, CHIP);
    await ask('POST players', 201, { name: 'Guest' });
    await ask('POST bays/1/round', 201, { course: 'heron-marsh', players: [{ name: 'Guest' }, { name: 'sam' }] });
    await ask('PATCH bays/1/round', 403, { action: 'add_player', name: 'Ann' });
    assert.deepEqual(
      [await visible(), await playerNames(server, headers)],
      [
        ['Sam', '', 'Newcomer'],
        ['Guest', 'Newcomer', 'Sam'],
      ],
    );
    assert.equal((await column(server, 'player')).length, 5);

    await bay.endRound();
    await bay.set({ player: '' });
    assert.deepEqual(await visible(), ['']);
  },
  PRIVATE,
);
