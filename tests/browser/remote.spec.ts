import { expect } from '@playwright/test';
import { open, test, tile } from './support/fixtures';
import { bayNow, button, call, hit, region } from './support/play';
import { picker } from './support/players';
import { openTab } from './support/tools';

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

test('after the putter the bay goes back to its club and target, whichever screen chose them', async ({
  page,
  request,
}) => {
  await call(request, 'PATCH', 'bays/1', { club: 'I7', target_m: 140 });
  await open(page, '/remote');
  await call(request, 'PATCH', 'bays/1', { club: 'PT', target_m: 3 });
  await page.reload();
  await button(page, 'Putter').tap();
  await expect.poll(() => bayNow(request)).toMatchObject({ club: 'I7', target_m: 140 });

  // A browser that has only seen the putter goes by the last full shot, and does not aim that club at the cup.
  await hit(request);
  await call(request, 'PATCH', 'bays/1', { club: 'PT', target_m: 3 });
  await hit(request);
  await expect(button(page, 'Putter')).toHaveAttribute('aria-pressed', 'true');
  await page.addInitScript(() => localStorage.clear());
  await page.reload();
  // The browser may count another tap on this spot as the second of a double one, which the page ignores.
  await button(page, 'Putter').press('Enter');
  await expect.poll(() => bayNow(request)).toMatchObject({ club: 'I7', target_m: 182.88 });
});

test('a late answer does not undo what another screen has changed since', async ({ page, request }) => {
  await open(page, '/remote');
  await page.route(
    '**/bays/1',
    async (route) => {
      const response = await route.fetch();
      await call(request, 'PATCH', 'bays/1', { club: 'I7' });
      await expect(page.locator('.who')).toContainText('7 iron');
      await route.fulfill({ response });
    },
    { times: 1 },
  );
  const answered = page.waitForResponse((response) => response.request().method() === 'PATCH');
  await button(page, 'Putter').tap();
  await answered;
  // The next command waits for that answer, and builds on the club that the page then believes in.
  await button(page, 'Putter').press('Enter');
  await expect.poll(() => bayNow(request)).toMatchObject({ club: 'PT' });
});

test('quick taps add up, numbers can be typed, and a reload keeps the tab', async ({ page }) => {
  await open(page, '/remote');
  await openTab(page, 'Target');
  await page.getByRole('button', { name: 'Target: more' }).click({ clickCount: 3 });
  await expect(page.getByRole('group', { name: 'Target' })).toContainText('215 yd');
  await openTab(page, 'Conditions');
  await page.getByRole('button', { name: 'Altitude: more' }).tap();
  await expect(page.getByRole('group', { name: 'Altitude' })).toContainText('500 ft');
  await page.reload();
  await button(page, 'Altitude 500 ft: type a number').tap();
  await page.keyboard.type('5,280\n');
  await expect(page.getByRole('group', { name: 'Altitude' })).toContainText('5280 ft');
  await openTab(page, 'Player');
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

  test("a link's token gives control, leaves the address bar, and is not replaced by a worse one", async ({
    page,
    request,
    server,
  }) => {
    await open(page, `/remote?bay=1#token=${server.token}`);
    await expect(page).toHaveURL('/remote?bay=1');
    const { token: bayToken } = (await (
      await request.get('/api/v1/bays/1/remote', { headers: { Authorization: `Bearer ${server.token}` } })
    ).json()) as { token: string };
    for (const worse of ['mistyped', bayToken]) {
      await page.goto(`/doctor#token=${worse}`);
      await expect(region(page, 'Verdict')).toBeVisible();
      await open(page, '/remote?bay=1');
    }
    await page.getByRole('button', { name: '7 iron' }).tap();
    await expect(page.locator('.who')).toContainText('7 iron');

    await page.goto(`/doctor#token=${bayToken}`);
    await button(page, 'Use the link instead').tap();
    await expect(page.getByText('enter the server’s token')).toBeVisible();
  });

  test("the doctor asks a bay for the server's token, and a mistyped one changes nothing", async ({
    page,
    request,
    server,
  }) => {
    const headers = { Authorization: `Bearer ${server.token}` };
    const { token } = (await (await request.get('/api/v1/bays/1/remote', { headers })).json()) as { token: string };
    await page.goto(`/doctor#token=${token}`);
    await expect(page.getByText('enter the server’s token')).toBeVisible();
    await page.getByLabel('Token').fill('mistyped');
    await page.keyboard.press('Enter');
    await expect(page.getByText('does not know this token')).toBeVisible();
    await open(page, '/remote');
    await expect(button(page, 'Play')).toBeEnabled();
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
