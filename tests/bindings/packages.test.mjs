// Installs each package of scripts/package in an empty folder, and uses it there as a stranger would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const built = (folder, ending) =>
  inRepository(`build/${folder}/${readdirSync(inRepository(`build/${folder}`)).find((name) => name.endsWith(ending))}`);
const REFERENCE = inRepository('../shared/data/shots/trackman_fit.csv');
/** The conditions that each program of this folder plays in after the defaults. They aim 25° right, so their wind is from 40°. */
const WEATHER = [
  'ground.surface=green',
  'ground.firmness=firm',
  'wind.seed=7',
  'air.temperature_c=10',
  'air.altitude_m=900',
  'air.humidity_pct=20',
  'air.pressure_hpa=910',
  'wind.speed_mps=5',
  'wind.from_deg=15',
  'wind.shear=0.2',
  'wind.gust_pct=15',
  'ground.stimp_ft=12',
  'ball.drag_scale=1.1',
  'ball.lift_scale=0.9',
];

const root = mkdtempSync(join(tmpdir(), 'loftwire-packages-'));
after(() => rmSync(root, { recursive: true }));

/** Returns a function that runs a program in a new folder with copies of these files, and gives what it printed. */
function workplace(...files) {
  const cwd = mkdtempSync(join(root, 'user-'));
  for (const file of files) copyFileSync(inRepository(file), join(cwd, basename(file)));
  const env = { ...process.env, LD_LIBRARY_PATH: cwd, LC_ALL: 'C.UTF-8', NODE_TEST_CONTEXT: undefined };
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd, env, encoding: 'utf8', maxBuffer: 1e8, stdio: 'pipe' });
  return Object.assign(run, { cwd });
}

/** The server's carry and total of each launch, in the defaults and then in WEATHER. The launches go to `file`. */
function serversResults(name, rows) {
  const file = join(root, name);
  writeFileSync(file, rows.map((row) => `${row.join(' ')}\n`).join(''));
  writeFileSync(`${file}.csv`, ['speed_mps,vla_deg,hla_deg,spin_rpm,axis_deg', ...rows].join('\n'));
  const results = [[], WEATHER].flatMap((settings) =>
    workplace()(
      inRepository('build/release/loftwire'),
      'simulate',
      '--input',
      `${file}.csv`,
      '--format',
      'json',
      ...settings.flatMap((each) => ['--set', each]),
    )
      .trim()
      .split('\n')
      .map(JSON.parse),
  );
  return { file, results };
}

function referenceRows() {
  const rows = readFileSync(REFERENCE, 'utf8').trim().split('\n').slice(1);
  return rows.map((row) => row.split(',').slice(2, 7).map(Number)).map(([mph, ...rest]) => [mph * 0.44704, ...rest]);
}

const madeUp = serversResults('made-up', [
  [67, 12, 0, 2700, 0],
  [45, 21, -3, 7000, 12],
  [3, 1, 0, 50, 0],
]);
const reference = existsSync(REFERENCE) && serversResults('reference', referenceRows());
const EXAMPLE_LINE = `carry ${madeUp.results[0].carry_m.toFixed(1)} m, total ${madeUp.results[0].total_m.toFixed(1)} m`;

async function tryAgainstServer(t, example, play) {
  assert.equal(example.split(/\r?\n/)[0], EXAMPLE_LINE);
  for (const [name, shots] of Object.entries({ 'made-up launches': madeUp, 'trackman_fit.csv': reference })) {
    await t.test(
      `it gives the server's carry and total within 1 mm on ${name}`,
      { skip: !shots && 'the file is absent' },
      (t) => {
        const printed = play(shots.file)
          .trim()
          .split('\n')
          .map((line) => line.split(' '));
        assert.equal(printed.length, shots.results.length);
        const errors = shots.results.flatMap(({ carry_m, total_m }, row) => [
          printed[row][0] - carry_m,
          printed[row][1] - total_m,
        ]);
        const worst_m = Math.max(...errors.map(Math.abs));
        t.diagnostic(`the worst is ${(1000 * worst_m).toFixed(2)} mm`);
        assert.ok(worst_m < 0.001);
      },
    );
  }
}

function withCPackage(...files) {
  const run = workplace(...files);
  run('cmake', '-E', 'tar', 'xf', built('c', '.zip'));
  run('sh', '-c', 'mv loftwire-c-*/* .');
  return run;
}

const STRICT_C = ['-std=c99', '-Wall', '-Wextra', '-Wpedantic', '-Werror', '-I.', '-L.'];

test('C on Linux', async (t) => {
  const run = withCPackage('tests/bindings/drive.c');
  for (const name of ['example', 'drive']) run('gcc', ...STRICT_C, `${name}.c`, '-lloftwire', '-o', name);
  const exported = run('nm', '--dynamic', '--defined-only', '--just-symbols', 'libloftwire.so').trim().split('\n');
  const declared = readFileSync(join(run.cwd, 'loftwire.h'), 'utf8').matchAll(/^LW_API .*?(lw_\w+)\(/gm);
  assert.deepEqual(exported.sort(), [...declared].map((match) => match[1]).sort());
  await tryAgainstServer(t, run('./example'), (file) => run('./drive', file));
});

test('C on Windows', async (t) => {
  const run = withCPackage('tests/bindings/drive.c');
  for (const name of ['example', 'drive'])
    run('x86_64-w64-mingw32-gcc-posix', ...STRICT_C, `${name}.c`, '-lloftwire', '-o', name);
  await tryAgainstServer(t, run('wine', 'example.exe'), (file) => run('wine', 'drive.exe', file));
});

test('C# under Mono', async (t) => {
  const run = withCPackage('tests/bindings/Drive.cs');
  for (const name of ['Example', 'Drive']) run('mcs', '-warn:4', '-warnaserror', `${name}.cs`, 'Loftwire.cs');
  run('mono', 'Drive.exe');
  await tryAgainstServer(t, run('mono', 'Example.exe'), (file) => run('mono', 'Drive.exe', file));
});

test('Python', async (t) => {
  const run = workplace('bindings/python/example.py', 'tests/bindings/drive.py');
  run('/usr/bin/python3', '-m', 'venv', 'env');
  run('env/bin/pip', 'install', '--no-index', built('python', '.whl'));
  run('env/bin/python', 'drive.py');
  run('mypy', '--strict', '--python-executable', 'env/bin/python', 'example.py');
  await tryAgainstServer(t, run('env/bin/python', 'example.py'), (file) => run('env/bin/python', 'drive.py', file));
});

test('JavaScript in Node', async (t) => {
  const run = workplace('bindings/js/example.mjs', 'tests/bindings/drive.mjs');
  assert.ok(statSync(built('wasm', '.tgz')).size < 150_000);
  run('npm', 'install', '--offline', '--no-audit', '--prefix', '.', built('wasm', '.tgz'));
  run('node', 'drive.mjs');
  run(
    inRepository('web/node_modules/.bin/tsc'),
    '--noEmit',
    '--strict',
    '--allowJs',
    '--checkJs',
    '--module',
    'nodenext',
    'example.mjs',
  );
  await tryAgainstServer(t, run('node', 'example.mjs'), (file) => run('node', 'drive.mjs', file));
});

test('the 3D example runs from a file, and bounces a ball off its wall', async (t) => {
  const { chromium } = createRequire(inRepository('tests/api/'))('playwright-core');
  const browser = await chromium.launch({
    executablePath: workplace()('sh', '-c', 'command -v chromium || command -v chromium-browser').trim(),
    args: ['--disable-background-networking', '--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  });
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 400, height: 400 } });
  page.setDefaultTimeout(120_000);
  await page.goto(pathToFileURL(inRepository('build/wasm/range.html')).href);
  await page.getByText(/^1[6-9]\d\.\d m, /).waitFor();
  for (const [direction, result] of [
    ['15', /^1[0-3]\d\.\d m, /],
    ['99', /hla_deg takes/],
  ]) {
    await page.getByLabel('Direction').fill(direction);
    await page.getByLabel('Direction').press('Enter');
    await page.getByText(result).waitFor();
  }
});
