import { once } from 'node:events';
import { expect, type Page } from '@playwright/test';
import type { DoctorReport } from '../../web/src/model/doctor';
import type { ServerInfo } from '../../web/src/model/wire';
import { forgiveFailedRequests, open, test } from './support/fixtures';
import { freePort, listen } from './support/network';
import { bayNow, button, call, region } from './support/play';
import { E6_SHOT, OPENGOLFSIM_SHOT, putt, sendTo, swapUsualPort } from './support/protocols';
import { enter, group, PROXIED, settingsNow, toggle } from './support/settings';

test.use({ viewport: { width: 1280, height: 720 } });

const light = (page: Page, name = 'Monitor light') => page.getByRole('status', { name });

async function choose(page: Page, monitor: string) {
  await page.goto('/setup');
  await button(group(page, 'Monitor'), new RegExp(`^${monitor}`)).click();
}

test('Garmin’s app is the first R10 recipe, says that it is untried, and turns the light green', async ({ page }) => {
  const port = await swapUsualPort(page, 'monitor.e6_port', 2483);
  await choose(page, 'Garmin R10');
  await expect(button(page, 'Garmin Golf app')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText(/inferred.*not tried with the app.*not endorsed/)).toBeVisible();
  await expect(group(page, 'Address')).toContainText('Let other devices in first');
  await button(page, 'Turn on E6 Connect').click();
  await expect(group(page, 'Port')).toContainText(String(port));
  sendTo(port, ...E6_SHOT);
  await expect(light(page)).toContainText(/Shot received.*31\.0 mph/);
});

test('a connector for OpenGolfSim gets its port in one tap', async ({ page }) => {
  const port = await swapUsualPort(page, 'monitor.opengolfsim_port', 3111);
  await choose(page, 'Made for OpenGolfSim');
  await button(page, "Turn on OpenGolfSim's API").click();
  await expect(group(page, 'Port')).toContainText(String(port));
  sendTo(port, OPENGOLFSIM_SHOT);
  await expect(light(page)).toContainText(/Shot received.*33\.6 mph/);
});

test('a webcam is added to a monitor, needs the putter, and has a light of its own', async ({ page, request }) => {
  const port = await swapUsualPort(page, 'monitor.putting_port', 8888);
  const webcam = light(page, 'Webcam light');
  await choose(page, 'Square');
  await button(page, 'Add a webcam for putting').click();
  await toggle(page, 'Webcam putting').click();
  await expect(webcam).toContainText('Nothing yet');
  await putt(port, 4);
  await expect(webcam).toContainText(/Webcam heard.*not played.*putter/);
  await button(page, 'Select the putter').click();
  await expect(button(page, 'Put the putter away')).toBeVisible();
  await putt(port, 4.3);
  await expect(webcam).toContainText(/Putt received.*4\.3 mph/);
  await expect(light(page)).toContainText('Nothing yet');
  await button(page, 'Put the putter away').click();
  await expect.poll(async () => (await bayNow(request)).club).toBe('DR');

  await choose(page, 'A webcam');
  await expect(page.getByRole('link', { name: 'Get cam-putting-py' })).toBeVisible();
  await expect(webcam).toContainText('Putt received');
  await expect(button(page, 'Next')).toBeVisible();
});

test('flighthook’s recipe corrects a left-hander’s shots, and can undo that', async ({ page, request, monitor }) => {
  const mirrored = async () =>
    (await call<DoctorReport>(request, 'GET', 'doctor')).devices[0]?.corrections.mirror_left_handed;
  await choose(page, 'Another monitor');
  await button(page, 'flighthook').click();
  await expect(button(page, 'Correct left-handed shots')).toBeDisabled();
  monitor.sendHeartbeat(true);
  await button(page, 'Correct left-handed shots').click();
  await expect.poll(mirrored).toBe(true);
  await button(page, 'Remove the correction').click();
  await expect.poll(mirrored).toBe(false);
});

test('Settings turns a protocol on, moves it and turns it off, and the welcome names it', async ({
  page,
  request,
  faults,
}) => {
  const port = await swapUsualPort(page, 'monitor.e6_port', 2483);
  const e6 = group(page, 'E6 Connect');
  const field = e6.getByRole('textbox', { name: 'Port' });
  await page.goto('/settings');
  await expect(region(page, 'Other monitor protocols').getByRole('switch')).toHaveCount(3);
  await toggle(page, 'E6 Connect').click();
  await expect(field).toHaveValue(String(port));

  const taken = await listen();
  await enter(field, String(taken.port));
  await expect(e6.getByRole('alert')).toContainText(`port ${taken.port}`);
  await expect(field).toHaveValue(String(port));
  await enter(field, '1 2');
  await expect(e6.getByRole('alert')).toContainText('one port only');
  await once(taken.listener.close(), 'close');
  await enter(field, String(taken.port));
  await expect(e6).toContainText(`Listening on port ${taken.port}`);

  await open(page, '/tiles');
  await expect(page.locator('.welcome')).toContainText(`also listens for E6 Connect on port ${taken.port}.`);
  await page.goto('/settings');
  await toggle(page, 'E6 Connect').click();
  await expect(field).toHaveValue('');
  expect((await settingsNow(request))['monitor.e6_port'].value).toBeNull();
  forgiveFailedRequests(faults);
});

test('Try again opens a protocol’s port that was taken at the start', async ({ page, request, server }) => {
  const port = await freePort();
  await call(request, 'PATCH', 'settings', { 'monitor.putting_port': port });
  await server.stop();
  const { listener } = await listen(port);
  await server.start();
  await page.goto('/settings');
  await expect(group(page, 'Webcam putting')).toContainText(`Port ${port} is not open`);
  await once(listener.close(), 'close');
  await button(page, 'Try again').click();
  await expect(group(page, 'Webcam putting')).toContainText(`Listening on port ${port}`);
  await expect(page.getByText('A port could not be opened')).toBeHidden();
});

test('the doctor turns on the protocol that a device spoke at the wrong port', async ({ page, server }) => {
  const port = await swapUsualPort(page, 'monitor.opengolfsim_port', 3111);
  const verdict = region(page, 'Verdict');
  await page.goto('/doctor');
  sendTo(server.monitorPort, OPENGOLFSIM_SHOT).end();
  await expect(region(page, 'Connections')).toContainText(/Closed.*GSPro Open Connect/);
  await button(verdict, "Turn on OpenGolfSim's API").click();
  await expect(verdict).toContainText(`Give it port ${port}`);
  await expect(verdict.getByRole('button')).toHaveCount(0);
  sendTo(port, OPENGOLFSIM_SHOT);
  await expect(page.locator('.connection', { hasText: 'Played' })).toContainText("OpenGolfSim's API");
});

test.describe('with ports that the page may change', () => {
  test.use({ saved: { 'setup.done': true, 'monitor.ports': [0] } });

  /** Port 921 is not the test's own, so its problem is made up here. It reuses the server's words for a real one. */
  async function showProblem(page: Page, problem: string) {
    await page.route('**/api/v1/server', async (route) => {
      const info = (await (await route.fetch()).json()) as ServerInfo;
      await route.fulfill({ json: { ...info, monitor: { ...info.monitor, problems: [problem] } } });
    });
  }

  test('when another program has port 921, a local page offers to play in both', async ({
    page,
    browser,
    request,
    server,
    faults,
  }) => {
    const { listener, port } = await listen();
    const refusal = await request.patch('/api/v1/settings', { data: { 'monitor.ports': [port] } });
    const taken = ((await refusal.json()) as { error: string }).error.replace(String(port), '921');
    listener.close();

    const phone = await browser.newPage({ extraHTTPHeaders: PROXIED });
    await showProblem(phone, taken);
    await phone.goto(`${server.url}/settings#token=${server.token}`);
    await expect(button(phone, 'Try again')).toBeVisible();
    await expect(button(phone, 'Play in both')).toBeHidden();
    await phone.close();

    await showProblem(page, 'cannot listen on port 921 of 127.0.0.1: Permission denied');
    await page.goto('/settings');
    await expect(button(page, 'Try again')).toBeVisible();
    await expect(button(page, 'Play in both')).toBeHidden();

    await showProblem(page, taken);
    await page.reload();
    await expect(button(page, 'Play in both')).toBeVisible();
    // The change is answered here, so that the server never relays to port 921.
    await page.route('**/api/v1/settings', (route) => route.fulfill({ status: 409, json: { error: 'a test' } }));
    const asked = page.waitForRequest((sent) => sent.method() === 'PATCH');
    await button(page, 'Play in both').click();
    expect((await asked).postDataJSON()).toEqual({
      'monitor.ports': [server.monitorPort],
      'monitor.forward': '127.0.0.1:921',
    });
    await expect(page.getByText('Not changed: a test')).toBeVisible();
    forgiveFailedRequests(faults);
  });
});
