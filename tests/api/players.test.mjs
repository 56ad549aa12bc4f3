import assert from 'node:assert/strict';
import { openWebSocket } from './support/clients.mjs';
import { DRIVE, getGame, getRound, listRounds, listShots, pick, startGame, testVenue } from './support/golf.mjs';
import { column, command, edit, hitAs, IRON, playerNames, playerPath, undoEdit } from './support/history.mjs';

const BAG = [
  { club: 'DR', label: 'Old driver', loft_deg: 10.5 },
  { club: 'DR', label: 'New driver', loft_deg: 9, model: 'G430' },
  { club: 'I7' },
];
const addPlayer = (server, profile, status = 201) => server.call('POST /api/v1/players', status, profile);
const card = (server, question) => server.call('POST /api/v1/answers/yardage-card', 200, question);
const namesIn = (round) => round.players.map((player) => player.name);

testVenue('names match without regard to case or spacing', async (server, one, two) => {
  await hitAs(one, 'Åsa  Berg ');
  await hitAs(two, 'åsaberg');
  assert.equal((await two.get()).player, 'Åsa Berg');
  assert.deepEqual(await playerNames(server), ['Åsa Berg']);
  assert.deepEqual(await column(server, 'player', 'player=%C3%85SA+BERG'), ['Åsa Berg', 'Åsa Berg']);
  assert.deepEqual(await listShots(server, 'player=Asa+Berg'), []);
  assert.match((await addPlayer(server, { name: 'ÅSA BERG' }, 409)).error, /Åsa Berg/);
  await addPlayer(server, { name: '  ' }, 400);
  assert.deepEqual(namesIn(await one.startRound({ players: [{ name: 'åsa berg' }] })), ['Åsa Berg']);
  assert.equal((await listRounds(server, 'player=%C3%A5saberg')).length, 1);
});

testVenue('a name may hold anything that a path can carry', async (server) => {
  for (const name of ['A/B?c#d', '100% <b>', "O'Neil"]) {
    await addPlayer(server, { name });
    assert.equal((await server.call(`GET ${playerPath(name)}`, 200)).name, name);
    await server.call(`DELETE ${playerPath(name)}`, 200);
  }
  assert.deepEqual(await playerNames(server), []);
});

testVenue("picking a player brings their hand, tee and bag, and drops the last one's tags", async (server, bay) => {
  await addPlayer(server, { name: 'Lee', hand: 'LH', tee: 'Forward', bag: BAG });
  await hitAs(bay, 'Sam');
  await bay.set({ tags: ['lesson'], ball_label: 'Pro V1' });
  const lee = await bay.set({ player: 'lee' });
  assert.deepEqual([lee.hand, lee.tags, lee.ball_label, lee.bag_clubs.length], ['LH', [], '', 3]);
  assert.equal((await bay.set({ player: 'Sam' })).hand, 'RH');
  assert.equal((await bay.set({ player: 'Lee', hand: 'RH' })).hand, 'RH');

  await server.killAndRestart();
  const round = await bay.startRound({ players: [{ name: 'Lee' }, { name: 'Sam' }] });
  assert.deepEqual(pick(round.players[0], 'hand', 'tee'), { hand: 'LH', tee: 'Forward' });
  assert.equal((await bay.get()).bag_clubs.length, 3);
  assert.equal((await bay.set({ club_label: 'new driver' })).club_label, 'New driver');
  assert.equal((await bay.hit()).club_label, 'New driver');
  assert.equal((await bay.set({ club: 'I7' })).player, 'Sam');
});

testVenue('two drivers stay apart', async (server, bay) => {
  await addPlayer(server, { name: 'Sam', bag: [{ club: 'DR' }, { club: 'DR' }] }, 400);
  await addPlayer(server, { name: 'Sam', bag: BAG });
  await bay.set({ player: 'Sam', club: 'I7' });
  await server.call('PATCH /api/v1/bays/1', 400, { club_label: 'Borrowed' });
  assert.equal((await bay.set({ club_label: 'Old driver' })).club, 'DR');
  await hitAs(bay, 'Sam', 5, DRIVE);
  await bay.set({ club_label: 'New driver', ball_label: 'Pro V1', tags: ['fitting'] });
  await hitAs(bay, 'Sam', 5, { ...DRIVE, speed_mps: 66 });

  const [last] = await listShots(server, 'tag=FITTING&ball_label=pro+v1&club_label=New+driver');
  assert.deepEqual(pick(last, 'club', 'club_loft_deg', 'club_model'), {
    club: 'DR',
    club_loft_deg: 9,
    club_model: 'G430',
  });
  const { clubs } = await server.call('GET /api/v1/stats?player=Sam', 200);
  assert.deepEqual(
    clubs.map((club) => [club.club_label, club.count]),
    [
      ['New driver', 5],
      ['Old driver', 5],
    ],
  );
  const rows = (await card(server, { player: 'sam' })).clubs;
  assert.deepEqual(
    rows.map((row) => [row.club_label, row.own, row.scaled]),
    [
      ['New driver', true, false],
      ['Old driver', true, false],
      ['', false, true],
    ],
  );
  const speedWith = async (club_label) =>
    (await server.call('POST /api/v1/answers/best-launch', 200, { player: 'Sam', club: 'DR', club_label })).speed_mps;
  assert.deepEqual([await speedWith(undefined), await speedWith('New driver')], [60.2, 66.2]);
});

testVenue('a change to a profile reaches its bay, and a stale screen is refused', async (server, bay) => {
  const { revision } = await addPlayer(server, { name: 'Sam' });
  await bay.set({ player: 'Sam' });
  const display = await openWebSocket(server);
  await server.call(`PATCH ${playerPath('sam')}`, 200, { hand: 'LH', bag: BAG, revision });
  await display.next('history_changed');
  const { hand, bag_clubs } = await bay.get();
  assert.deepEqual([hand, bag_clubs.length], ['LH', 3]);
  await server.call(`PATCH ${playerPath('sam')}`, 409, { bag: [], revision });
});

testVenue('gapping and the card count the same shots', async (server, bay) => {
  await bay.set({ club: 'I7' });
  await hitAs(bay, 'Sam', 9);
  await bay.hit({ ...IRON, speed_mps: 20 });
  for (let shot = 0; shot < 12; ++shot) await bay.hit({ ...IRON, speed_mps: 60, test: true });
  await bay.set({ tags: ['Part swing'] });
  await bay.hit({ ...IRON, speed_mps: 30 });
  await bay.set({ tags: [] });
  const { id } = await bay.startRound({ players: [{ name: 'Sam' }] });
  await bay.set({ club: 'I7' });
  await bay.hit();

  const cases = [
    [{}, 10],
    [{ mishits: 'leave_out' }, 9],
    [{ include: ['tests'] }, 22],
    [{ include: ['course', 'part_swings'] }, 12],
  ];
  for (const [rule, count] of cases) {
    const stats = await server.call(`GET /api/v1/stats?player=Sam&${new URLSearchParams(rule)}`, 200);
    const answer = await card(server, { player: 'Sam', ...rule });
    const row = answer.clubs.find((club) => club.club === 'I7');
    assert.deepEqual([stats.clubs[0].count, row.shots], [count, count]);
    assert.ok(Math.abs(stats.clubs[0].carry_m.median - row.standard.carry_m) < 0.05);
    assert.deepEqual(answer.counting, stats.counting);
  }
  const { counting } = await server.call('GET /api/v1/stats', 200);
  assert.deepEqual(counting.left_out, { tests: 12, course: 1, part_swings: 1 });
  assert.equal((await server.call(`GET /api/v1/stats?round=${id}`, 200)).clubs[0].count, 1);
});

testVenue('a new name goes onto shots, bays, cards and scores, even in play', async (server, one, two, three) => {
  await hitAs(one, 'Smm');
  const moved = await edit(server, { filter: { player: 'Smm' }, change: { player: 'Alex' } });
  await hitAs(one, 'Smm');
  const ended = await two.startRound({ players: [{ name: 'Smm' }, { name: 'Bob' }] });
  await two.hit();
  await two.startRound({ players: [{ name: 'Bob' }] });
  await two.act({ action: 'add_player', name: 'smm' });
  await three.set({ player: 'Smm' });
  const game = await startGame(server, { bays: ['3'] });
  await three.hit(DRIVE);

  for (const name of ['alex', 'Bob']) await server.call(`PATCH ${playerPath('Smm')}`, 409, { name });
  await server.call(`PATCH ${playerPath('Smm')}`, 403, { name: 'Sam' }, await one.tokenHeaders());
  assert.equal((await server.call(`PATCH ${playerPath('Smm')}`, 200, { name: 'Sam' })).name, 'Sam');
  await undoEdit(server, moved);
  for (const restarted of [false, true]) {
    if (restarted) await server.killAndRestart();
    assert.deepEqual(await playerNames(server), ['Bob', 'Sam']);
    assert.deepEqual(await column(server, 'player'), ['Sam', 'Sam', 'Sam', 'Sam']);
    assert.deepEqual(pick(await one.get(), 'player'), { player: 'Sam' });
    assert.equal((await one.get()).last_shot.player, 'Sam');
    assert.deepEqual(namesIn(await getRound(server, ended.id)), ['Sam', 'Bob']);
    assert.deepEqual(namesIn(await two.round()), ['Bob', 'Sam']);
    assert.equal((await getGame(server, game.id)).entries[0].player, 'Sam');
  }
  await server.call(`PATCH ${playerPath('Sam')}`, 200, { name: 'SAM' });
  assert.equal((await one.hit()).player, 'SAM');
  assert.equal((await listShots(server, 'player=sam')).length, 5);
});

testVenue('a merge joins shots, sessions and bags', async (server, bay) => {
  await addPlayer(server, { name: 'Sam', bag: [BAG[0]] });
  await addPlayer(server, { name: 'Sammy', hand: 'LH', bag: BAG });
  for (const name of ['Sammy', 'Sam', 'Sammy']) await hitAs(bay, name);
  await server.call(`POST ${playerPath('Sam')}/merge`, 400, { into: 'sam' });
  await server.call(`POST ${playerPath('Sam')}/merge`, 404, { into: 'Nobody' });
  const sam = await server.call(`POST ${playerPath('Sammy')}/merge`, 200, { into: 'sam' });
  assert.deepEqual([sam.name, sam.hand, sam.bag.length], ['Sam', 'LH', 3]);
  assert.deepEqual(await column(server, 'session', 'player=Sam'), [1, 1, 1]);
  assert.deepEqual([await playerNames(server), (await bay.get()).player], [['Sam'], 'Sam']);
  await server.call(`POST ${playerPath('Sammy')}/merge`, 404, { into: 'Sam' });
});

testVenue('a merge gives nobody more shots in a game than its rules do', async (server, bay) => {
  const { id } = await startGame(server, { bays: ['1'], shots: 1 });
  for (const name of ['Ann', 'Bob']) await hitAs(bay, name, 1, DRIVE);
  await server.call(`POST ${playerPath('Bob')}/merge`, 200, { into: 'Ann' });
  assert.deepEqual(
    (await getGame(server, id)).entries.map((entry) => [entry.player, entry.shots]),
    [['Ann', 1]],
  );
});

testVenue("a download has all that is the player's, and nothing of anyone else's", async (server, bay) => {
  await hitAs(bay, 'Ann', 2);
  await startGame(server, { bays: ['1'] });
  for (const name of ['Ann', 'Bob']) await hitAs(bay, name, 1, DRIVE);
  await bay.startRound();
  await bay.hit();
  await bay.hit();
  const data = await server.call(`GET ${playerPath('ann')}/data`, 200);
  assert.deepEqual(
    [data.profile.name, data.shots.length, data.rounds[0].players.length, data.games[0].entries.length],
    ['Ann', 4, 1, 1],
  );
  assert.doesNotMatch(JSON.stringify(data), /Bob/);
  assert.deepEqual(await command(server, 'players', 'download', 'Ann'), data);
});

testVenue('the commands change players with the server running, and without it', async (server, bay) => {
  await hitAs(bay, 'Smm');
  await command(server, 'players', 'rename', 'smm', 'Sam');
  const { bag } = await command(server, 'players', 'set', 'Sam', '--club', 'DR,Old,10.5,Ping, mended', '--club', '7i');
  assert.deepEqual(bag[0], { club: 'DR', label: 'Old', loft_deg: 10.5, model: 'Ping, mended' });
  assert.deepEqual(pick(await bay.get(), 'player', 'bag_clubs'), { player: 'Sam', bag_clubs: bag });
  await bay.startRound({ players: [{ name: 'Sam' }] });

  await server.kill();
  await command(server, 'players', 'add', 'Samuel', '--hand', 'LH');
  await command(server, 'players', 'merge', 'Sam', 'Samuel');
  await assert.rejects(command(server, 'players', 'erase', 'Samuel'), /--yes/);
  assert.deepEqual(
    (await command(server, 'players')).profiles.map((each) => [each.name, each.bag.length]),
    [['Samuel', 2]],
  );
  await server.start();
  assert.deepEqual(namesIn(await bay.round()), ['Samuel']);
  assert.equal((await bay.endRound()).player, 'Samuel');
});
