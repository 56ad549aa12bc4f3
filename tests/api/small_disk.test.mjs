import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const BINARY = process.env.TEST_BINARY ?? fileURLToPath(new URL('../../build/release/loftwire', import.meta.url));

/** Runs a script with a private 16 MiB disk at ./disk. Returns null if this system lets no user mount one. */
function onSmallDisk(script) {
  const folder = mkdtempSync(join(tmpdir(), 'loftwire-disk-'));
  try {
    mkdirSync(join(folder, 'disk'));
    const rows = Array.from({ length: 12_000 }, (_, row) => `${10 + row / 1000},20,${'x'.repeat(1500)}\n`);
    writeFileSync(join(folder, 'large.csv'), `speed_mph,vla_deg,notes\n${rows.join('')}`);
    writeFileSync(join(folder, 'small.csv'), 'speed_mph,vla_deg\n100,12\n');
    const whole = `mount -t tmpfs -o size=16m none disk || exit\necho mounted\n${script}`;
    const run = spawnSync('unshare', ['--map-root-user', '--mount', 'sh', '-c', whole, BINARY], {
      cwd: folder,
      encoding: 'utf8',
    });
    return run.stdout?.startsWith('mounted') ? run : null;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const AFTERWARDS = `
echo "used $(du -sk disk/data | cut -f1) kB"
"$0" import small.csv --data-dir disk/data`;

function assertSpaceCameBack(run) {
  assert.match(run.stderr, /none of it was kept/);
  assert.ok(Number(/used (\d+) kB/.exec(run.stdout)[1]) < 500, run.stdout);
  assert.match(run.stdout, /small.csv: 1 shot imported/);
}

test('an import that is too large for the disk stops, and gives its space back', (t) => {
  const run = onSmallDisk(`"$0" import large.csv --data-dir disk/data${AFTERWARDS}`);
  if (!run) return t.skip('no disk can be mounted here');
  assertSpaceCameBack(run);
});

test('the space comes back even if another program takes all that was free', (t) => {
  // The import waits for the rest of its input while the disk is filled.
  const run = onSmallDisk(`
{ head -n 1500 large.csv
  for try in $(seq 1200); do [ -e disk/data/import.reserve ] && break; sleep 0.1; done
  cat /dev/zero > disk/other 2> /dev/null
  tail -n +1501 large.csv
} | "$0" import - --data-dir disk/data${AFTERWARDS}`);
  if (!run) return t.skip('no disk can be mounted here');
  assertSpaceCameBack(run);
});
