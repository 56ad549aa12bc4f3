import { expect } from '@playwright/test';
import { open, test, tile, yards } from './support/fixtures';
import { CHIP } from './support/monitor';
import { bayNow, button, call } from './support/play';

test('a shot on the monitor port shows the same carry on the tile', async ({ page, server, monitor }) => {
  await open(page, '/');
  monitor.hit(CHIP);
  await expect(page.locator('.hero')).toHaveAttribute('data-locked', 'true');
  await expect(tile(page, 'carry')).toHaveText(yards((await server.lastShot()).carry_m));
  await expect(tile(page, 'ball_speed')).toHaveText('30.0 mph');
  await expect(tile(page, 'offline')).toHaveText(/^\d\.\d yd L$/);
});

test('the first screen says what to type, and its test shot plays', async ({ page, server }) => {
  await open(page, '/tiles');
  await expect(page.locator('.welcome')).toContainText(`Port${server.monitorPort}`);
  await expect(page.getByRole('link', { name: 'let other devices in' })).toHaveAttribute('href', '/settings');
  await page.getByRole('button', { name: 'Hit a test shot' }).click();
  await expect(tile(page, 'spin')).toHaveText('2545 rpm');
  await expect(page.locator('.hero')).toContainText('Test, not counted');
  expect(await server.lastShot()).toMatchObject({ source: 'test' });
});

test('the light has words, and a refusal its reason', async ({ page, monitor }) => {
  await open(page, '/tiles');
  monitor.sendHeartbeat(false);
  await expect(page.locator('.light')).toContainText('Waiting');
  monitor.sendHeartbeat(true);
  await expect(page.locator('.light')).toContainText('Ball ready');
  monitor.hit({ ...CHIP, Speed: 900 });
  await expect(page.getByRole('alert')).toContainText(/Shot not played.*speed/i);
});

test('a late display shows the last shot, and remembers its tiles and the units of two tabs', async ({
  page,
  server,
  monitor,
}) => {
  monitor.hit({ Speed: 120, VLA: 16 }, { ClubData: { Speed: 96 }, ShotDataOptions: { ContainsClubData: true } });
  const { carry_m } = await server.lastShot();
  await open(page, '/tiles');
  await expect(tile(page, 'carry')).toHaveText(yards(carry_m));
  await expect(page.locator('[data-tile=spin]')).toContainText('est.');
  await expect(page.locator('.map .touch')).toBeVisible();

  const otherTab = await page.context().newPage();
  await open(otherTab, '/tiles');
  await page.keyboard.press('s');
  await page.getByRole('group', { name: 'Distance' }).getByRole('button', { name: 'm' }).click();
  await page.getByRole('button', { name: 'Smash' }).click();
  await button(otherTab, 'Settings').click();
  await button(otherTab, 'km/h').click();
  await page.reload();
  await expect(tile(page, 'carry')).toHaveText(`${carry_m.toFixed(1)} m`);
  await expect(tile(page, 'ball_speed')).toHaveText('193.1 km/h');
  await expect(tile(page, 'smash')).toHaveText('1.25');
});

test('the tiles keep a last shot that is edited, and drop one that is deleted', async ({
  page,
  request,
  server,
  monitor,
}) => {
  await open(page, '/tiles');
  monitor.hit(CHIP);
  await expect(tile(page, 'ball_speed')).toHaveText('30.0 mph');
  const shot_ids = [(await server.lastShot()).shot_id];
  const reloaded = page.waitForResponse('**/api/v1/bays');
  await call(request, 'POST', 'edits', { shot_ids, change: { player: 'Alex' } });
  await reloaded;
  expect((await bayNow(request)).last_shot?.player).toBe('Alex');
  await expect(tile(page, 'ball_speed')).toHaveText('30.0 mph');

  await call(request, 'POST', 'edits', { shot_ids, delete: true });
  await expect(tile(page, 'ball_speed')).toHaveText(/^–/);
  await button(page, 'More').click();
  await expect(button(page, 'Replay')).toBeDisabled();
});

test('the page recovers when the server starts again', async ({ page, server, monitor, faults }) => {
  await open(page, '/');
  monitor.hit(CHIP);
  await expect(tile(page, 'ball_speed')).toHaveText('30.0 mph');
  await server.stop();
  await expect(page.getByRole('alert')).toContainText('Lost the server');
  await server.start();
  await expect(page.getByRole('alert')).toBeEmpty();
  monitor.hit({ ...CHIP, Speed: 25 });
  await expect(tile(page, 'ball_speed')).toHaveText('25.0 mph');
  await expect(tile(page, 'carry')).toHaveText(yards((await server.lastShot()).carry_m));

  // The browser itself logs each attempt to connect while the server is away.
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes('net::ERR_CONNECTION_')));
});

test('the lab shows what it would play and makes way for a real shot, and the middle stays clear for either hand', async ({
  page,
  request,
  server,
  monitor,
}) => {
  await open(page, '/');
  monitor.sendHeartbeat(true);
  const left = async (selector: string) => (await page.locator(selector).boundingBox())?.x;
  expect(await left('.plots')).toBeGreaterThan(800 * 0.7);
  await request.patch('/api/v1/bays/1', { data: { hand: 'LH' } });
  await expect.poll(() => left('.figures')).toBeGreaterThan(800 * 0.7);

  await page.keyboard.press('l');
  await expect(page.locator('[data-result=offline] dd')).toHaveText('0.0 yd');
  await page.getByRole('slider', { name: 'Spin axis' }).fill('20');
  await expect(page.locator('[data-result=offline] dd')).toHaveText(/yd R$/);
  await button(page, 'Hit it').click();
  expect(await server.lastShot()).toMatchObject({ source: 'test', launch: { axis_deg: 20 } });

  const carry = page.locator('[data-result=carry] dd');
  const atSeaLevel = await carry.innerText();
  await call(request, 'PATCH', 'bays/1', { conditions: { air: { altitude_m: 2000 } } });
  await expect(carry).not.toHaveText(atSeaLevel);
  await page.getByRole('slider', { name: 'Wind', exact: true }).fill('8');
  await button(page, 'Set this wind and hit it').click();
  await expect.poll(async () => yards((await server.lastShot()).carry_m) === (await carry.innerText())).toBe(true);
  expect((await bayNow(request)).conditions.wind.speed_mps).toBe(8);

  await expect(button(page, 'Hit it')).toBeVisible();
  monitor.hit(CHIP);
  await expect(tile(page, 'ball_speed')).toHaveText('30.0 mph');
  await page.keyboard.press('h');
  await expect(page.locator('.figures')).toBeHidden();
});

test.describe('with a bay for each device', () => {
  test.use({ settings: { 'bays.assign': 'device' } });

  test('a DeviceID full of HTML is printed as text', async ({ page, monitor }) => {
    const DeviceID = '<img src=x onerror=alert(1)><b id=injected>&amp;"</b>';
    monitor.hit(CHIP, { DeviceID });
    await open(page, '/wall');
    await expect(page.locator('.who')).toContainText(DeviceID);
    await expect(tile(page, 'ball_speed')).toHaveText('30.0 mph');
    await expect(page.locator('#injected, img[src=x]')).toHaveCount(0);
    await open(page, `/tiles?bay=${encodeURIComponent(DeviceID)}`);
    await expect(page.locator('.device')).toHaveText(DeviceID);
    await expect(page.locator('#injected, img[src=x]')).toHaveCount(0);
  });
});
