// Firmness, lies, the practice green and the pace of putts, as a client meets them.
import assert from 'node:assert/strict';
import { openMonitor } from './support/clients.mjs';
import { DRIVE, listShots, pick, startGame, testVenue } from './support/golf.mjs';

const PUTT = { speed_mps: 2.6, vla_deg: 0, hla_deg: 0, spin_rpm: 0, axis_deg: 0 };
const putts = (...speeds) => speeds.map((Speed) => ({ Speed, VLA: 0, HLA: 0, TotalSpin: 0, SpinAxis: 0 }));
const ask = (server, topic, body, status = 200) => server.call(`POST /api/v1/answers/${topic}`, status, body);
const correct = (server, bay, body) => server.call(`PATCH /api/v1/bays/${bay}/corrections`, 200, body);
const newestShot = async (server) => (await listShots(server, 'limit=1'))[0];

testVenue('firmness changes the run of a drive in a round, and outlasts a kill', async (server, one) => {
  await one.startRound({ holes: undefined, players: [{ name: 'Ann' }], practice: { hole: 1 } });
  const runs = [];
  for (const firmness of ['soft', 'normal', 'firm']) {
    await one.set({ conditions: { ground: { firmness } } });
    runs.push((await one.hit(DRIVE)).roll_m);
  }
  assert.ok(runs[0] + 1 < runs[1] && runs[1] + 1 < runs[2], String(runs));
  await server.killAndRestart();
  assert.equal((await one.get()).conditions.ground.firmness, 'firm');
  assert.equal((await newestShot(server)).conditions.ground.firmness, 'firm');
});

testVenue('a straight putt through the flag is holed on the range, but not in a game', async (server, one) => {
  assert.equal((await one.set({ club: 'PT', target_m: 3 })).practice_green.in_play, true);
  assert.equal((await one.hit(PUTT)).holed, true);
  await startGame(server);
  assert.equal((await one.get()).practice_green.in_play, false);
  assert.equal((await one.hit(PUTT)).holed, false);
});

testVenue('a putt that is read on a sloping practice green drops, and so does its replay', async (server, one) => {
  await one.set({ club: 'PT', target_m: 3, aim_deg: 10, practice_green: { rise_pct: -1, break_pct: 3 } });
  await server.killAndRestart();
  const missed = await one.hit(PUTT);
  assert.ok(!missed.holed && missed.rest[2] > 1, String(missed.rest));
  const read = await ask(server, 'read-putt', { bay: one.id });
  assert.ok(read.holes && read.aim_off_m < -0.2 && read.plays_like_m < 3.3, JSON.stringify(read.launch));
  const { shot_id, holed, rest } = await one.hit(read.launch);
  assert.equal(holed, true);
  await one.set({ club: 'DR', practice_green: { rise_pct: 0, break_pct: 0 } });
  assert.deepEqual((await server.call(`POST /api/v1/bays/${one.id}/replay`, 201, { shot_id })).rest, rest);
});

testVenue('the caddie reads a putt in a round, and no putt is read from the tee', async (server, one) => {
  const { turn } = await one.startRound();
  assert.match((await ask(server, 'read-putt', { bay: one.id }, 409)).error, /too far/);
  await one.endRound();
  const from = [turn.pin[0] - 4, turn.pin[2] + 2];
  await one.startRound({ holes: undefined, players: [{ name: 'Ann' }], practice: { hole: 1, from } });
  const { choices, putt } = await ask(server, 'caddie', { bay: one.id });
  assert.deepEqual(
    choices.map(({ club }) => club),
    ['PT'],
  );
  assert.deepEqual(putt, await ask(server, 'read-putt', { bay: one.id }));
  assert.equal((await one.hit(putt.launch)).holed, true);
});

testVenue('a side slope is shown, turns the shot, is allowed for, and is kept with the shot', async (server, one) => {
  const bank = {
    kind: 'ridge',
    line: [
      [-200, -30],
      [400, -30],
    ],
    radius_m: 60,
    height_m: 6,
  };
  const course = {
    version: 1,
    name: 'Bank',
    surface: 'fairway',
    landforms: [bank],
    holes: [{ number: 1, par: 4, tees: [{ name: 'Back', at: [0, 0] }], pin: [230, 0] }],
  };
  const { id } = await server.call('POST /api/v1/courses', 201, JSON.stringify(course));
  const { turn } = await one.startRound({
    course: id,
    holes: undefined,
    players: [{ name: 'Ann' }],
    practice: { hole: 1, from: [120, 0] },
  });
  assert.ok(turn.side_deg > 5, String(turn.side_deg));
  assert.ok((await ask(server, 'plays-like', { bay: one.id })).aim_off_deg < -4);
  assert.ok((await ask(server, 'caddie', { bay: one.id })).choices[0].aim_deg < -4);
  const shot = await one.hit({ speed_mps: 42, vla_deg: 22, hla_deg: 0, spin_rpm: 8000, axis_deg: 0 });
  assert.ok(shot.offline_m > 8 && shot.curve_m > 2, JSON.stringify(pick(shot, 'offline_m', 'curve_m')));
  await server.restart();
  assert.deepEqual(
    (await server.call(`POST /api/v1/bays/${one.id}/replay`, 201, { shot_id: shot.shot_id })).rest,
    shot.rest,
  );
});

testVenue(
  "a device's putts can roll in a bay whose putts skid, and the other way round",
  async (server, one) => {
    const monitor = await openMonitor(server, 'mat');
    const launches = [];
    for (const [launch, putting_launch] of [
      ['skid', 'usual'],
      ['skid', 'roll'],
      ['roll', 'skid'],
      ['roll', 'usual'],
    ]) {
      await one.set({ club: 'PT', conditions: { putting: { launch } } });
      await correct(server, one.id, { device: 'mat', putting_launch });
      await monitor.hit(...putts(4.3));
      launches.push((await newestShot(server)).total_m > 3 ? 'roll' : 'skid');
    }
    assert.deepEqual(launches, ['skid', 'roll', 'skid', 'roll']);
    await monitor.close();
  },
  { 'bays.assign': 'single' },
);

testVenue(
  'three putts match the pace of their device, for the putter only',
  async (server, one) => {
    await one.set({ club: 'PT' });
    const monitor = await openMonitor(server, 'mat');
    await monitor.hit(...putts(4.1, 4.3));
    await one.hit(PUTT);
    assert.match((await ask(server, 'putting-pace', { bay: one.id, distance_m: 3 }, 409)).error, /there are 2/);
    await monitor.hit(...putts(4.6));
    const { device, factor } = await ask(server, 'putting-pace', { bay: one.id, distance_m: 3 });
    await correct(server, one.id, { device, putt_pace: factor });
    await monitor.hit(...putts(4.3));
    assert.ok(Math.abs((await newestShot(server)).total_m - 3) < 0.02);
    await one.set({ club: 'SW' });
    await monitor.hit({ ...putts(20)[0], VLA: 30 });
    assert.equal((await newestShot(server)).launch.speed_mps, 8.9408);
    await monitor.close();
  },
  { 'bays.assign': 'single' },
);

testVenue('a path tells what each bounce is on, how fast, and the axis of the spin', async (server) => {
  const { path } = await server.call('POST /api/v1/simulate?path=1', 200, DRIVE);
  assert.deepEqual(
    path.knots[0].spin_axis.map((part) => part + 0),
    [0, 0, 1],
  );
  const bounces = path.events.filter(({ kind }) => kind === 'bounce');
  assert.ok(bounces.every(({ surface }) => surface === 'fairway'));
  assert.ok(bounces[0].speed_mps > 20 && bounces[1].speed_mps < 15);
});
