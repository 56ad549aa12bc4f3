// Run by scripts/screenshot.
import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { NET_PRESETS } from '../../web/src/model/nets';
import type { ServerInfo } from '../../web/src/model/wire';
import { open, test, tile, yards } from './support/fixtures';
import { framesAsked, meterGraphics } from './support/graphics';
import { choosePreference } from './support/scenery';

async function save(page: Page, name: string, mostBytes = 300_000): Promise<void> {
  const path = fileURLToPath(new URL(`../../docs/images/${name}.jpg`, import.meta.url));
  await page.screenshot({ path, quality: 75, animations: 'disabled' });
  expect(statSync(path).size).toBeLessThan(mostBytes);
}

test.use({ viewport: { width: 1920, height: 1080 }, settings: { 'wind.speed_mps': 2.7, 'wind.from_deg': 135 } });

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
  test.use({ viewport: { width: 1280, height: 720 }, settings });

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
    await save(page, 'nets', 150_000);
  });
});

test.describe('on a first run', () => {
  test.use({ viewport: { width: 1280, height: 720 }, saved: { 'setup.monitor': 'garmin-r10' } });

  test('the picture of the set-up', async ({ page, monitor }) => {
    // The test's own port is whichever was free, so the picture is given the usual one.
    await page.route('**/api/v1/server', async (route) => {
      const info = (await (await route.fetch()).json()) as ServerInfo;
      await route.fulfill({ json: { ...info, monitor: { ...info.monitor, ports: [921] } } });
    });
    await page.goto('/setup?step=connect');
    monitor.hit({ Speed: 148.2, VLA: 12, TotalSpin: 2640 }, { DeviceID: 'Garmin R10' });
    await expect(page.locator('.shot-figures')).toContainText('148.2 mph');
    await save(page, 'setup', 150_000);
  });
});
