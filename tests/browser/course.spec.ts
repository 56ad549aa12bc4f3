import { expect } from '@playwright/test';
import type { Bay } from '../../web/src/model/wire';
import { open, test } from './support/fixtures';
import { framesAsked, meterGraphics } from './support/graphics';

const BAY = '/api/v1/bays/1';

test.use({ viewport: { width: 640, height: 360 } });

test('a course draws in few calls, takes its aim from a click, and leaves nothing behind', async ({
  page,
  request,
  monitor,
}) => {
  const graphics = await meterGraphics(page);
  const bay = async () => (await (await request.get(BAY)).json()) as Bay;
  const held = async () => (await graphics()).liveObjects;
  /** Waits for `change` to be drawn, and for the page to ask for no more frames. */
  async function drawn(change: () => Promise<unknown>) {
    const before = await held();
    await change();
    await expect.poll(held).not.toBe(before);
    await expect.poll(() => framesAsked(page)).toBe(0);
  }

  monitor.sendHeartbeat(true);
  await open(page, '/');
  await expect.poll(held).toBeGreaterThan(0);
  await expect.poll(() => framesAsked(page)).toBe(0);
  const onRange = await held();

  await drawn(async () => {
    await request.post(`${BAY}/round`, { data: { course: 'heron-marsh' }, failOnStatusCode: true });
    await expect(page.getByRole('img', { name: 'Heron Marsh', exact: true })).toBeVisible();
  });
  const { mostDrawCalls } = await graphics();
  console.log({ mostDrawCalls });
  expect(mostDrawCalls).toBeLessThan(30);

  const { aim_deg } = await bay();
  await page.mouse.click(350, 200);
  await expect.poll(async () => (await bay()).aim_deg).toBeGreaterThan(aim_deg + 1);
  expect((await bay()).aim_deg).toBeLessThan(aim_deg + 30);

  await drawn(() => request.delete(`${BAY}/round`));
  await expect.poll(held).toBeLessThanOrEqual(onRange);
});
