// Run by scripts/screenshot.
import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { open, test, tile, yards } from './support/fixtures';

const FILE = fileURLToPath(new URL('../../docs/images/range.jpg', import.meta.url));

test.use({ viewport: { width: 1920, height: 1080 }, settings: { 'wind.speed_mps': 2.7, 'wind.from_deg': 135 } });

test("the README's picture", async ({ page, request, server, monitor }) => {
  await request.patch('/api/v1/bays/1', { data: { player: 'Alex', club: 'DR', target_m: 250 * 0.9144 } });
  await open(page, '/');
  for (const [Speed, VLA, HLA, SpinAxis] of [
    [148, 12, -3, 9],
    [151, 11, -1, -7],
    [155, 13.4, 4.6, -11.5],
  ] as const) {
    monitor.hit({ Speed, VLA, HLA, SpinAxis, TotalSpin: 2640 }, { DeviceID: '' });
    await expect(tile(page, 'ball_speed')).toHaveText(`${Speed}.0 mph`);
  }
  monitor.report(true, { DeviceID: '' });
  await expect(page.locator('.hero')).toHaveAttribute('data-locked', 'true');
  await expect(tile(page, 'total')).toHaveText(yards((await server.lastShot()).total_m));
  await page.screenshot({ path: FILE, quality: 82, animations: 'disabled' });
  expect(statSync(FILE).size).toBeLessThan(300_000);
});
