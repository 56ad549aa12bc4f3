import { expect } from '@playwright/test';
import type { Bay } from '../../web/src/model/wire';
import { open, test, tile, yards } from './support/fixtures';
import { framesAsked, meterGraphics } from './support/graphics';
import { openTab } from './support/tools';

test('a football with a soft shell scores, billows the net, and then nothing runs', async ({ page, request }) => {
  const graphics = await meterGraphics(page);
  await open(page, '/');
  await page.keyboard.press('b');
  for (const [group, name] of Object.entries({ Net: 'Goal', Ball: 'Football', Shell: 'Soft' })) {
    const button = page.getByRole('group', { name: group, exact: true }).getByRole('button', { name, exact: true });
    await button.click();
    await expect(button).toHaveAttribute('aria-pressed', 'true');
  }
  await page.getByRole('button', { name: 'Close' }).click();
  await expect.poll(() => framesAsked(page)).toBe(0);
  const before = await graphics();

  const data = { speed_mps: 24, vla_deg: 10, hla_deg: 0, spin_rpm: 300, axis_deg: 0 };
  await request.post('/api/v1/bays/1/shots', { data, failOnStatusCode: true });
  await expect(page.locator('.hero .shape')).toHaveText('Goal!');
  await expect(page.locator('.map .nets polygon')).toHaveCount(4);
  await expect(page.locator('.squash figcaption')).toContainText(/\d+× slower/);
  const corners = await page
    .locator('.shell polygon')
    .evaluateAll((faces: SVGPolygonElement[]) => faces.map(({ points }) => points.length));
  expect([5, 6].map((sides) => corners.filter((count) => count === sides).length)).toEqual([12, 20]);

  await expect.poll(() => framesAsked(page)).toBe(0);
  const after = await graphics();
  expect(after.reshapes).toBeGreaterThan(before.reshapes);
  expect(after.mostDrawCalls).toBeLessThan(100);
});

test.describe('with a net in the settings', () => {
  const nets = [{ shape: 'target', from: [10, -2], to: [10, 2], height_m: 4 }];
  test.use({ viewport: { width: 390, height: 844 }, settings: { 'ground.nets': nets } });

  test('the remote tells what the net stopped, and can take it down and put it back', async ({
    page,
    request,
    server,
    monitor,
  }) => {
    const panels = async () => ((await (await request.get('/api/v1/bays/1')).json()) as Bay).panels;
    await open(page, '/remote');
    // It is 10 tan 11° = 1.94 m up when it gets there, and 10 tan 5° = 0.87 m, or 2.9 ft, to the right.
    monitor.hit({ Speed: 150, VLA: 11, HLA: 5, TotalSpin: 2500, SpinAxis: 0 });
    const { carry_m, free_carry_m } = await server.lastShot();
    await expect(tile(page, 'carry')).toHaveText(yards(carry_m));
    await expect(page.locator('.netted')).toHaveText([
      '2.9 ft from the middle',
      `Netted: would carry ${yards(free_carry_m)}`,
    ]);

    await openTab(page, 'Conditions');
    await page.getByRole('button', { name: 'None' }).click();
    await expect.poll(panels).toEqual([]);
    await page.reload();
    await page.getByRole('button', { name: 'Custom' }).click();
    await expect.poll(panels).toMatchObject([{ shape: 'target' }]);
  });
});
