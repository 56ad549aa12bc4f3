import { expect } from '@playwright/test';
import { open, test, tile, yards } from './support/fixtures';
import { chooseFromMore } from './support/tools';

test('the swing meter takes three presses, and a late strike goes right', async ({ page, request, server }) => {
  await request.patch('/api/v1/bays/1', { data: { club: 'I7', target_m: 120 } });
  await page.clock.install();
  await open(page, '/tiles');
  await page.getByRole('button', { name: 'Swing meter' }).click();
  const meter = page.getByRole('region', { name: 'Swing meter' });
  await expect(meter.getByRole('button', { name: 'Swing' })).toBeEnabled();

  await page.clock.pauseAt(Date.now() + 60_000);
  await meter.getByRole('button', { name: 'Swing' }).click();
  await page.clock.runFor(700);
  await page.keyboard.press('Space');
  await expect(meter).toContainText('50%');
  await page.clock.runFor(800);
  await page.keyboard.press('Space');
  await page.clock.resume();

  const shot = await server.lastShot();
  const { clubs } = (await (await request.get('/api/v1/bays/1/clubs')).json()) as {
    clubs: { club: string; total_m: number }[];
  };
  expect(shot.total_m / (clubs.find(({ club }) => club === 'I7')?.total_m ?? 0)).toBeCloseTo(0.5, 1);
  expect(shot.offline_m).toBeGreaterThan(1);
  await expect(tile(page, 'total')).toHaveText(yards(shot.total_m));
});

test('the meter outlasts a reload, and without timing one press plays to the target', async ({
  page,
  request,
  server,
}) => {
  await request.patch('/api/v1/bays/1', { data: { club: 'PW', target_m: 30 } });
  await open(page, '/remote');
  await chooseFromMore(page, 'Swing meter');
  await page.reload();
  await page.getByRole('switch', { name: 'Timing' }).click();
  await expect(page.getByRole('slider', { name: 'Power' })).toHaveAttribute('aria-valuetext', /33 yd$/);
  await page.getByRole('button', { name: 'Hit' }).press('Enter');
  expect((await server.lastShot()).total_m).toBeCloseTo(30, -0.3);
});
