import assert from 'node:assert/strict';
import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { runLoftwire } from '../api/support/server.mjs';
import { awkwardFolder, countShots, EXE, hit, listenElsewhere, probe, run, serve, windowsPath, wine } from './wine.mjs';

const TRACKMAN = fileURLToPath(new URL('../../../shared/data/shots/trackman_fit.csv', import.meta.url));
const WINDOWS_10_DLLS =
  'advapi32 bcrypt crypt32 iphlpapi kernel32 msvcrt mswsock ole32 shell32 user32 winmm ws2_32'.split(' ');

test('it imports only what Windows 10 has, and carries the licences of the rest', async () => {
  const imports = [...(await run('x86_64-w64-mingw32-objdump', ['-p', EXE])).matchAll(/DLL Name: (\S+)\.dll/gi)];
  assert.ok(imports.length > 0);
  for (const [, name] of imports) assert.ok(WINDOWS_10_DLLS.includes(name.toLowerCase()), name);
  const licences = await wine(EXE, 'licences');
  for (const name of [
    'asio',
    'cli11',
    'eigen',
    'fmt',
    'hwy',
    'png',
    'qrencode',
    'spdlog',
    'sqlite',
    'libz-',
    'libzip',
    'expat',
    'utf8proc',
    'nlohmann',
    'llhttp',
    'mingw',
  ]) {
    assert.match(licences, RegExp(`^======== \\S*${name}`, 'm'));
  }
});

for (const path of [[], ['--fast']]) {
  test(
    `it agrees with Linux within 1 cm on every TrackMan shot ${path}`,
    { skip: !existsSync(TRACKMAN) && 'the reference data is absent' },
    async (t) => {
      const words = ['simulate', '--input', TRACKMAN, '--format', 'json', ...path];
      const [linux, windows] = [await runLoftwire(...words), await wine(EXE, ...words)].map((text) =>
        text.trim().split('\n').map(JSON.parse),
      );
      assert.ok(linux.length > 2000);
      assert.equal(windows.length, linux.length);
      const gaps = linux.flatMap((row, at) =>
        ['carry_m', 'total_m', 'offline_m', 'apex_m'].map((key) => Math.abs(row[key] - windows[at][key])),
      );
      t.diagnostic(`the largest difference is ${Math.max(...gaps)} m`);
      assert.ok(Math.max(...gaps) <= 0.01);
    },
  );
}

test('names and paths may be in any script', async (t) => {
  const folder = awkwardFolder(t);
  const named = (name) => windowsPath(join(folder, name));
  const data = ['--data-dir', named('données')];
  writeFileSync(join(folder, 'удары.csv'), 'Club,Ball Speed (mph),Launch Angle,Spin Rate\r\n7 Iron,110,17,6500\r\n');
  await wine(EXE, 'import', named('удары.csv'), '--player', 'Åsa 高橋', ...data);
  await wine(EXE, 'backup', named('копия.db'), ...data);
  await wine(EXE, 'restore', named('копия.db'), ...data);
  assert.match(await wine(EXE, 'export', '--format', 'csv', ...data), /Åsa 高橋/);
  await wine(EXE, 'simulate', '--speed', '150', '--vla', '12', '--spin', '2700', '--plot', named('軌道.svg'));
  assert.match(readFileSync(join(folder, '軌道.svg'), 'utf8'), /<svg/);

  chmodSync(join(folder, 'données'), 0o755);
  const server = await serve(
    t,
    EXE,
    ...data,
    '--record',
    named('記録.jsonl'),
    '--set',
    `log.file=${named('журнал.log')}`,
  );
  await hit(server.monitorPort, 120);
  await probe('log-off');
  assert.deepEqual(await server.exit, [0, null]);
  assert.match(readFileSync(join(folder, '記録.jsonl'), 'utf8'), /Speed/);
  assert.match(readFileSync(join(folder, 'журнал.log'), 'utf8'), /stopping\n$/);
  // Wine shows a file's list of rights as its mode, where the user's own rights stand for the group's too.
  assert.equal(statSync(join(folder, 'données/token')).mode & 0o007, 0);
});

test('it never shares a port or a data folder, and says who has the port', async (t) => {
  const folder = awkwardFolder(t);
  const first = await serve(t, EXE, '--data-dir', join(folder, 'first'), '--set', 'bind=127.0.0.2');
  const serveOn = (port) => wine(EXE, 'serve', '--data-dir', join(folder, 'second'), '--monitor-port', String(port));
  await assert.rejects(serveOn(first.monitorPort), RegExp(`port ${first.monitorPort}: .+ has it`));
  const port = await listenElsewhere(t);
  await assert.rejects(serveOn(port), RegExp(`port ${port}: desktop_probe.exe \\(process \\d+\\) has it`));
  await assert.rejects(wine(EXE, 'serve', '--data-dir', join(folder, 'first')), /another Loftwire server is using/);
  assert.equal(await countShots(first.url), 0);
});

test('its clients and its benchmarks work', async (t) => {
  const server = await serve(t, EXE, '--data-dir', awkwardFolder(t));
  await wine(EXE, 'send', '--club', '7i', '--port', String(server.monitorPort));
  assert.match(await wine(EXE, 'doctor', '--port', new URL(server.url).port), /shot/);
  assert.equal(await countShots(server.url), 1);
  assert.ok(JSON.parse(await wine(EXE, 'bench', 'store', '--shots', '1000', '--format', 'json')).courses_2_page_ms > 0);
  await assert.rejects(wine(EXE, 'bench', 'venue'), /needs Linux/);
});
