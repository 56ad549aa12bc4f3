import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import type { RemoteLink } from '../../web/src/model/wire';
import { forgiveFailedRequests, open, test, tile } from './support/fixtures';
import { CHIP } from './support/monitor';
import { hasOwnAddress, listen, NO_OWN_ADDRESS } from './support/network';
import { bayNow, button, startRound } from './support/play';
import { picker } from './support/players';
import { enter, field, group, PHONE, PROXIED, settingsNow, toggle, unit } from './support/settings';
import { openTab } from './support/tools';

test.use({ saved: {}, viewport: { width: 1280, height: 720 } });

const light = (page: Page) => page.getByRole('status', { name: 'Monitor light' });
const title = (page: Page) => page.locator('.step h2');
const choose = (page: Page, monitor: string) => button(group(page, 'Monitor'), new RegExp(`^${monitor}`)).click();

test('an empty data folder leads to a played shot and a connected phone, and the choices hold after a restart', async ({
  page,
  browser,
  request,
  server,
  monitor,
}) => {
  await page.goto('/');
  await expect(page).toHaveURL('/setup');
  await choose(page, 'Garmin R10');
  await button(page, 'gsp-r10-adapter').click();
  const link = page.getByRole('link', { name: 'Get gsp-r10-adapter' });
  await expect(link).toHaveAttribute('href', 'https://github.com/mholow/gsp-r10-adapter');
  await expect(link).toHaveAttribute('rel', 'noreferrer');
  await expect(link).toHaveAttribute('target', '_blank');
  await expect(group(page, 'Address')).toContainText('127.0.0.1');
  await expect(group(page, 'Port')).toContainText(String(server.monitorPort));
  await expect(light(page)).toContainText('Nothing yet');
  monitor.sendHeartbeat(true);
  await expect(light(page)).toContainText('Connected');
  monitor.hit(CHIP);
  await expect(light(page)).toContainText(/Shot received.*30\.0 mph.*Driver/);
  await button(page, 'Next').click();

  await picker(page, 'Player').fill('Ann');
  await button(page, 'Left').click();
  await unit(page, 'Distance', 'm').click();
  await unit(page, 'Speed', 'km/h').click();
  await unit(page, 'Height', 'm').click();
  await field(page, 'Altitude (m)').fill('1600');
  await button(page, 'Next').click();

  await expect(toggle(page, 'Back up every day')).toBeChecked();
  const answered = page.waitForResponse('**/bays/1/remote');
  await toggle(page, 'Let other devices in').click();
  const { url } = (await (await answered).json()) as RemoteLink;
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expect(page.locator('.page-address')).toHaveText(new URL(url).origin);
  await button(page, 'Finish').click();
  await expect(page).toHaveURL('/');
  await expect(tile(page, 'ball_speed')).toHaveText('48.3 km/h');

  await page.goto('about:blank');
  await server.stop();
  await server.start();
  await open(page, '/');
  await expect(page.locator('.who')).toContainText('Ann');
  await expect(page.locator('.projector')).toHaveAttribute('data-hand', 'LH');
  await expect(page.locator('.weather')).toContainText('1600 m');
  expect(await settingsNow(request)).toMatchObject({
    bind: { value: ['0.0.0.0', '::'], source: 'saved' },
    'backups.daily': { value: true },
    'setup.monitor': { value: 'garmin-r10' },
    'setup.done': { value: true },
  });
  await page.goto('about:blank');

  // The phone comes last so that a machine with no network still runs all of the above.
  test.skip(!hasOwnAddress, NO_OWN_ADDRESS);
  expect(new URL(url).hostname).not.toBe('127.0.0.1');
  const phone = await browser.newPage(PHONE);
  await open(phone, url);
  await button(phone, '7i: 7 iron').tap();
  await expect.poll(async () => (await bayNow(request)).club).toBe('I7');
  await openTab(phone, 'Target');
  await expect(group(phone, 'Distance (m)')).toBeVisible();
  await phone.close();
});

test('the keyboard alone goes through, and reload and Back keep the step', async ({ page, request }) => {
  async function press(name: string | RegExp, role: 'button' | 'switch' = 'button') {
    const target = page.getByRole(role, { name, exact: true });
    await expect(target).toBeVisible();
    for (let tabs = 0; tabs < 30 && !(await target.evaluate((element) => element.matches(':focus'))); tabs++)
      await page.keyboard.press('Tab');
    await expect(target).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await page.goto('/setup?step=connect');
  await press(/^None yet/);
  await expect(title(page)).toHaveText('Play without a monitor');
  await expect(title(page)).toBeFocused();
  await press('Next');
  await expect(page).toHaveURL('/setup?step=player');
  await page.reload();
  await expect(title(page)).toHaveText('Who is playing?');
  await page.goBack();
  await expect(title(page)).toHaveText('Play without a monitor');
  await press('Next');
  await expect(title(page)).toHaveText('Who is playing?');
  await press('Next');
  await press('Back up every day', 'switch');
  await expect(toggle(page, 'Back up every day')).not.toBeChecked();
  await press('Finish');
  await expect(page).toHaveURL('/');
  expect(await settingsNow(request)).toMatchObject({ 'backups.daily': { value: false }, bind: { source: 'default' } });
});

test('only a projector with control is led to the set-up, and not once it is skipped', async ({
  page,
  browser,
  server,
}) => {
  const watcher = await browser.newPage({ extraHTTPHeaders: PROXIED });
  await open(watcher, server.url);
  await expect(watcher).toHaveURL(server.url);
  await watcher.goto(`${server.url}/setup`);
  await expect(watcher.getByText('need control of every bay')).toBeVisible();
  await watcher.close();
  await open(page, '/remote');
  await expect(page).toHaveURL('/remote');

  await page.goto('/');
  await button(page, 'Skip the set-up').click();
  await expect(page.locator('.welcome')).toBeVisible();
  await page.reload();
  await page.getByRole('link', { name: 'Steps for your monitor' }).click();
  await expect(button(page, 'Close the set-up')).toBeVisible();
});

test('a server that cannot save does not keep the user in the set-up', async ({ page, server, faults }) => {
  mkdirSync(join(server.dataDir, 'saved-settings.json.part', 'in the way'), { recursive: true });
  await page.goto('/setup');
  await button(page, 'Skip the set-up').click();
  await expect(page.locator('.leave')).toContainText('nothing was changed');
  await button(page, 'Leave anyway').click();
  await expect(page.locator('.welcome')).toBeVisible();
  forgiveFailedRequests(faults);
});

test('the light is not fooled by a test shot, and says why a shot was refused', async ({ page, request, monitor }) => {
  await request.post('/api/v1/bays/1/shots', {
    data: { speed_mps: 20, vla_deg: 20, spin_rpm: 3000 },
    failOnStatusCode: true,
  });
  await page.goto('/setup');
  await choose(page, 'Square');
  monitor.hit({ ...CHIP, Speed: 900 }, { DeviceID: '<b>Box</b>' });
  await expect(light(page)).toContainText(/Connected.*not played.*speed/i);
  await expect(button(page, 'Skip')).toBeVisible();
  monitor.hit(CHIP, { DeviceID: '<b>Box</b>' });
  await expect(light(page)).toContainText('Shot received<b>Box</b>');
  await expect(light(page)).not.toContainText('not played');
});

test('a connector on a Pi gets its address in one tap, and it can be copied', async ({ page, context }) => {
  test.skip(!hasOwnAddress, NO_OWN_ADDRESS);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/setup');
  await choose(page, 'PiTrac');
  await expect(group(page, 'Address')).toContainText('Let other devices in first');
  await button(page, 'Let other devices in').click();
  const address = group(page, 'Address').locator('.value');
  await expect(address).toHaveText(/^(?!127\.)[\d.]+$/);
  await button(group(page, 'Address'), 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await address.textContent());
});

test('a Nova is dialled at the address that is typed', async ({ page }) => {
  const { listener, port } = await listen();
  const called = once(listener, 'connection');
  await page.goto('/setup');
  await choose(page, 'OpenLaunch Nova');
  await field(page, 'The monitor’s address').fill(`127.0.0.1:${port}`);
  await button(page, 'Connect').click();
  const [socket] = (await called) as [Socket];
  socket.on('error', () => undefined).write(JSON.stringify({ BallData: CHIP }));
  await expect(light(page)).toContainText(/Shot received.*30\.0 mph/);
  socket.unref();
});

test('during a round, name and hand are locked and units are not', async ({ page, request }) => {
  await startRound(request, ['Ann']);
  await page.addInitScript(() => localStorage.setItem('loftwire.units', '{"height": "m"}'));
  await page.goto('/setup?step=player');
  await expect(picker(page, 'Player')).toBeDisabled();
  await expect(button(page, 'Left')).toBeDisabled();
  await expect(page.locator('.lock-reason').first()).toContainText(/round/i);
  await expect(field(page, 'Altitude (m)')).toBeVisible();
  await unit(page, 'Height', 'ft').click();
  await enter(field(page, 'Altitude (ft)'), '1000');
  await expect.poll(async () => (await settingsNow(request))['air.altitude_m'].value).toBeCloseTo(304.8);
});

test.describe('with ports that the page may change', () => {
  test.use({ saved: { 'monitor.ports': [0] } });

  for (const [monitor, connector, port] of [
    ['Another monitor', 'Infinite Tees', 999],
    ['Garmin R10', 'gspro-garmin-connect-v2', 921],
  ] as const)
    test(`${connector} asks for port ${port} beside the open ones`, async ({ page, server, faults }) => {
      await page.goto('/setup');
      await choose(page, monitor);
      await button(page, connector).click();
      await expect(group(page, 'Port')).toContainText(`${port} is not open`);
      // The port is not the test's own, so the request is answered here and never reaches the server.
      await page.route('**/api/v1/settings', (route) =>
        route.fulfill({ status: 409, json: { error: 'GSPro has it' } }),
      );
      const asked = page.waitForRequest((request) => request.method() === 'PATCH');
      await button(page, `Open port ${port}`).click();
      expect((await asked).postDataJSON()).toEqual({ 'monitor.ports': [server.monitorPort, port] });
      await expect(page.getByText('Not changed: GSPro has it')).toBeVisible();
      forgiveFailedRequests(faults);
    });
});
