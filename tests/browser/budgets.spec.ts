import { statSync } from 'node:fs';
import { expect } from '@playwright/test';
import { open, test, tile } from './support/fixtures';
import { framesAsked, meterGraphics } from './support/graphics';
import { liveDataBytes } from './support/heap';
import { CHIP } from './support/monitor';
import { call } from './support/play';
import { choosePreference, plant, treesDrawn } from './support/scenery';
import { WEB_DIR } from './support/server';

test.use({ settings: { 'monitor.max_shots_per_second': 0, 'monitor.reply_gap_ms': 0 } });

test('the page is under 600 KB compressed', async ({ request }) => {
  async function compressedSize(name: string): Promise<number> {
    // The server compresses only the copy that it embeds.
    if (WEB_DIR) return statSync(`${WEB_DIR}/${name}.gz`).size;
    const response = await request.get(name === 'index.html' ? '/' : name, { headers: { 'Accept-Encoding': 'gzip' } });
    expect(response.ok()).toBe(true);
    return Number(response.headers()['content-length']);
  }
  const sizes = await Promise.all(['index.html', 'app.js', 'app.css', 'icon.svg'].map(compressedSize));
  const bytes = sizes.reduce((sum, size) => sum + size);
  console.log(`Page: ${bytes} bytes`);
  expect(bytes).toBeLessThan(600_000);
});

test('500 shots leave memory flat, under 100 draw calls, and then nothing runs', async ({ page, context, monitor }) => {
  const graphics = await meterGraphics(page);
  const devtools = await context.newCDPSession(page);
  await open(page, '/');

  let speed = 20;
  /** Plays in volleys, so that frames are drawn between them, and measures once the last ball has landed. */
  async function measureAfter(volleys: number) {
    for (let volley = 0; volley < volleys; volley++) {
      speed += 0.5;
      for (let shot = 24; shot >= 0; shot--) monitor.hit({ ...CHIP, Speed: speed + 5 * shot });
      await expect(tile(page, 'ball_speed')).toHaveText(`${speed.toFixed(1)} mph`);
    }
    await expect(page.locator('.hero')).toHaveAttribute('data-locked', 'true');
    const bytes = await liveDataBytes(devtools);
    const { nodes } = await devtools.send('Memory.getDOMCounters');
    return { bytes, nodes, ...(await graphics()) };
  }

  const warm = await measureAfter(4);
  const after = await measureAfter(20);
  console.log({ warm, after });
  expect(after.bytes - warm.bytes).toBeLessThan(100_000);
  expect(after.nodes - warm.nodes).toBeLessThan(50);
  expect(after.liveObjects).toBeLessThanOrEqual(warm.liveObjects);
  expect(after.mostDrawCalls).toBeGreaterThan(0);
  expect(after.mostDrawCalls).toBeLessThan(100);

  await expect.poll(() => framesAsked(page)).toBe(0);
});

test('a course with 40,000 trees of every kind draws in under 150 calls', async ({ page, request }) => {
  const graphics = await meterGraphics(page);
  const drawn = await treesDrawn(page);
  await plant(page, 'heron-marsh', 40_000);
  await choosePreference(page, 'quality', 'high');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 320, height: 180 });
  await call(request, 'POST', 'bays/1/round', { course: 'heron-marsh' });
  await page.goto('/');
  await expect.poll(async () => (await drawn()).length).toBe(40_000);
  const { mostDrawCalls } = await graphics();
  console.log({ mostDrawCalls });
  expect(mostDrawCalls).toBeLessThan(150);
});

test('without WebGL the projector shows the tiles', async ({ page, monitor }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await open(page, '/');
  await expect(page.getByRole('alert')).toContainText('no WebGL');
  monitor.hit(CHIP);
  await expect(tile(page.locator('.board'), 'ball_speed')).toHaveText('30.0 mph');
});

test('the overlay has no background', async ({ page, monitor }) => {
  monitor.hit(CHIP);
  await page.goto('/overlay');
  await expect(tile(page, 'ball_speed')).toHaveText('30.0 mph');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
});
