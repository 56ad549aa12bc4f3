import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { eventually } from '../api/support/server.mjs';
import {
  awkwardFolder,
  BUILD,
  countShots,
  doubleClick,
  EXE,
  get,
  hit,
  probe,
  run,
  serve,
  userFolder,
  windowsPath,
  wine,
} from './wine.mjs';

const DATA = join(await userFolder('LOCALAPPDATA'), 'Loftwire');
const VERSION = (await wine(EXE, '--version')).trim().split(' ')[1];
const RUN_KEY = 'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Run';
const UNINSTALL_KEY = 'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\Loftwire';
const MENU = { open: '1', startWithWindows: '2', quit: '3' };

const registry = (...words) => wine('reg', 'query', ...words).catch(() => '');
const ended = () => eventually(async () => !(await wine('tasklist')).includes('loftwire.exe'));

/** Starts from no data, and puts a script in the browser's place. Returns a function that lists the pages opened. */
async function asNewUser(t) {
  rmSync(DATA, { recursive: true, force: true });
  t.after(() => wine('taskkill', '/f', '/im', 'loftwire.exe').catch(() => {}));
  const [script, pages] = ['browser', 'pages'].map((name) => join(process.env.WINEPREFIX, name));
  writeFileSync(pages, '');
  writeFileSync(script, `#!/bin/sh\necho "$1" >>"${pages}"\n`, { mode: 0o755 });
  await wine('reg', 'add', 'HKCU\\Software\\Wine\\WineBrowser', '/v', 'Browsers', '/d', script, '/f');
  return () =>
    readFileSync(pages, 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((page) => page.replace(/\/$/, ''));
}

test('a double click starts it and opens the page, and another opens the same page', async (t) => {
  const pages = await asNewUser(t);
  await doubleClick(EXE);
  const url = await eventually(() => pages()[0]);
  await hit((await get(`${url}/api/v1/server`)).monitor.ports[0], 120);
  await doubleClick(EXE);
  await eventually(() => pages().length === 2);
  await probe('menu', MENU.open);
  await eventually(() => pages().length === 3);
  assert.deepEqual(pages(), [url, url, url]);

  await probe('menu', MENU.startWithWindows);
  assert.match(await registry(RUN_KEY, '/v', 'Loftwire'), /loftwire\.exe" desktop --no-browser/);
  await probe('menu', MENU.startWithWindows);
  assert.doesNotMatch(await registry(RUN_KEY), /loftwire/);

  await probe('menu', MENU.quit);
  await ended();
  assert.match(readFileSync(join(DATA, 'loftwire.log'), 'utf8'), /is ready[^]*120[^]*stopping/);
});

test('with no terminal, a fault is shown in a box, and a damaged store can be restored', async (t) => {
  const pages = await asNewUser(t);
  const server = await serve(t, EXE);
  await hit(server.monitorPort, 120);
  await fetch(`${server.url}/api/v1/backups`, { method: 'POST' });
  await probe('log-off');
  await ended();

  writeFileSync(join(DATA, 'saved-settings.json'), '{');
  await doubleClick(EXE);
  assert.match(await probe('answer', 'yes'), /cannot run.*saved-settings\.json/);
  await ended();
  rmSync(join(DATA, 'saved-settings.json'));

  writeFileSync(join(DATA, 'shots.db'), 'x'.repeat(9000));
  await doubleClick(EXE);
  assert.match(await probe('answer', 'yes'), /Restore the backup manual-/);
  assert.equal(await countShots(await eventually(() => pages()[0])), 1);
  assert.ok(readdirSync(DATA).some((name) => name.startsWith('replaced-')));
});

test('it installs, survives a kill, upgrades while it runs, and uninstalls without its data', async (t) => {
  await asNewUser(t);
  const folder = join(awkwardFolder(t), 'Loft wire');
  const program = join(folder, 'loftwire.exe');
  const shortcut = join(await userFolder('APPDATA'), 'Microsoft/Windows/Start Menu/Programs/Loftwire.lnk');
  // NSIS takes the rest of its command line as the folder, and Wine would put quotes around one word with spaces.
  const install = () =>
    wine(join(BUILD, `loftwire-${VERSION}-setup.exe`), '/S', ...`/D=${windowsPath(folder)}`.split(' '));
  await install();
  assert.ok(existsSync(shortcut));
  assert.match(await registry(UNINSTALL_KEY), RegExp(`DisplayVersion.*${VERSION}`));

  const first = await serve(t, program, '--set', 'monitor.reply_gap_ms=0');
  assert.match(await (await fetch(first.url)).text(), /<title>Loftwire/);
  await hit(first.monitorPort, ...Array.from({ length: 50 }, (_, at) => 100 + at));
  first.child.kill('SIGKILL');
  await ended();
  const second = await serve(t, program);
  assert.equal(await countShots(second.url), 50);

  await install();
  assert.deepEqual(await second.exit, [0, null]);
  const third = await serve(t, program);
  assert.equal(await countShots(third.url), 50);

  writeFileSync(join(folder, 'my notes.txt'), '');
  await wine('reg', 'add', RUN_KEY, '/v', 'Loftwire', '/d', 'loftwire.exe', '/f');
  await wine(join(folder, 'uninstall.exe'), '/S');
  assert.deepEqual(await third.exit, [0, null]);
  await eventually(async () => (await registry(UNINSTALL_KEY)) === '');
  assert.deepEqual(readdirSync(folder), ['my notes.txt']);
  assert.ok(!existsSync(shortcut));
  assert.doesNotMatch(await registry(RUN_KEY), /loftwire/);
  assert.ok(existsSync(join(DATA, 'shots.db')));
});

test('the zip holds the program and its licences', async () => {
  const names = await run('cmake', ['-E', 'tar', 'tf', join(BUILD, `loftwire-${VERSION}-windows.zip`)]);
  for (const name of ['loftwire.exe', 'LICENCES.txt']) assert.ok(names.includes(`loftwire-${VERSION}/${name}`));
});
