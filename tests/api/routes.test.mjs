import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sendAsMonitor } from './support/clients.mjs';
import { addCourse, LONG_FIELD } from './support/golf.mjs';
import { edit, importFile, RANGE_FILE } from './support/history.mjs';
import { openApi, streamSchema } from './support/schemas.mjs';
import { CHIP, PROXIED, withServer } from './support/server.mjs';

const { $defs } = streamSchema;
/** These take a socket, a database or a round's file, or restart the server, so no example can stand for them. */
const TESTED_ELSEWHERE = ['/ws', '/api/v1/uploaded-backups', '/api/v1/recorded-rounds', '/api/v1/backups/{id}/restore'];
const operations = Object.entries(openApi.paths)
  .filter(([path]) => !TESTED_ELSEWHERE.includes(path))
  .flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      path,
      request: (ids) => `${method.toUpperCase()} ${path.replace('{id}', ids[path.split('/')[3]])}`,
      example: Object.values(operation.requestBody?.content ?? {})[0]?.example,
    })),
  );
const success = (operation) => Number(Object.keys(operation.responses)[0]);
const UNKNOWN = {
  bays: 9,
  shots: 999_999_999,
  courses: 'nowhere',
  games: 999,
  drills: 999,
  rounds: 999,
  backups: 'none.db',
  players: 'Nobody',
  edits: 999,
  imports: 999,
  events: 999,
  seasons: 'none',
};

/** Plays a shot, so that there is one to name. */
async function knownIds(server) {
  return {
    bays: 1,
    shots: (await server.call('POST /api/v1/bays/1/shots', 201, CHIP)).shot_id,
  };
}

/** Starts a round in which three holes are finished and a stroke is played, so that every action has work to do. */
async function startRound(server) {
  const { round } = await server.call('POST /api/v1/bays/1/round', 201, { course: 'heron-marsh' });
  for (let hole = 1; hole <= 3; ++hole) await server.call('PATCH /api/v1/bays/1/round', 200, { action: 'pick_up' });
  await server.call('POST /api/v1/bays/1/shots', 201, CHIP);
  return round.id;
}

/** Gives an operation on a course, a round, a game, a player, an edit or an import one of its own, whatever came before. Returns the ids for its request. */
async function prepare(server, { path, example, operationId }, known) {
  if (path.endsWith('/booking')) {
    await server.call('DELETE /api/v1/bays/1/booking', 200);
    if (operationId !== 'startBooking') await server.call('POST /api/v1/bays/1/booking', 201, { minutes: 9 });
  }
  if (path.includes('/drill')) {
    const { drill } = await server.call('POST /api/v1/bays/1/drill', 201, { kind: 'short_putts' });
    await server.call('POST /api/v1/bays/1/shots', 201, CHIP);
    if (path.includes('/drills')) await server.call('DELETE /api/v1/bays/1/drill', 200);
    return { ...known, drills: drill.id };
  }
  if (path.endsWith('/compare')) {
    await server.call('DELETE /api/v1/bays/1/round', 200);
    for (const club of ['W3', 'DR']) {
      await server.call('PATCH /api/v1/bays/1', 200, { club });
      await knownIds(server);
    }
  }
  if (path.endsWith('/recording') || path === '/api/v1/rounds/{id}/strokes-gained') {
    const { round } = await server.call('POST /api/v1/bays/1/round', 201, { course: 'short-game', holes: [1] });
    await server.call('PATCH /api/v1/bays/1/round', 200, { action: 'pick_up' });
    return { rounds: round.id };
  }
  if (/events|seasons/.test(path)) {
    const event = { name: 'Cup', season: 'Spring', closes: '2199-01-01', round: { course: 'short-game' } };
    return { events: (await server.call('POST /api/v1/events', 201, event)).id, seasons: 'Spring' };
  }
  if (path === '/api/v1/rounds/{id}' || path === '/api/v1/bays/{id}/round') {
    const id = await startRound(server);
    if (example?.action === 'resume') await server.call('DELETE /api/v1/bays/1/round', 200);
    return { ...known, rounds: id };
  }
  if (path.startsWith('/api/v1/courses/')) {
    await server.exchange('DELETE /api/v1/courses/long-field');
    const courses = await addCourse(server, LONG_FIELD);
    await server.call(`PATCH /api/v1/courses/${courses}`, 200, { add_trees: [{ at: [9, 9] }] });
    return { courses };
  }
  if (path === '/api/v1/backups/{id}') return { backups: (await server.call('POST /api/v1/backups', 201)).name };
  if (path.startsWith('/api/v1/players')) {
    await server.exchange('DELETE /api/v1/players/Robin');
    for (const name of ['Sam', 'Alex']) await server.exchange('POST /api/v1/players', { name });
    return { players: 'Alex' };
  }
  if (path === '/api/v1/answers/putting-pace') {
    await server.call('PATCH /api/v1/bays/1', 200, { club: 'PT' });
    await sendAsMonitor(server, ...[4, 5, 6].map((Speed) => ({ BallData: { Speed, VLA: 0, HLA: 0, TotalSpin: 0 } })));
  }
  if (path.startsWith('/api/v1/edits/')) {
    const { shots } = await knownIds(server);
    return { edits: (await edit(server, { shot_ids: [shots], delete: true })).id };
  }
  if (path.startsWith('/api/v1/imports/'))
    return { imports: (await importFile(server, RANGE_FILE, { player: path })).id };
  if (!path.startsWith('/api/v1/games')) return known;
  await server.call('DELETE /api/v1/bays/1/round', 200);
  const { id } = await server.call('POST /api/v1/games', 201, { kind: 'long_drive' });
  await server.call('POST /api/v1/bays/1/shots', 201, CHIP);
  return { ...known, games: id };
}

test(
  'every operation answers its own example as documented',
  withServer({}, async (server) => {
    const known = await knownIds(server);
    for (const each of operations) {
      await server.call(each.request(await prepare(server, each, known)), success(each), each.example);
    }
  }),
);

test(
  'every operation needs a token exactly where the document says',
  withServer({ 'access.watching_needs_token': true }, async (server) => {
    const known = await knownIds(server);
    for (const each of operations) {
      const request = each.request(await prepare(server, each, known));
      await server.call(request, each.security ? 200 : 401, each.example, PROXIED);
      await server.call(request, success(each), each.example, {
        ...PROXIED,
        Authorization: `Bearer ${server.token}`,
      });
    }
  }),
);

test(
  'refusals are as documented',
  withServer({}, async (server) => {
    const known = await knownIds(server);
    for (const each of operations) {
      const request = each.request(await prepare(server, each, known));
      await server.call(request, 403, each.example, { Origin: 'http://localhost:1' });
      if (request !== each.request(UNKNOWN)) await server.call(each.request(UNKNOWN), 404, each.example);
      if (typeof each.example === 'object') await server.call(request, 400, { ...each.example, unknown: 1 });
    }
    await server.call('GET /api/v1/shots?limit=1001', 400);
    await server.call('GET /api/v1/shots/first', 400);
    for (const route of ['shots', 'stats', 'export']) await server.call(`GET /api/v1/${route}?from=yesterday`, 400);
    await server.call('GET /api/v1/shots?after=nowhere', 400);
    await server.call('GET /api/v1/stats?mishits=hide', 400);
    await server.call('GET /api/v1/export?format=xlsx', 400);
    await server.call('POST /api/v1/import', 400, 'Name,Score\nSam,72\n');
    await server.call('GET /ws', 426);
    await server.call('PATCH /api/v1/bays/1', 413, { player: 'x'.repeat(64 * 1024) });
  }),
);

test(
  'the documented ranges are those that the server keeps',
  withServer({}, async (server) => {
    async function checkRanges(request, properties, bodyWith) {
      for (const [name, { minimum, maximum }] of Object.entries(properties)) {
        for (const [limit, step] of [
          [minimum, -0.01],
          [maximum, 0.01],
        ]) {
          if (limit === undefined) continue;
          await server.call(request, 200, bodyWith({ [name]: limit }));
          assert.match((await server.call(request, 400, bodyWith({ [name]: limit + step }))).error, RegExp(name));
        }
      }
    }
    await checkRanges('POST /api/v1/simulate', $defs.launch.properties, (field) => ({ ...CHIP, ...field }));
    await checkRanges('PATCH /api/v1/bays/1', { target_m: $defs.target_m, aim_deg: $defs.aim_deg }, (field) => field);
    for (const [group, { properties }] of Object.entries($defs.conditions.properties)) {
      await checkRanges('PATCH /api/v1/bays/1', properties, (field) => ({ conditions: { [group]: field } }));
    }
  }),
);

test(
  'the documented clubs and surfaces are those of the server',
  withServer({}, async (server) => {
    const { clubs, surfaces } = await server.call('GET /api/v1/server', 200);
    assert.deepEqual([clubs, surfaces], [$defs.club_code.enum, $defs.surface.enum]);
  }),
);

const LANDSCAPE = {
  'ground.terrain.kind': 'waves',
  'ground.cups': [{ centre: [100, 0] }],
  'ground.areas': [
    { surface: 'green', centre: [100, 0], radius_m: 10 },
    { surface: 'sand', from: [50, 5], to: [60, 15] },
    {
      surface: 'water',
      outline: [
        [20, 20],
        [40, 20],
        [30, 40],
      ],
    },
  ],
};

test(
  'optional parts of answers are as documented',
  withServer(LANDSCAPE, async (server) => {
    const { terrain, areas, cups } = await server.call('GET /api/v1/range', 200);
    assert.deepEqual([terrain.heights.length, areas.length, cups.length], [terrain.rows * terrain.columns, 3, 1]);

    const zone = { surface: 'rough', centre: [5, 0], radius_m: 3 };
    await server.call('PATCH /api/v1/bays/1', 200, { player: 'Åsa', hand: 'LH', conditions: { ground: { zone } } });
    const played = await server.call('POST /api/v1/bays/1/shots', 201, CHIP);
    assert.ok(played.flat_carry_m > 0);
    assert.deepEqual((await server.call('GET /api/v1/bays/1', 200)).last_shot, played);
    const [listed] = (await server.call('GET /api/v1/shots?bay=1&limit=1', 200)).shots;
    assert.deepEqual(listed, { ...played, session: listed.session, source: 'api', excluded: false });

    const extras = '?path=true&diagnostics=true';
    const stored = await server.call(`GET /api/v1/shots/${played.shot_id}${extras}`, 200);
    const simulated = await server.call(`POST /api/v1/simulate${extras}`, 200, { ...CHIP, bay: '1' });
    assert.deepEqual(stored.path.knots.at(-1).pos, played.rest);
    assert.deepEqual(simulated.path, stored.path);
    assert.ok(simulated.diagnostics.first_impact);
  }),
);
