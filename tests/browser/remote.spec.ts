import { expect } from '@playwright/test';
import { open, test, tile } from './support/fixtures';
import { picker } from './support/players';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

test('the putter on the phone reaches the monitor as a 201, and putts are in feet', async ({
  page,
  server,
  monitor,
}) => {
  monitor.sendHeartbeat(true);
  await open(page, '/remote');
  await page.getByRole('button', { name: 'Putter' }).tap();
  await expect.poll(() => monitor.heard).toMatch(/"Code":201[^}]*"Club":"PT"/);
  monitor.hit({ Speed: 3, VLA: 1, TotalSpin: 0 });
  await expect(tile(page, 'total')).toHaveText(`${((await server.lastShot()).total_m / 0.3048).toFixed(1)} ft`);
});

test('quick taps add up, and the weather and the player change', async ({ page }) => {
  await open(page, '/remote');
  await page.getByRole('button', { name: 'Target: more' }).click({ clickCount: 3 });
  await expect(page.getByRole('group', { name: 'Target' })).toContainText('215 yd');
  await page.getByRole('button', { name: 'Altitude: more' }).tap();
  await expect(page.getByRole('group', { name: 'Altitude' })).toContainText('500 ft');
  await picker(page, 'Player').fill('<i>Sam</i>');
  await page.keyboard.press('Enter');
  await expect(page.locator('.who')).toContainText('<i>Sam</i>');
});

test.describe('through a proxy', () => {
  test.use({
    extraHTTPHeaders: { 'X-Forwarded-For': '192.168.1.50' },
    settings: { public_url: 'http://127.0.0.1:8921' },
  });

  test('a watcher is told where the token is, and sees no QR code', async ({ page, server }) => {
    await open(page, '/tiles');
    await expect(page.getByText('printed where the server started')).toBeVisible();
    await expect(page.locator('.qr')).toHaveCount(0);
    await page.getByLabel('Token').fill('wrong');
    await page.keyboard.press('Enter');
    await expect(page.getByText('does not know this token')).toBeVisible();
    await page.getByLabel('Token').fill(server.token);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  });

  test("a link's token gives control, leaves the address bar, and is kept", async ({ page, server }) => {
    await open(page, `/remote?bay=1#token=${server.token}`);
    await expect(page).toHaveURL('/remote?bay=1');
    await page.reload();
    await page.getByRole('button', { name: '7 iron' }).tap();
    await expect(page.locator('.who')).toContainText('7 iron');
  });

  test.describe('where watching needs the token', () => {
    test.use({ settings: { 'access.watching_needs_token': true } });

    test('nothing shows until it is given', async ({ page, server }) => {
      await page.goto('/tiles');
      await expect(page.getByText('Watching needs the token')).toBeVisible();
      await page.getByLabel('Token').fill(server.token);
      await page.keyboard.press('Enter');
      await expect(page.locator('.light')).toHaveText('No monitor');
    });
  });
});
