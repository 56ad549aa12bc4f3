import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { parseAddresses, parseAltitude, parsePorts } from '../../web/src/model/settings';
import type { RemoteLink } from '../../web/src/model/wire';
import { forgiveFailedRequests, open, test, tile } from './support/fixtures';
import { CHIP, Monitor } from './support/monitor';
import { freePort, hasOwnAddress, listen, NO_OWN_ADDRESS } from './support/network';
import { button, call } from './support/play';
import { around, enter, field, group, PHONE, PROXIED, settingsNow, toggle, unit } from './support/settings';

test.use({ viewport: { width: 1280, height: 720 } });

test('typed ports, addresses and altitudes are read as people write them', () => {
  expect(parsePorts('921, 999 921')).toEqual([921, 999]);
  expect(parsePorts('')).toBeNull();
  for (const wrong of ['0', '65536', '9.5', 'GSPro']) expect(() => parsePorts(wrong)).toThrow(wrong);
  expect(parseAddresses('nova, nova:1 [::1]', 2921)).toEqual(['nova:2921', 'nova:1', '[::1]:2921']);
  expect(['1.600', '1 600 m', '12,5', '−20'].map((text) => parseAltitude(text, 'm'))).toEqual([1600, 1600, 12.5, -20]);
  expect(parseAltitude('5,280 ft', 'ft')).toBeCloseTo(1609.344);
  for (const wrong of ['high', '20000', '1600 m']) expect(() => parseAltitude(wrong, 'ft')).toThrow('19685 ft');
});

test('default units, altitude and the QR code reach an open display, which can keep units of its own', async ({
  page,
  browser,
  server,
  monitor,
}) => {
  const display = await browser.newPage();
  await open(display, `${server.url}/tiles`);
  await open(page, '/tiles');
  await page.keyboard.press('s');
  await page.getByRole('link', { name: 'Loftwire’s settings' }).click();

  await toggle(page, 'Let other devices in').click();
  await expect(display.getByRole('img', { name: 'QR code' })).toBeVisible();
  await toggle(page, 'Let other devices in').click();
  await expect(display.getByText('Only this computer can connect')).toBeVisible();

  await enter(field(page, 'Altitude (ft)'), '5,280');
  await expect(display.locator('.weather')).toContainText('5280 ft');
  await unit(page, 'Height', 'm').click();
  await expect(field(page, 'Altitude (m)')).toHaveValue('1609');
  await expect(display.locator('.weather')).toContainText('1609 m');

  monitor.hit(CHIP);
  await display.keyboard.press('s');
  await unit(display, 'Speed', 'm/s').click();
  await unit(page, 'Speed', 'km/h').click();
  await unit(page, 'Temperature', '°F').click();
  await expect(display.locator('.weather')).toContainText('°F');
  await expect(tile(display, 'ball_speed')).toHaveText('13.4 m/s');
  await button(display, 'Use the default units').click();
  await expect(tile(display, 'ball_speed')).toHaveText('48.3 km/h');
  await display.close();
});

test('an overridden setting is disabled, and says by what', async ({ page, server }) => {
  const file = join(server.dataDir, 'venue.json');
  writeFileSync(file, '{"backups.keep": 30}');
  await server.stop();
  await server.start('--config', file, '--set', 'backups.daily=false', '--set', 'display.speed=m/s');
  await page.goto('/settings');
  await expect(field(page, 'Daily backups to keep')).toHaveValue('30');
  for (const [control, overrider] of [
    [field(page, 'Daily backups to keep'), 'the config file'],
    [field(page, 'Ports'), 'the environment'],
    [toggle(page, 'Back up every day'), 'a flag'],
    [unit(page, 'Speed', 'mph'), 'a flag'],
  ] as const) {
    await expect(control).toBeDisabled();
    await expect(around(control)).toContainText(`Set by ${overrider}`);
  }
  await expect(unit(page, 'Distance', 'm')).toBeEnabled();
});

test.describe('with ports that the page may change', () => {
  test.use({ saved: { 'setup.done': true, 'monitor.ports': [0] } });

  test('a port in use is refused and changes nothing, and a free one takes shots', async ({ page, server, faults }) => {
    const ports = field(page, 'Ports');
    const [taken, free] = [await listen(), await freePort()];
    await page.goto('/settings');
    await enter(ports, String(free));
    await expect(around(ports)).toContainText(`port ${free}.`);

    await enter(ports, String(taken.port));
    await expect(around(ports).getByRole('alert')).toContainText(`port ${taken.port}`);
    await expect(ports).toHaveValue(String(free));
    await enter(ports, 'nine');
    await expect(around(ports).getByRole('alert')).toContainText('a number from 1 to 65535');
    await expect(ports).toHaveValue(String(free));

    const monitor = new Monitor(free);
    monitor.hit(CHIP);
    expect((await server.lastShot()).launch.vla_deg).toBe(CHIP.VLA);
    monitor.close();
    taken.listener.close();
    forgiveFailedRequests(faults);
  });

  test('when every port is taken the page says so, and can try again', async ({ page, request, server, faults }) => {
    const port = await freePort();
    await call(request, 'PATCH', 'settings', { 'monitor.ports': [port], 'setup.monitor': 'square' });
    await server.stop();
    const { listener } = await listen(port);
    await server.start();
    await open(page, '/tiles');
    await expect(page.locator('.welcome')).toContainText('No monitor can connect');
    await page.getByRole('link', { name: 'in Settings' }).click();
    await expect(page.locator('.callout')).toContainText(new RegExp(`No port is open.*port ${port}`));

    await page.goto('/setup?step=connect');
    await button(page, 'Try again').click();
    await expect(page.getByText('Not changed:')).toBeVisible();
    await once(listener.close(), 'close');
    await button(page, 'Try again').click();
    await expect(group(page, 'Port')).toContainText(String(port));
    await expect(page.getByText('No port is open')).toBeHidden();
    forgiveFailedRequests(faults);
  });
});

test('the relay is set and cleared, and one to Loftwire itself is refused', async ({
  page,
  request,
  server,
  faults,
}) => {
  const relay = field(page, 'Simulator to relay to');
  const { listener, port } = await listen();
  const forward = async () => (await settingsNow(request))['monitor.forward'].value;
  await page.goto('/settings');
  await enter(relay, `127.0.0.1:${server.monitorPort}`);
  await expect(around(relay).getByRole('alert')).toContainText('this Loftwire itself');
  await expect(relay).toHaveValue('');
  await enter(relay, `127.0.0.1:${port}`);
  await expect.poll(forward).toBe(`127.0.0.1:${port}`);
  await expect(around(relay)).toContainText('Saved');
  await enter(relay, '');
  await expect.poll(forward).toBeFalsy();
  listener.close();
  forgiveFailedRequests(faults);
});

test("a bay's token is told what it lacks, and the server's cannot set where to dial", async ({
  browser,
  request,
  server,
}) => {
  const { token } = await call<RemoteLink>(request, 'GET', 'bays/1/remote');
  const phone = await browser.newPage({ ...PHONE, extraHTTPHeaders: PROXIED });
  await phone.goto(`${server.url}/settings#token=${token}`);
  await expect(phone.getByText('controls only one bay')).toBeVisible();
  await enter(phone.getByLabel('Token'), server.token);
  await expect(field(phone, 'Altitude (ft)')).toBeEnabled();
  for (const name of ['Monitor to dial', 'Simulator to relay to']) {
    await expect(field(phone, name)).toBeDisabled();
    await expect(around(field(phone, name))).toContainText('only on the computer that runs Loftwire');
  }
  await phone.close();
});

test('another device is asked before it shuts itself out, and comes back when let in', async ({
  browser,
  request,
  server,
}) => {
  test.skip(!hasOwnAddress, NO_OWN_ADDRESS);
  await call(request, 'PATCH', 'settings', { bind: ['0.0.0.0', '::'] });
  const { url } = await call<RemoteLink>(request, 'GET', 'bays/1/remote');
  const phone = await browser.newPage(PHONE);
  const letIn = toggle(phone, 'Let other devices in');
  await phone.goto(`${new URL(url).origin}/settings#token=${server.token}`);
  await letIn.click();
  await button(phone, 'Cancel').click();
  await expect(letIn).toBeChecked();
  expect((await settingsNow(request)).bind.value).toContain('0.0.0.0');

  await letIn.click();
  await button(phone, 'Shut them out').click();
  await expect(phone.getByText('Other devices are shut out')).toBeVisible();
  expect((await settingsNow(request)).bind.value).toEqual(['127.0.0.1', '::1']);
  await call(request, 'PATCH', 'settings', { bind: ['0.0.0.0', '::'] });
  await expect(letIn).toBeChecked();
  await phone.close();
});

test('one switch allows monitors over a VPN, and the list of addresses can be typed', async ({ page, request }) => {
  const allowed = async () => (await settingsNow(request))['monitor.allow'].value;
  const usual = await allowed();
  await page.goto('/setup?step=phone');
  await toggle(page, 'Let other devices in').click();
  await toggle(page, 'Allow monitors over a VPN').click();
  await expect.poll(allowed).toEqual([...usual, '100.64.0.0/10']);

  await page.goto('/settings');
  const list = field(page, 'Monitors may connect from');
  await expect(list).toHaveValue(/, 100\.64\.0\.0\/10$/);
  await enter(list, '100.64.0.0/10 127.0.0.1');
  await expect(around(list)).toContainText('Saved');
  await toggle(page, 'Allow monitors over a VPN').click();
  await expect(list).toHaveValue('127.0.0.1');
  await enter(list, '');
  await expect.poll(allowed).toEqual(usual);
});
