// Writes store-1.sql and store-1.json from made-up shots. TEST_BINARY must be release 1.0.0, whose store is version 1.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { openMonitor } from '../api/support/clients.mjs';
import { ANN_AND_BOB, DRIVE, NET, OWN_SETUP } from '../api/support/golf.mjs';
import { CHIP, eventually, withServer } from '../api/support/server.mjs';
import { ANSWERS, DUMP, IMPORTED_FILE, loadDump, ROUND_BAYS, SETTINGS, withSqlite } from './store-1.mjs';

/** A stored shot keeps its course's heights. Shots are hit only on this one, which has few, for a small dump. */
const MILL_FIELD = {
  version: 1,
  name: 'Mill Field',
  holes: [
    { par: 4, tees: [{ name: 'Back', at: [0, 0] }], pin: [330, 10] },
    { par: 3, tees: [{ name: 'Back', at: [330, 60] }], pin: [190, 70] },
  ],
  grid_m: 20,
  landforms: [{ kind: 'mound', centre: [200, 0], radius_m: 120, height_m: 3 }],
  areas: [
    { surface: 'fairway', from: [60, -30], to: [310, 30] },
    { surface: 'green', centre: [330, 10], radius_m: 15 },
    { surface: 'green', centre: [190, 70], radius_m: 12 },
  ],
};

/** Moves the played shots to June 2025, so that a shot that a test plays is the newest whatever the clock says. */
const BACKDATE = `
  UPDATE shots SET time_ms = 1748779200000 + 1000 * id WHERE source != 'import';
  UPDATE shots SET deleted_ms = time_ms WHERE deleted_ms IS NOT NULL;`;

/** An old release does not answer as today's openapi.json says, so only its status is checked. */
async function call(server, method, path, body) {
  const { status, text, answer } = await server.exchange(`${method} /api/v1/${path}`, body);
  assert.ok(status < 300, text);
  return answer;
}

async function fillHistory(server) {
  await call(server, 'PATCH', 'bays', { conditions: { air: { temperature_c: 12 } } });
  await call(server, 'PATCH', 'bays/range', { player: 'Sam', club: 'I7', bag: 'tour' });
  const monitor = await openMonitor(server, 'range');
  await monitor.send({ BallData: { Speed: 112, VLA: 17, TotalSpin: 6400 }, ClubData: { Speed: 84, Path: -2 } });
  await monitor.hit({ Speed: 108, VLA: 18, TotalSpin: 6100 }, { Speed: 110, VLA: 16, TotalSpin: 0 });
  await call(server, 'PATCH', 'bays/range', { conditions: { ground: { nets: [NET] } } });
  await call(server, 'POST', 'bays/range/shots', DRIVE);
  await call(server, 'PATCH', 'shots/2', { excluded: true });
  await call(server, 'DELETE', `shots/${(await call(server, 'POST', 'bays/range/shots', CHIP)).shot_id}`);
  await call(server, 'PATCH', 'bays/range/corrections', { device: 'range', aim_offset_deg: 2 });
  await call(server, 'POST', 'import?player=Kim', IMPORTED_FILE);
}

async function startRounds(server) {
  const { id: course } = await call(server, 'POST', 'courses', MILL_FIELD);
  const play = async (bay, own, plan, ...steps) => {
    await (await openMonitor(server, bay)).heartbeat();
    await call(server, 'PATCH', `bays/${bay}`, own);
    await call(server, 'POST', `bays/${bay}/round`, plan);
    for (const step of steps) {
      await (step.action
        ? call(server, 'PATCH', `bays/${bay}/round`, step)
        : call(server, 'POST', `bays/${bay}/shots`, step));
    }
  };
  const pickUp = { action: 'pick_up' };
  const windy = { course, players: ANN_AND_BOB, max_wind_mps: 8, seed: 7 };
  await play('windy', OWN_SETUP, windy, DRIVE, { ...DRIVE, speed_mps: 52 });
  await call(server, 'PATCH', 'bays/windy', { club: 'W5', aim_deg: 9, conditions: { air: { humidity_pct: 80 } } });
  await play(
    'finished',
    { player: 'Fay' },
    { course: 'heron-marsh', holes: [1, 2], players: ANN_AND_BOB },
    ...Array(4).fill(pickUp),
  );
  await play(
    'practice',
    { player: 'Pat', club: 'GW' },
    { course: 'short-game', practice: { hole: 1 } },
    { action: 'place', hole: 2 },
  );
  await play(
    'uncounted',
    { player: 'Una', target_m: 50 },
    { course, players: [{ name: 'Cy' }, { name: 'Di' }] },
    DRIVE,
  );
}

/** Plays Di's tee shot, and leaves the store as a kill does after that shot is saved and before it is counted. */
async function leaveStrokeUncounted(server) {
  await server.terminate();
  const remember = "CREATE TABLE earlier AS SELECT json, changes FROM rounds, bays WHERE bay = id AND id = 'uncounted'";
  withSqlite(server.dataDir, 'store.executescript(sys.stdin.read())', remember);
  await server.start();
  const { shot_id } = await call(server, 'POST', 'bays/uncounted/shots', { ...DRIVE, speed_mps: 45 });
  return `
    UPDATE rounds SET json = (SELECT json FROM earlier), stroke = ${shot_id} WHERE bay = 'uncounted';
    UPDATE bays SET changes = (SELECT changes FROM earlier) WHERE id = 'uncounted';
    DROP TABLE earlier;`;
}

async function playDemo(server) {
  await call(server, 'PATCH', 'bays/arcade', { player: 'Ari', club: 'I9', conditions: { wind: { speed_mps: 1 } } });
  await server.terminate();
  await server.start({ ...SETTINGS, 'demo.on': true, 'demo.course': 'mill-field', 'demo.pause_s': 60 });
  await eventually(async () => (await call(server, 'GET', 'shots?bay=arcade')).shots.length > 0);
  await server.terminate();
}

await withServer(SETTINGS, async (server) => {
  await fillHistory(server);
  await startRounds(server);
  const rewind = await leaveStrokeUncounted(server);
  await playDemo(server);
  const dump = `
store.executescript(sys.stdin.read())
assert store.execute("PRAGMA user_version").fetchone() == (1,)
print(*store.iterdump(), sep="\\n")
for name in "application_id", "user_version", "journal_mode":
    print(f"PRAGMA {name} = {store.execute(f'PRAGMA {name}').fetchone()[0]};")`;
  writeFileSync(DUMP, withSqlite(server.dataDir, dump, rewind + BACKDATE));
})();

async function recordAnswers(server) {
  const opened = {};
  for (const path of ['bays', 'shots', 'shots/1', 'players']) opened[path] = await call(server, 'GET', path);
  const afterRounds = {};
  for (const bay of ROUND_BAYS) afterRounds[bay] = await call(server, 'DELETE', `bays/${bay}/round`);
  // These follow from the connection, or from the physics and the wording of the day, and not from what is stored.
  const unstored = ['monitor', 'last_shot', 'flat_carry_m', 'shape', 'text'];
  const stored = (key, value) => (unstored.includes(key) ? undefined : value);
  writeFileSync(ANSWERS, JSON.stringify({ opened, afterRounds }, stored));
}

await withServer(SETTINGS, recordAnswers, loadDump)();
