// Run by scripts/screenshot.
import { existsSync, writeFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test as plainTest, type Page } from '@playwright/test';
import { NET_PRESETS } from '../../web/src/model/nets';
import type { ServerInfo } from '../../web/src/model/wire';
import { open, test, tile, yards } from './support/fixtures';
import { framesAsked, meterGraphics } from './support/graphics';
import { Monitor } from './support/monitor';
import { button, call, region } from './support/play';
import { choosePreference } from './support/scenery';
import { fillVenue, FOUR_BAYS, playDrill, playHoles } from './support/venue';

const MOST_BYTES = 110_000;
const LIBRARY_EXAMPLE = process.env.TEST_LIBRARY_EXAMPLE ?? inProject('build/wasm/range.html');

function inProject(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** Saves the page at the best quality that is small enough. */
async function save(page: Page, name: string): Promise<void> {
  await page.evaluate(() => document.fonts.ready);
  for (const quality of [82, 72, 62, 52]) {
    const picture = await page.screenshot({ type: 'jpeg', quality, animations: 'disabled' });
    if (picture.length > MOST_BYTES) continue;
    writeFileSync(inProject(`docs/images/${name}.jpg`), picture);
    return;
  }
  throw new Error(`${name}.jpg would be over ${MOST_BYTES} bytes.`);
}

test.use({ viewport: { width: 1280, height: 720 }, settings: { 'wind.speed_mps': 2.7, 'wind.from_deg': 135 } });

test("the README's picture", async ({ page, request, server, monitor }) => {
  // In a wind, the advice would take half of the map's room.
  const conditions = { wind: { speed_mps: 0 } };
  await request.patch('/api/v1/bays/1', { data: { player: 'Alex', club: 'DR', target_m: 250 * 0.9144, conditions } });
  await open(page, '/');
  for (const [Speed, VLA, HLA, SpinAxis] of [
    [148, 12, -3, 9],
    [151, 11, -1, -7],
    [155, 13.4, 4.6, -11.5],
  ] as const) {
    monitor.hit({ Speed, VLA, HLA, SpinAxis, TotalSpin: 2640 }, { DeviceID: '' });
    await expect(tile(page, 'ball_speed')).toHaveText(`${Speed}.0 mph`);
  }
  monitor.sendHeartbeat(true, { DeviceID: '' });
  await expect(page.locator('.hero')).toHaveAttribute('data-locked', 'true');
  await expect(tile(page, 'total')).toHaveText(yards((await server.lastShot()).total_m));
  await save(page, 'range');
});

test('the picture of a course', async ({ page, request, server, monitor }) => {
  const graphics = await meterGraphics(page);
  // A warm-up shot fills the tiles.
  monitor.hit({ Speed: 112, VLA: 17, HLA: 0.5, SpinAxis: -3, TotalSpin: 5900 }, { DeviceID: '' });
  await server.lastShot();
  const data = { course: 'kestrel-ridge', holes: [8, 9], players: [{ name: 'Alex' }, { name: 'Sam' }] };
  await request.post('/api/v1/bays/1/round', { data, failOnStatusCode: true });
  await choosePreference(page, 'quality', 'high');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const loaded = page.waitForResponse('**/courses/kestrel-ridge');
  await open(page, '/');
  await page.keyboard.press('6');
  await (await loaded).finished();
  await expect.poll(async () => (await graphics()).mostDrawCalls).toBeGreaterThan(0);
  await expect.poll(() => framesAsked(page)).toBe(0);
  monitor.sendHeartbeat(true, { DeviceID: '' });
  await expect(page.locator('.light')).toContainText('Ball ready');
  await save(page, 'course');
});

test.describe('with a goal', () => {
  const settings = { 'ground.nets': NET_PRESETS.Goal, 'ball.profile': 'football', 'ball.soft_shell': true };
  test.use({ settings });

  test('the picture of a net', async ({ page, request, monitor }) => {
    const stopClockAt = (ms: number) => page.evaluate((now) => void (performance.now = () => now), ms);
    await request.patch('/api/v1/bays/1', { data: { player: 'Alex' } });
    monitor.sendHeartbeat(true, { DeviceID: '' });
    await meterGraphics(page);
    await open(page, '/');
    await page.keyboard.press('3');
    await stopClockAt(1e6);
    const data = { speed_mps: 27, vla_deg: 13, hla_deg: 13, spin_rpm: 600, axis_deg: -75 };
    await request.post('/api/v1/bays/1/shots', { data, failOnStatusCode: true });
    await expect(page.locator('.map .ball')).toBeVisible();
    await expect.poll(() => framesAsked(page)).toBeGreaterThan(0);
    await stopClockAt(1e6 + 1140);
    await expect(page.locator('.hero .shape')).toHaveText('Goal!');
    await save(page, 'nets');
  });
});

test.describe('on a first run', () => {
  test.use({ saved: { 'setup.monitor': 'garmin-r10' } });

  test('the picture of the set-up', async ({ page, monitor }) => {
    // The test's own port is whichever was free, so the picture is given the usual one.
    await page.route('**/api/v1/server', async (route) => {
      const info = (await (await route.fetch()).json()) as ServerInfo;
      await route.fulfill({ json: { ...info, monitor: { ...info.monitor, ports: [921] } } });
    });
    await page.goto('/setup?step=connect');
    monitor.hit({ Speed: 148.2, VLA: 12, TotalSpin: 2640 }, { DeviceID: 'Garmin R10' });
    await expect(page.locator('.shot-figures')).toContainText('148.2 mph');
    await save(page, 'setup');
  });
});

test.describe('at a venue', () => {
  test.use({ settings: FOUR_BAYS, contextOptions: { reducedMotion: 'reduce' } });

  test('the pictures of a card, the history, the desk and the wall', async ({ page, request, server }) => {
    await call(request, 'PATCH', 'branding', { name: 'Heron Indoor Golf' });
    const { card, event } = await fillVenue(request, {
      names: ['Alex', 'Sam', 'Priya', 'Tom', 'Maria'],
      event: 'Thursday league',
      holes: [1, 2, 3, 4, 5, 6, 7, 8, 9],
    });
    const players = ['Ben', 'Chloe', 'Dev', 'Hannah'].map((name) => ({ name }));
    await playHoles(request, '4', { event, players }, 9, 42);
    await call(request, 'DELETE', 'bays/4/round');
    const monitors = FOUR_BAYS['bays.named'].map(({ id, device }) => {
      const monitor = new Monitor(server.monitorPort);
      monitor.sendHeartbeat(id !== '4', { DeviceID: device });
      return monitor;
    });

    await open(page, '/wall');
    await expect(page.getByRole('heading', { name: '4 of 4 in play' })).toBeVisible();
    await expect(region(page, 'Thursday league')).toContainText('Priya');
    await save(page, 'wall');
    await open(page, '/desk');
    await expect(button(page, 'Resume')).toBeVisible();
    await save(page, 'desk');
    await page.setViewportSize({ width: 1280, height: 880 });
    await page.goto(`/history?player=Alex&round=${card}`);
    await expect(page.getByRole('list', { name: 'Costliest strokes' })).toBeVisible();
    await page.getByRole('dialog').getByRole('heading').first().click();
    await save(page, 'scorecard');
    await page.goto('/history?player=Alex');
    await expect(region(page, 'Gapping')).toContainText('Driver');
    await region(page, 'Gapping').evaluate((card) => scrollBy(0, card.getBoundingClientRect().top - 12));
    await save(page, 'history');
    for (const monitor of monitors) monitor.close();
  });
});

test('the picture of the remote', async ({ page, request, monitor }) => {
  await playHoles(request, '1', { course: 'heron-marsh', players: [{ name: 'Alex' }, { name: 'Sam' }] }, 3);
  for (const speed_mps of [66, 64])
    await call(request, 'POST', 'bays/1/shots', { speed_mps, vla_deg: 12.5, hla_deg: 1, spin_rpm: 2700, axis_deg: -3 });
  monitor.sendHeartbeat(true, { DeviceID: '' });
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, '/remote');
  await expect(page.locator('.light')).toContainText('Ball ready');
  await expect(region(page, 'Round')).toContainText('Hole 4');
  await expect(page.locator('main')).toContainText(/Plays\s*\d/);
  await save(page, 'remote');
});

test('the picture of a drill', async ({ page, request, monitor }) => {
  const graphics = await meterGraphics(page);
  await call(request, 'PATCH', 'bays/1', { player: 'Alex' });
  await playDrill(request, '1', { kind: 'distance_test' });
  await playDrill(request, '1', { kind: 'distance_test' }, 7, 23);
  monitor.sendHeartbeat(true, { DeviceID: '' });
  await open(page, '/');
  await expect(region(page, 'Drill')).toContainText(/7 of 20.*Best/);
  await expect.poll(async () => (await graphics()).mostDrawCalls).toBeGreaterThan(0);
  await expect.poll(() => framesAsked(page)).toBe(0);
  await save(page, 'practice');
});

plainTest.describe('of the library', () => {
  plainTest.skip(!existsSync(LIBRARY_EXAMPLE), 'Build the example with: scripts/package wasm');
  plainTest.use({ viewport: { width: 1280, height: 720 } });

  plainTest('the picture of its example', async ({ page }) => {
    await page.goto(pathToFileURL(LIBRARY_EXAMPLE).href);
    await expect(page.getByRole('status')).toContainText(' m, ');
    // The ball is at rest by the next frame.
    await page.evaluate(() => {
      performance.now = () => 1e6;
      return new Promise(requestAnimationFrame);
    });
    await save(page, 'library');
  });
});
