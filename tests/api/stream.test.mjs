import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openStreamPort, openWebSocket, sendAsMonitor } from './support/clients.mjs';
import { addCourse, TINY_NINE } from './support/golf.mjs';
import { streamSchema } from './support/schemas.mjs';
import { CHIP, PROXIED, withServer } from './support/server.mjs';

const { server_message, client_message } = streamSchema.$defs;
const TYPES = new Set([...server_message.oneOf, ...client_message.oneOf].map(({ $ref }) => $ref.split('/').pop()));
const CLUB_DATA = {
  Speed: 90,
  SpeedAtImpact: 89,
  AngleOfAttack: -4,
  FaceToTarget: 1,
  Lie: 60,
  Loft: 25,
  Path: 2,
  VerticalFaceImpact: 1,
  HorizontalFaceImpact: -1,
  ClosureRate: 2000,
};

const BAY_AND_GUESTS = {
  'bays.assign': 'device',
  'bays.named': [{ id: '1', device: 'Test monitor' }],
  'bays.expire_minutes': 0.001,
};

async function useEveryCommand(server, display) {
  await display.ask({ type: 'ping' }, 'pong');
  await display.ask({ type: 'auth', token: server.token }, 'authenticated');
  assert.equal((await display.ask({ type: 'set', bay: '1', player: 'Åsa', club: '7i' }, 'bay')).club, 'I7');
  await display.next('ok');
  assert.match((await display.ask({ type: 'replay', bay: '1' }, 'error')).message, /no shot/);

  const { shot_id } = await display.ask({ type: 'play', bay: '1', launch: CHIP }, 'summary');
  for (const mode of ['instant', 'path', 'summary']) {
    await display.ask({ type: 'subscribe', bays: ['1'], mode, rate_hz: 30 }, 'subscribed');
    assert.equal((await display.ask({ type: 'replay', bay: '1', shot_id }, 'shot')).replay_of, shot_id);
    assert.equal((await display.next('summary')).replay_of, shot_id);
  }
}

async function kickAtAGoal(display) {
  const goal = { shape: 'goal', from: [12, -3.66], to: [12, 3.66], height_m: 2.44, depth_m: 2 };
  const set = (ground, ball) => display.ask({ type: 'set', bay: '1', conditions: { ground, ball } }, 'bay');
  const { panels, ball, conditions } = await set({ nets: [goal] }, { profile: 'football', soft_shell: true });
  assert.deepEqual([panels.length, ball.cup_m, conditions.ground.nets], [4, 0.53, [goal]]);
  await display.ask({ type: 'subscribe', mode: 'path', soft_bodies: true }, 'subscribed');
  const launch = { speed_mps: 25, vla_deg: 12, spin_rpm: 0 };
  assert.ok((await display.ask({ type: 'play', bay: '1', launch }, 'soft_body')).frames.length > 10);
  assert.equal((await display.next('summary')).goal, true);
  await display.ask({ type: 'subscribe', mode: 'summary' }, 'subscribed');
  assert.deepEqual((await set({ nets: [] }, { profile: 'premium' })).panels, []);
}

async function playGolf(server, display) {
  const round = (action, more) => display.ask({ type: 'round', bay: '1', action, ...more }, 'bay');
  const players = [{ name: 'Ann' }, { name: 'Bo', hand: 'LH' }];
  assert.equal((await round('start', { course: 'heron-marsh', players, max_wind_mps: 5 })).player, 'Ann');
  const { course, hole, lie } = await display.ask({ type: 'swing', bay: '1', club: '7i', power: 0.9 }, 'summary');
  assert.deepEqual([course, hole, lie.surface], ['heron-marsh', 1, 'tee']);
  assert.equal((await display.next('bay')).hand, 'LH');
  assert.equal((await round('mulligan')).round.last.result, 'mulligan');
  const back = await round('end');
  assert.deepEqual([back.round, back.player, back.conditions.wind.speed_mps], [null, 'Åsa', 0]);

  await addCourse(server, { ...TINY_NINE, holes: TINY_NINE.holes.slice(0, 1) });
  const event = await server.call('POST /api/v1/events', 201, {
    name: 'Cup',
    closes: '2199-01-01',
    round: { course: 'tiny-nine' },
  });
  await display.next('events_changed');
  await server.call('GET /api/v1/courses/tiny-nine/rating', 200);
  assert.equal((await display.next('course_rated')).course, 'tiny-nine');
  const entry = { type: 'round', bay: '1', action: 'start', event: event.id };
  assert.equal((await display.ask(entry, 'event_entries')).entries[0].side.name, 'Åsa');
  await display.next('ok');
  await round('end');

  for (const kind of ['closest_to_pin', 'long_drive', 'target_points']) {
    const { id } = await server.call('POST /api/v1/games', 201, { kind });
    await display.ask({ type: 'swing', bay: '1' }, 'summary');
    assert.equal((await display.next('game')).entries[0].player, 'Åsa');
    await server.call(`DELETE /api/v1/games/${id}`, 200);
    assert.equal((await display.next('game_removed')).id, id);
  }
}

async function watchAMonitor(server, display) {
  await sendAsMonitor(
    server,
    { BallData: { Speed: 120, VLA: 16, CarryDistance: 170 }, ClubData: CLUB_DATA },
    { ClubData: CLUB_DATA, ShotDataOptions: { ContainsBallData: false, ContainsClubData: true } },
    { BallData: { Speed: 999, VLA: 16 } },
  );
  assert.ok((await display.next('summary')).monitor_carry_m > 0);
  assert.deepEqual(
    Object.keys((await display.next('club')).club_data).sort(),
    Object.keys(streamSchema.$defs.club_data.properties).sort(),
  );
  await display.next('refused');
  await sendAsMonitor(server, { BallData: { Speed: 120, VLA: 16, TotalSpin: 0 } });
  assert.match((await display.next('suspect')).reason, /no spin/);
  assert.ok((await server.call('GET /api/v1/doctor', 200)).connections[0].messages[0].shot_id > 0);
}

async function watchABayClose(server, display) {
  await display.ask({ type: 'subscribe', bays: ['guest'] }, 'subscribed');
  await sendAsMonitor(server, { DeviceID: 'guest', ShotDataOptions: { IsHeartBeat: true } });
  assert.equal((await display.next('bay_closed')).bay, 'guest');
}

async function watchTheStoreStall(server, display) {
  let answer;
  await server.withStalledStore(async () => {
    answer = server.call('POST /api/v1/bays/1/shots', 201, CHIP);
    const { ok, problem } = await display.next('store');
    assert.ok(!ok && problem);
    const { status, store } = await server.call('GET /healthz', 200);
    assert.deepEqual([status, store.ok], ['degraded', false]);
  });
  await answer;
  while (!(await display.next('store')).ok);
}

for (const [name, open] of Object.entries({ 'the stream port': openStreamPort, 'the WebSocket': openWebSocket })) {
  test(
    `every type of message on ${name} fits the schema`,
    withServer(BAY_AND_GUESTS, async (server) => {
      const display = await open(server);
      // Its backlog may still hold what the server writes as it starts.
      const { ok, problem, lost } = (await display.next('hello')).store;
      assert.deepEqual({ ok, problem, lost }, { ok: true, problem: null, lost: 0 });
      await useEveryCommand(server, display);
      await kickAtAGoal(display);
      await playGolf(server, display);
      await watchAMonitor(server, display);
      await watchTheStoreStall(server, display);
      await watchABayClose(server, display);
      await server.call('PATCH /api/v1/settings', 200, { 'air.altitude_m': 100 });
      await display.next('settings_changed');
      await server.call('POST /api/v1/history/changed', 204);
      await display.next('history_changed');
      assert.deepEqual(display.types, TYPES);

      const late = await open(server);
      assert.equal((await late.next('hello')).bays[0].last_shot.player, 'Åsa');
    }),
  );
}

test(
  "a bay's token opens a stream that needs one",
  withServer({ 'access.watching_needs_token': true }, async (server) => {
    const { token } = await server.call('GET /api/v1/bays/1/remote', 200);
    const display = await openWebSocket(server, PROXIED);
    await display.ask({ type: 'subscribe' }, 'error');
    await display.ask({ type: 'auth', token: 'wrong' }, 'error');
    const { access } = await display.ask({ type: 'auth', token }, 'authenticated');
    assert.deepEqual(access, { watch: true, control: false, bay: '1' });
    assert.ok(!display.types.has('hello'));
    await display.next('hello');
    await display.ask({ type: 'set', bay: '1', club: 'PT' }, 'ok');
  }),
);
