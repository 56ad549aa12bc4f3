import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { open, test, tile } from './support/fixtures';
import { button, call, region } from './support/play';
import { PROXIED } from './support/settings';

const SEVEN_IRON = { Speed: 120, VLA: 16.3, HLA: 1, TotalSpin: 7100, SpinAxis: 2 };
const HOSTILE = '<img src=x onerror=alert(1)>';

test('the doctor finds speed sent in m/s, and corrects it when asked', async ({ page, monitor, server }) => {
  const hit = (Speed: number) => monitor.hit({ ...SEVEN_IRON, Speed, CarryDistance: 170 }, { DeviceID: HOSTILE });
  await open(page, '/tiles');
  await page.getByRole('link', { name: 'Nothing happening?' }).click();
  const verdict = page.getByRole('region', { name: 'Verdict' });
  await expect(verdict).toContainText('No monitor is connected');

  hit(53.1);
  const rows = page.getByRole('list', { name: 'Messages' }).getByRole('listitem');
  await rows.getByText('Played', { exact: true }).click();
  const offset = page.getByLabel('Aim offset');
  await offset.fill('-2');
  hit(53.4);
  hit(53.7);
  await expect(rows).toHaveCount(3);
  await expect(offset).toBeFocused();
  await expect(offset).toHaveValue('-2');
  await expect(rows.last().getByText(HOSTILE)).toBeVisible();
  await expect(page.getByRole('heading', { name: HOSTILE })).toHaveCount(2);
  await expect(page.locator('.doctor-report img')).toHaveCount(0);

  await verdict.getByRole('button', { name: 'Apply: Read speed as m/s' }).click();
  await expect(page.getByLabel('Speed is in').locator(':checked')).toHaveText('m/s');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Saved.')).toBeVisible();
  hit(54);
  await expect.poll(async () => (await server.lastShot()).launch).toMatchObject({ speed_mps: 54, hla_deg: -1 });
  hit(54.3);
  hit(54.6);
  await expect(verdict.getByRole('heading')).toHaveText('All is well');
});

test('all is well only on evidence, and not while a suspect shot is on screen', async ({
  page,
  browser,
  monitor,
  server,
}) => {
  const headline = region(page, 'Verdict').getByRole('heading');
  const device = page.locator('.corrected');
  await page.goto('/doctor');
  monitor.hit(SEVEN_IRON);
  await expect(region(page, 'Verdict').getByRole('list', { name: 'Not yet seen' })).toContainText('three full shots');
  await expect(headline).toHaveText('Too soon to tell');
  await expect(device).toContainText(/Unproven.*three full shots/);
  for (const Speed of [121, 122, 123]) monitor.hit({ ...SEVEN_IRON, Speed, CarryDistance: 172 });
  await expect(headline).toHaveText('All is well');
  await expect(device.locator('header .chip')).toHaveText('Well');

  const display = await browser.newPage();
  await open(display, `${server.url}/tiles`);
  monitor.hit({ ...SEVEN_IRON, TotalSpin: 0, SpinAxis: 0 });
  await expect(region(display, 'Suspect shot')).toBeVisible();
  await expect(headline).toHaveText('1 problem');
  await expect(device.locator('header .chip')).toHaveText('Has problems');
  await display.close();
});

test('of two problems in metric, applying one leaves the other', async ({ page, request, monitor }) => {
  await call(request, 'PATCH', 'settings', { 'display.speed': 'km/h' });
  const verdict = region(page, 'Verdict');
  await page.goto('/doctor');
  monitor.hit({ Speed: 6.5, VLA: 1, TotalSpin: 100 });
  monitor.hit(SEVEN_IRON, { ClubData: { Speed: 40 }, ShotDataOptions: { ContainsClubData: true } });
  await expect(verdict.getByRole('heading')).toHaveText('2 problems');
  await expect(verdict).toContainText('Ignoring anything under 12.9 km/h');
  await expect(page.getByText('Played: 193.1 km/h, 16.3° up, 7100 rpm')).toBeVisible();
  await expect(verdict).not.toContainText('mph');

  await button(verdict, 'Apply: Ignore shots under 12.9 km/h').click();
  await expect(verdict.getByRole('heading')).toHaveText('1 problem');
  await expect(verdict.getByRole('listitem')).toHaveText([
    /A ball at 193\.1 km\/h is too fast for a club at 64\.4 km\/h/,
  ]);
});

test('a doubted speed can be trusted, and a wrong correction removed', async ({ page, request, monitor }) => {
  const verdict = region(page, 'Verdict');
  const hitIrons = (slowest: number, count: number) => {
    for (let shot = 0; shot < count; shot++) monitor.hit({ Speed: slowest + shot * 0.4, VLA: 19, TotalSpin: 6500 });
  };
  await page.goto('/doctor');
  hitIrons(48, 10);
  await button(verdict, 'The speeds are right').click();
  await expect(page.getByLabel('Trust its speeds')).toBeChecked();
  await expect(verdict.getByRole('button')).toHaveCount(0);

  await call(request, 'PATCH', 'bays/1/corrections', { device: 'Test monitor', speed_unit: 'mps', trust_speed: false });
  await expect(page.getByLabel('Speed is in').locator(':checked')).toHaveText('m/s');
  hitIrons(115, 2);
  await expect(button(verdict, 'Remove the correction')).toBeVisible();
  await expect(button(verdict, 'The speeds are right')).toBeHidden();
  await button(verdict, 'Remove the correction').click();
  await expect(page.getByLabel('Speed is in').locator(':checked')).toHaveText('mph');
});

test('another device downloads the report for a bug with its token', async ({ browser, server, monitor }) => {
  monitor.hit(SEVEN_IRON);
  await server.lastShot();
  const phone = await browser.newPage({ extraHTTPHeaders: PROXIED });
  await phone.goto(`${server.url}/doctor#token=${server.token}`);
  const downloaded = phone.waitForEvent('download');
  await button(phone, 'Download a report for a bug').click();
  const download = await downloaded;
  expect(download.suggestedFilename()).toBe('loftwire-report.json');
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    doctor: { connections: [{ device: 'Test monitor' }] },
  });
  await phone.close();
});

test('a full shot with no spin is marked, and one tap strikes it out', async ({ page, monitor, server }) => {
  await open(page, '/remote');
  monitor.hit({ ...SEVEN_IRON, TotalSpin: 0, SpinAxis: 0 });
  const mark = page.getByRole('region', { name: 'Suspect shot' });
  await expect(mark).toContainText(/spin/i);
  await mark.getByRole('button', { name: 'Strike out' }).click();
  await expect(mark).toContainText('Struck out');
  expect(await server.lastShot()).toMatchObject({ excluded: true });

  await open(page, '/tiles');
  await mark.getByRole('button', { name: 'Undo' }).click();
  await expect(mark).toContainText('Strike out');
  expect(await server.lastShot()).toMatchObject({ excluded: false });

  monitor.hit({ ...SEVEN_IRON, Speed: 118 });
  await expect(tile(page, 'ball_speed')).toHaveText('118.0 mph');
  await expect(mark).toBeHidden();
  await page.goto('/history');
  await expect(page.getByRole('row').filter({ hasText: 'Suspect' })).toHaveCount(1);
});
