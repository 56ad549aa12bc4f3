// A course can be put right, shared and played among its trees, and nothing that was played on it is lost.
import assert from 'node:assert/strict';
import { addCourse, changeRound, DRIVE, getRound, LONG_FIELD, pick, testVenue } from './support/golf.mjs';

const COPSE = {
  version: 2,
  name: 'Copse',
  altitude_m: 1500,
  holes: [{ number: 1, par: 4, tees: [{ name: 'Back', at: [0, 0] }], pin: [300, 0] }],
  bounds: [
    [
      [-90, -90],
      [400, -90],
      [400, 90],
      [-90, 90],
    ],
  ],
  areas: [
    { surface: 'green', centre: [300, 0], radius_m: 15 },
    { surface: 'water', centre: [200, 60], radius_m: 10 },
  ],
  trees: [{ at: [30, 0.6], kind: 'spruce', height_m: 14, crown_m: 12 }, { at: [100, 50] }],
};
const ANN = { players: [{ name: 'Ann' }], holes: [1] };

const show = (server, id) => server.call(`GET /api/v1/courses/${id}`, 200);
const fileOf = (server, id) => server.call(`GET /api/v1/courses/${id}/file`, 200);
const edit = (server, id, status, body, headers) => server.call(`PATCH /api/v1/courses/${id}`, status, body, headers);
const undo = (server, id, status, body = {}) => server.call(`POST /api/v1/courses/${id}/undo`, status, body);
const listed = async (server) => (await server.call('GET /api/v1/courses', 200)).courses.filter((c) => !c.shipped);

testVenue('an edit is saved once, lays what a new hole lacks, and can be taken back', async (server) => {
  const id = await addCourse(server, COPSE);
  const before = await fileOf(server, id);
  const drawn = { number: 1, par: 4, stroke_index: 2, tees: [{ at: [300, 200] }], pin: [0, 200] };
  const body = {
    revision: 1,
    holes: [{ ...COPSE.holes[0], number: 2, par: 5 }, drawn],
    remove_trees: [0],
    add_trees: [{ at: [50, 50], kind: 'palm' }],
  };
  const { warnings, par } = await edit(server, id, 200, body);
  assert.equal(par, 9);
  assert.match(warnings.join(), /tee was laid.*not on a green.*no fairway.*bounds/);
  await edit(server, id, 409, body);

  const course = await show(server, id);
  assert.deepEqual(
    course.trees.map((tree) => tree.kind),
    ['broadleaf', 'palm'],
  );
  assert.deepEqual(
    course.holes.map((hole) => hole.stroke_index),
    [2, null],
  );
  assert.deepEqual(pick((await listed(server))[0], 'revision', 'can_undo', 'par'), {
    revision: 2,
    can_undo: true,
    par: 9,
  });

  await server.restart();
  await undo(server, id, 409, { revision: 1 });
  await undo(server, id, 200, { revision: 2 });
  await undo(server, id, 409);
  assert.deepEqual(await fileOf(server, id), before);
});

testVenue("a bad edit, or one by a bay's token, is refused and changes nothing", async (server, bay) => {
  const id = await addCourse(server, COPSE);
  const [hole] = COPSE.holes;
  for (const [body, cause] of [
    [{ holes: [{ ...hole, pin: [200, 60] }] }, /in water/],
    [{ holes: [hole, hole] }, /two holes have the number 1/],
    [{ holes: [] }, /0 holes/],
    [{ remove_trees: [2] }, /not there/],
    [{ add_trees: [{ at: [0, 0] }] }, /trunk/],
  ]) {
    assert.match(JSON.stringify(await edit(server, id, 400, body)), cause);
  }
  await edit(server, id, 403, { name: 'Mine' }, await bay.tokenHeaders());
  assert.equal((await show(server, id)).revision, 1);
});

testVenue(
  'a course in play or one that ships is only copied, and ended rounds keep their cards',
  async (server, bay) => {
    const course = await addCourse(server, COPSE);
    const { id } = await bay.startRound({ course, ...ANN });
    await bay.hit();
    const longer = { holes: [{ ...COPSE.holes[0], par: 5 }] };
    await edit(server, course, 409, longer);
    assert.deepEqual(pick(await edit(server, course, 200, { ...longer, copy: true }), 'id', 'name'), {
      id: 'copse-2',
      name: 'Copse (2)',
    });
    await bay.finishRound();
    await bay.endRound();
    const card = await getRound(server, id);
    await edit(server, course, 200, longer);
    const corrected = await changeRound(server, id, 200, { action: 'score', player: 0, hole: 1, strokes: 4 });
    assert.deepEqual([corrected.holes, corrected.players[0].to_par], [card.holes, 0]);
    assert.equal((await edit(server, 'short-game', 200, { name: 'My Short Game' })).id, 'my-short-game');
  },
);

testVenue('a course that is added twice is one course, and a namesake is told apart', async (server) => {
  const other = { ...LONG_FIELD, surface: 'rough' };
  for (const course of [LONG_FIELD, other, LONG_FIELD, other]) await addCourse(server, course);
  assert.deepEqual(
    (await listed(server)).map(({ name }) => name),
    ['Long Field', 'Long Field (2)'],
  );
  assert.equal(await addCourse(server, await fileOf(server, 'long-field-2')), 'long-field-2');
  assert.equal((await fileOf(server, 'long-field')).version, 1);
});

testVenue(
  'a shot off a tree, its drop, the pins and the altitude are the same after a restart',
  async (server, bay) => {
    const course = await addCourse(server, COPSE);
    const started = await bay.startRound({ course, ...ANN, pin_set: 2 });
    assert.deepEqual(started.turn.pin, (await show(server, course)).holes[0].pins[2]);
    assert.equal((await bay.get()).conditions.air.altitude_m, 1500);
    const shot = await bay.hit(DRIVE);
    assert.match((await bay.round()).last.text, /^Off a tree/);
    const dropped = await bay.act({ action: 'drop', kind: 'lateral', player: 0 });
    assert.equal(dropped.turn.stroke, 3);

    await server.restart();
    assert.deepEqual((await bay.round()).turn, dropped.turn);
    assert.equal((await bay.act('undo')).turn.drops.length, 3);
    await bay.act({ action: 'rules', course_altitude: false });
    assert.equal((await bay.get()).conditions.air.altitude_m, 0);
    const replay = await server.call('POST /api/v1/bays/2/replay', 201, { shot_id: shot.shot_id });
    assert.deepEqual(replay.rest, shot.rest);
  },
);

testVenue(
  'the page may call only the map services that are set',
  async (server) => {
    const page = await fetch(`http://${server.host}/`);
    assert.match(page.headers.get('content-security-policy'), /connect-src 'self' http:\/\/127.0.0.1:9;/);
    assert.equal((await server.call('GET /api/v1/server', 200)).maps.lidar_url, null);
  },
  {
    'maps.search_url': 'http://127.0.0.1:9/search',
    'maps.overpass_url': 'http://127.0.0.1:9/api?key=1',
    'maps.terrain_url': null,
    'maps.lidar_url': null,
  },
);
