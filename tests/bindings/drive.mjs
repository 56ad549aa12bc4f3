// Tries the installed package. With a file of launches, it prints the carry and total of each instead.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { load } from 'loftwire';

const loftwire = await load();
const DRIVE = { speed_mps: 67, vla_deg: 12, hla_deg: 1, spin_rpm: 2700, axis_deg: -4 };
const WEATHER = {
  surface: 'green',
  firmness: 'firm',
  gust_seed: 7,
  temperature_c: 10,
  altitude_m: 900,
  humidity_pct: 20,
  pressure_hpa: 910,
  wind_mps: 5,
  wind_from_deg: 40,
  wind_shear: 0.2,
  gust_pct: 15,
  stimp_ft: 12,
  drag_scale: 1.1,
  lift_scale: 0.9,
  start_x_m: 30,
  start_z_m: -20,
  aim_deg: 25,
};

function printBatches(file) {
  const rows = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(' '));
  const columns = Object.fromEntries(
    Object.keys(DRIVE).map((key, place) => [key, rows.map((row) => Number(row[place]))]),
  );
  for (const conditions of [undefined, WEATHER]) {
    const { carry_m, total_m } = loftwire.simulateBatch(columns, conditions);
    process.stdout.write(rows.map((_, row) => `${carry_m[row]} ${total_m[row]}\n`).join(''));
  }
}

function tryPackage() {
  const one = loftwire.simulate(DRIVE, WEATHER);
  const shots = loftwire.simulateBatch({ ...DRIVE, speed_mps: Float32Array.of(30, 67) }, WEATHER);
  assert.deepEqual(
    [shots.land_speed_mps[1], [...shots.rest.subarray(3)], shots.surface[1], shots.holed[1]],
    [one.land_speed_mps, one.rest, 'green', false],
  );
  assert.equal(loftwire.simulateBatch({ speed_mps: [], vla_deg: [] }).total_m.length, 0);
  // It outgrows the module's first memory.
  assert.equal(loftwire.simulateBatch({ speed_mps: new Float64Array(20_000), vla_deg: 0 }).total_m.length, 20_000);

  assert.throws(
    () => loftwire.simulateBatch({ speed_mps: 60, vla_deg: [12, 91] }),
    /launch 1: vla_deg takes -30 to 90, not 91/,
  );
  assert.throws(() => loftwire.simulateBatch({ speed_mps: [60], vla_deg: [12, 13] }), /one length/);
  assert.throws(() => loftwire.simulate({ vla_deg: 12 }), /speed_mps/);
  assert.throws(() => loftwire.simulate(DRIVE, { wind: 3 }), /a condition takes one of/);

  assert.throws(() => loftwire.simulate(DRIVE, { temperature_c: null }), /temperature_c takes a number/);
  assert.throws(() => loftwire.simulate(DRIVE, {}, { height: () => 1 }), /made by world/);
  assert.throws(() => loftwire.world({ heigth: () => 1 }), /not heigth/);
  assert.throws(() => loftwire.simulate(DRIVE, {}, loftwire.world({ height: () => 1n })), /height takes a number/);
  const raised = {
    level: 7,
    height() {
      return this.level;
    },
  };
  assert.equal(loftwire.simulate(DRIVE, {}, loftwire.world(raised)).rest[1], 7);

  const world = loftwire.world({ height: (x) => Math.sin(x / 20), surface: (x) => (x < 100 ? 'water' : undefined) });
  const ball = loftwire.path(DRIVE, {}, world).at(3);
  const back = loftwire.pathFrom({ ...ball, velocity: [-20, 0, 0] }, {}, world);
  assert.deepEqual([back.at(3).position, back.events.at(-1).kind], [ball.position, 'water']);
  assert.deepEqual(back.at(back.duration_s).position, back.outcome.rest);
  world.dispose();
  world.dispose();
  assert.throws(() => loftwire.simulate(DRIVE, {}, world), /disposed/);

  assert.ok(
    loftwire.simulate({ speed_mps: 2.2, vla_deg: 1 }, { surface: 'green' }, loftwire.world({ cups: [[2, 0]] })).holed,
  );
  assert.throws(() => loftwire.simulate(DRIVE, {}, loftwire.world({ height: () => assert.fail('lost') })), /lost/);
  assert.deepEqual(loftwire.simulate(DRIVE, WEATHER), one);
}

if (process.argv[2]) printBatches(process.argv[2]);
else tryPackage();
