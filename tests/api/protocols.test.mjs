import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { openMonitor, PROMPT_REPLIES } from './support/clients.mjs';
import { DRIVE, addCourse, Bay, listBays, listShots, pick } from './support/golf.mjs';
import { ALL_PROTOCOLS, dial, E6_FADE, JsonPeer, OPENGOLFSIM_FADE, putt } from './support/protocols.mjs';
import { eventually, runLoftwire, withServer } from './support/server.mjs';

const testAll = (name, use, settings) =>
  test(
    name,
    withServer({ ...ALL_PROTOCOLS, ...settings }, (server) => use(server, new Bay(server, '1'))),
  );
const near = (value, wanted, within) => assert.ok(Math.abs(value - wanted) <= within, `${value} is not ${wanted}`);
const button = (command, event = 'press') => ({ type: 'control', command, event });

function assertFade(shot) {
  near(shot.launch.speed_mps, 50, 1e-6);
  assert.equal(shot.launch.hla_deg, -2);
  assert.ok(shot.curve_m > 3, 'it curves right');
}

testAll("OpenGolfSim's shot is played and saved before its result, which every client gets", async (server, bay) => {
  const [monitor, scoreboard] = [await dial(server.ports.opengolfsim_port), await dial(server.ports.opengolfsim_port)];
  await scoreboard.next('player');
  await bay.set({ club: 'I7', player: 'Ann' });
  const player = (await scoreboard.next('player')).data;
  assert.deepEqual([player.playerId, player.club.id], ['Ann', '7I']);
  assert.ok(player.club.distance > 100);
  monitor.send({ ...OPENGOLFSIM_FADE, club: { clubSpeed: 38, clubPath: -3, faceToPath: 2, angleOfAttack: 0 } });
  const { data } = await monitor.next('result');
  assert.deepEqual((await scoreboard.next('result')).data.result, data.result);
  await server.killAndRestart();
  const [shot] = await listShots(server);
  assertFade(shot);
  assert.deepEqual(data.shot, OPENGOLFSIM_FADE.shot);
  near(data.result.carry, shot.carry_m, 0.01);
  near(data.result.lateral, shot.rest[2], 0.01);
  assert.deepEqual(shot.club_data, { speed_mps: 38, face_to_target_deg: -1, path_deg: -3 });
});

testAll("a button box steps through the player's own bag", async (server, bay) => {
  const bag = [{ club: 'I7' }, { club: 'DR', label: 'Old' }, { club: 'DR', label: 'New' }];
  await server.call('POST /api/v1/players', 201, { name: 'Sam', bag });
  await bay.set({ player: 'Sam', club: 'I5' });
  const box = await dial(server.ports.opengolfsim_port);
  const steps = [
    ['club-up', 'DR New'],
    ['club-up', 'DR Old'],
    ['club-up', 'DR Old'],
    ['club-down', 'DR New'],
    ['club-down', 'I7 '],
  ];
  for (const [command, wanted] of steps) {
    box.send(button(command), button('drop'));
    await box.next('error');
    const { club, club_label } = await bay.get();
    assert.equal(`${club} ${club_label}`, wanted);
  }
});

testAll('a button box aims, changes club and takes a mulligan', async (server, bay) => {
  const box = await dial(server.ports.opengolfsim_port);
  box.send(button('left'), button('left'), button('up'), button('club-up'), button('club-down'), button('mulligan'));
  assert.match((await box.next('error')).message, /not playing a round/);
  const setup = await bay.get();
  assert.deepEqual(pick(setup, 'aim_deg', 'club'), { aim_deg: -2, club: 'W3' });
  near(setup.target_m, 205 * 0.9144, 0.001);

  box.send(button('right', 'down'));
  await eventually(async () => (await bay.get()).aim_deg >= 1);
  box.send(button('right', 'up'), button('drop'));
  assert.match((await box.next('error')).message, /not playing a round/);

  await bay.startRound({ players: [{ name: 'Ann' }] });
  box.send(OPENGOLFSIM_FADE, button('mulligan'), button('mulligan'));
  assert.match((await box.next('error')).message, /no stroke to take back/);
  assert.equal((await bay.round()).turn.stroke, 1);
  assert.equal((await bay.round()).players[0].mulligans_left, 0);

  await bay.hit();
  box.send(button('rehit'), button('drop'));
  assert.match((await box.next('error')).message, /no such drop/);
  assert.deepEqual(pick((await bay.round()).turn, 'stroke', 'lie'), { stroke: 3, lie: 'tee' });

  await bay.startRound();
  await bay.hit();
  await bay.hit(DRIVE);
  box.send(button('rehit'));
  assert.match((await box.next('error')).message, /it is Ann's turn/);
});

testAll("E6's shot is played with the app's club, and ShotComplete has our outcome in feet", async (server, bay) => {
  const app = await dial(server.ports.e6_port);
  app.send({ Type: 'Handshake' });
  assert.equal((await app.next()).Challenge.length, 64);
  app.send(
    { Type: 'Challenge', Response: 'made from a secret' },
    { Type: 'SetClubType', ClubType: '7Iron' },
    ...E6_FADE,
  );
  assert.equal((await app.next()).Success, 'true');
  const { Details } = await app.next('ShotComplete');
  await app.next('Arm');
  const [shot] = await listShots(server);
  assertFade(shot);
  assert.equal(shot.club, 'I7');
  near(Details.CarryDistance * 0.3048, shot.carry_m, 0.01);
  near(Details.TotalDeviationFeet * 0.3048, shot.rest[2], 0.01);
  near(Details.DistanceToPin * 0.3048, Math.hypot(shot.rest[0] - (await bay.get()).target_m, shot.rest[2]), 0.01);
  assert.deepEqual(
    [Details.BallData.SpinAxis, Details.ClubData.ClubHeadSpeedMPH, Details.BallLocation],
    [352, 85, 'Fairway'],
  );
  const report = await server.call('GET /api/v1/doctor/report', 200);
  assert.equal(report.doctor.connections[0].protocol, 'e6');
  for (const secret of ['made from a secret', server.token, server.dataDir])
    assert.ok(!JSON.stringify(report).includes(secret));
});

testAll("a webcam's putt counts only with the putter, and starts rolling, even in a replay", async (server, bay) => {
  assert.match(await putt(server, 4.3), /only while the putter is selected/);
  await bay.set({ club: 'PT' });
  assert.equal(await putt(server, 4.3, 2), 'Success');
  const [shot, ...others] = await listShots(server);
  assert.deepEqual(others, []);
  near(shot.launch.speed_mps, 4.3 * 0.44704, 1e-6);
  near(shot.total_m, 3.3, 0.4);
  assert.ok(shot.rest[2] > 0.05, 'it goes right');
  const { connections } = await server.call('GET /api/v1/doctor', 200);
  assert.deepEqual(
    connections.flatMap(({ messages }) => messages.map(({ verdict }) => verdict)),
    ['played', 'ignored'],
  );
  await server.restart();
  assert.equal((await server.call('POST /api/v1/bays/1/replay', 201, { shot_id: shot.shot_id })).total_m, shot.total_m);
  assert.equal((await bay.get()).conditions.putting.launch, 'skid');
});

testAll(
  'a webcam and a full-swing monitor play one hole together, where each device has its own bay',
  async (server) => {
    const [monitor, neighbour] = [await openMonitor(server, 'Mevo'), await openMonitor(server, 'R10')];
    await Promise.all([monitor.heartbeat(), neighbour.heartbeat()]);
    const hole = { par: 3, tees: [{ name: 'Back', at: [0, 0] }], pin: [100, 0] };
    const course = await addCourse(server, {
      version: 1,
      name: 'One',
      holes: [hole],
      areas: [{ surface: 'green', centre: [100, 0], radius_m: 40 }],
    });
    const bay = new Bay(server, 'Mevo');
    await bay.startRound({ course, holes: [1], players: [{ name: 'Ann' }], gimme_m: 0 });
    await monitor.hit({ Speed: 84, VLA: 27, TotalSpin: 8500 });
    for (let round = await bay.round(); !round.finished; round = await bay.round()) {
      // At Stimp 10, a ball that rolls at 4.1 mph goes 3.05 m. This aims a little past the cup.
      assert.equal(await putt(server, 4.1 * Math.sqrt((round.turn.to_pin_m + 0.3) / 3.05)), 'Success');
    }
    assert.equal((await bay.round()).last.result, 'holed');
    assert.deepEqual(
      (await listBays(server)).map(({ id }) => id),
      ['Mevo', 'R10'],
    );

    await bay.endRound();
    for (const id of ['Mevo', 'R10']) await new Bay(server, id).set({ club: 'PT' });
    const response = await fetch(`http://127.0.0.1:${server.ports.putting_port}/putting`, {
      method: 'POST',
      body: '{}',
    });
    assert.match((await response.json()).result, /several bays are putting.*bays\.named/);
    await Promise.all([monitor.close(), neighbour.close()]);
  },
  { ...PROMPT_REPLIES, 'bays.assign': 'device' },
);

testAll(
  'corrections, the rate limit and monitor.allow hold for each protocol',
  async (server) => {
    await server.call('PATCH /api/v1/bays/1/corrections', 200, { device: 'OpenGolfSim', mirror_spin: true });
    const monitor = await dial(server.ports.opengolfsim_port);
    monitor.send(...Array.from({ length: 101 }, (_, shotId) => ({ ...OPENGOLFSIM_FADE, shotId })));
    assert.match((await monitor.next('error')).message, /max_shots_per_second/);
    assert.ok((await listShots(server))[0].curve_m < -3);

    await server.terminate();
    await server.start({ ...ALL_PROTOCOLS, 'monitor.allow': ['192.0.2.0/24'] });
    assert.match((await (await dial(server.ports.opengolfsim_port)).next()).message, /monitor\.allow/);
    assert.match((await (await dial(server.ports.e6_port)).next()).Details, /monitor\.allow/);
    assert.match((await (await dial(server.ports.putting_port)).next()).result, /monitor\.allow/);
  },
  { 'monitor.max_shots_per_second': 0.001 },
);

testAll(
  "with a relay, each shot goes on as Open Connect, and a putt shares the monitor's connection, never a button box's",
  async (server, bay) => {
    const listener = createServer().listen(0, '127.0.0.1').unref();
    await once(listener, 'listening');
    await server.call('PATCH /api/v1/settings', 200, { 'monitor.forward': `127.0.0.1:${listener.address().port}` });
    const called = once(listener, 'connection');
    const box = await dial(server.ports.opengolfsim_port);
    box.send(button('drop'));
    await box.next('error');
    const app = await dial(server.ports.e6_port);
    app.send(...E6_FADE);
    const simulator = new JsonPeer((await called)[0]);
    const shot = await simulator.next();
    assert.deepEqual(pick(shot.BallData, 'HLA', 'SpinAxis', 'TotalSpin'), { HLA: -2, SpinAxis: 8, TotalSpin: 6000 });
    assert.deepEqual(shot.ClubData, { Speed: 85, Path: -3 });
    await app.next('ShotComplete');

    simulator.send({ Code: 200 }, { Code: 201, Player: { Handed: 'RH', Club: 'PT' } });
    await eventually(async () => (await bay.get()).club === 'PT');
    assert.equal(await putt(server, 5), 'Success');
    assert.deepEqual(pick((await simulator.next()).BallData, 'Speed', 'VLA'), { Speed: 5, VLA: 0 });
    assert.deepEqual([(await app.next()).SubType, (await app.next()).SubType], ['Disarm', 'Arm']);
    listener.close();
  },
);

testAll('a recording of all the protocols replays to their own ports', async (server, bay) => {
  const file = join(server.dataDir, 'traffic.jsonl');
  await server.terminate();
  await server.start({ ...ALL_PROTOCOLS, 'monitor.record': file });
  await bay.set({ club: 'PT' });
  await putt(server, 4);
  for (const [port, messages, last] of [
    ['e6_port', E6_FADE, 'Arm'],
    ['opengolfsim_port', [OPENGOLFSIM_FADE], 'result'],
  ]) {
    const device = await dial(server.ports[port]);
    device.send(...messages);
    await device.next(last);
    device.socket.end();
  }
  await server.terminate();
  await server.start(ALL_PROTOCOLS);
  const ports = ['putting_port', 'opengolfsim_port', 'e6_port'].flatMap((key) => [
    '--set',
    `monitor.${key}=${server.ports[key]}`,
  ]);
  const printed = await runLoftwire('send', '--replay', file, '--pace', 0, '--data-dir', server.dataDir, ...ports);
  for (const reply of ['Success', 'ShotComplete', '"result"']) assert.ok(printed.includes(reply), reply);
  assert.equal((await listShots(server)).length, 6);
});

test(
  'each is off until it is chosen, and the doctor names one that comes to the wrong port',
  withServer({}, async (server) => {
    const ports = async () => (await server.call('GET /api/v1/server', 200)).monitor.protocols.map(({ port }) => port);
    assert.deepEqual(await ports(), [null, null, null]);
    const lost = await dial(server.monitorPort);
    lost.send(OPENGOLFSIM_FADE);
    assert.match((await lost.next(501)).Message, /OpenGolfSim/);
    const finding = async () => (await server.call('GET /api/v1/doctor', 200)).connections[0].findings[0];
    assert.match((await finding()).text, /OpenGolfSim's API.*monitor\.opengolfsim_port.*3111/);

    await server.call('PATCH /api/v1/settings', 409, { 'monitor.opengolfsim_port': server.streamPort });
    await server.call('PATCH /api/v1/settings', 200, { 'monitor.opengolfsim_port': 0 });
    const [, port] = await ports();
    assert.equal((await finding()).values.port, port);
    await (await dial(port)).next('player');
    await server.call('PATCH /api/v1/settings', 200, { 'monitor.opengolfsim_port': null });
    assert.deepEqual(await ports(), [null, null, null]);
  }),
);
