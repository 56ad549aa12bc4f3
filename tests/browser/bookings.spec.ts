import { expect, test as plainTest, type APIRequestContext } from '@playwright/test';
import { bookingEndedBetween, timeLeftWords } from '../../web/src/model/bookings';
import type { RemoteLink } from '../../web/src/model/wire';
import { forgiveFailedRequests, open, test, tile } from './support/fixtures';
import { bayNow, button, call, hit, region, startRound } from './support/play';
import { enter, field, PHONE, PROXIED } from './support/settings';

test.use({ viewport: { width: 1280, height: 720 }, settings: { public_url: 'http://127.0.0.1:8921' } });

const book = (request: APIRequestContext, minutes: number) => call(request, 'POST', 'bays/1/booking', { minutes });
const linkTo = (request: APIRequestContext, query = '') => call<RemoteLink>(request, 'GET', `bays/1/remote${query}`);

plainTest('the time left is put in words, and an end is noticed however much was missed', () => {
  const words = [3_600_900, 5_340_000, 300_001, 299_000, 0].map(timeLeftWords);
  expect(words).toEqual(['1 h', '1 h 29 min', '5 min', '4:59', '0:00']);

  const free = (customer: number) => ({ customer, booking: null });
  const booked = (customer: number) => ({ customer, booking: { started: '', ends: '' } });
  expect(bookingEndedBetween(free(0), booked(1))).toBe(false);
  expect(bookingEndedBetween(booked(1), booked(1))).toBe(false);
  for (const before of [free(0), booked(1)])
    for (const after of [free(2), booked(3)]) expect(bookingEndedBetween(before, after)).toBe(true);
});

test("the desk starts, extends and ends a booking while the customer's phone is open", async ({
  page,
  browser,
  request,
  server,
}) => {
  await open(page, '/desk');
  const bay = region(page, 'Bay 1');
  await enter(field(page, 'Book for (min)'), '4');
  await button(bay, 'Start 4 min').dblclick();
  // Until the booking has started, the link is the one that its start cancels.
  await expect(bay.getByRole('timer')).toBeVisible();
  await button(bay, 'Links').click();
  const { hash } = new URL(await page.getByRole('group', { name: 'Link', exact: true }).locator('.value').innerText());
  await page.keyboard.press('Escape');

  const phone = await browser.newPage({ ...PHONE, extraHTTPHeaders: PROXIED });
  await phone.clock.setSystemTime(Date.now() + 3 * 3_600_000);
  await open(phone, `${server.url}/remote?bay=1${hash}`);
  await expect(phone.getByRole('timer')).toHaveText(/^[1-4]:\d\d left$/);
  await expect(phone.getByRole('alert')).toContainText(/\d minutes left/);

  await button(bay, 'Add 15 min').dblclick();
  await expect(phone.getByRole('timer')).toHaveText(/^1\d min left$/);
  const { booking } = await bayNow(request);
  expect(Date.parse(booking?.ends ?? '') - Date.parse(booking?.started ?? '')).toBe(19 * 60_000);

  const round = await startRound(request, ['Ann']);
  await hit(request);
  await button(bay, 'End').click();
  await button(page, 'End the booking').click();
  await expect(phone.getByRole('heading', { name: 'Your booking has ended' })).toBeVisible();
  expect(await phone.evaluate(() => localStorage.getItem('loftwire.token'))).toBe('""');
  await button(phone, 'Watch without control').tap();
  await expect(button(phone, 'Play')).toBeDisabled();
  await expect(phone.locator('main')).not.toContainText('Ann');
  await phone.close();

  await expect(region(page, 'Saved rounds')).toContainText('Ann');
  await button(page, 'Resume').click();
  await expect(bay).toContainText('Ann · Hole 1');
  expect((await bayNow(request)).round?.id).toBe(round);
});

test("a bay's own screen forgets each customer, even while it is cut off, and keeps control", async ({
  page,
  request,
  faults,
}) => {
  let reachable = true;
  let cutOff = () => Promise.resolve();
  await page.routeWebSocket('/ws', (socket) => {
    cutOff = () => socket.close();
    if (reachable) socket.connectToServer();
    else void socket.close();
  });
  await page.setExtraHTTPHeaders(PROXIED);
  await book(request, 60);
  await open(page, `/tiles?bay=1${new URL((await linkTo(request, '?screen=true')).url).hash}`);
  const code = page.getByRole('img', { name: 'QR code' }).locator('path');
  const firstCode = (await code.getAttribute('d')) ?? '';

  await hit(request, '1', 'Ann', 8.9408);
  await expect(tile(page, 'ball_speed')).toHaveText('20.0 mph');
  await page.keyboard.press('g');
  await call(request, 'PATCH', 'bays/1/booking', { ends: new Date(Date.now() + 59_000).toISOString() });
  await expect(page.getByRole('dialog')).toContainText('1 minute left');
  await call(request, 'DELETE', 'bays/1/booking');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('main')).not.toContainText(/Ann|20\.0| left/);
  await expect(code).not.toHaveAttribute('d', firstCode);

  await book(request, 60);
  await hit(request, '1', 'Bob', 8.9408);
  await expect(tile(page, 'ball_speed')).toHaveText('20.0 mph');
  await page.keyboard.press('g');
  reachable = false;
  await cutOff();
  await expect(page.getByRole('dialog')).toContainText('Lost the server');
  await call(request, 'DELETE', 'bays/1/booking');
  await book(request, 30);
  reachable = true;
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('timer')).toHaveText(/^(30|2\d) min left$/);
  await expect(page.locator('main')).not.toContainText(/Bob|20\.0/);
  await hit(request, '1', 'Cy');
  await page.keyboard.press('b');
  await expect(page.locator('.recent-players button')).toHaveText(['Cy']);
  await expect(button(page, 'Cy')).toBeEnabled();
  forgiveFailedRequests(faults);
});

test('where watching needs a token, a phone is told when its time runs out', async ({
  page,
  request,
  server,
  faults,
}) => {
  await server.stop();
  await server.start('--set', 'access.watching_needs_token=true');
  await book(request, 60);
  await page.setExtraHTTPHeaders(PROXIED);
  await open(page, `/remote?bay=1${new URL((await linkTo(request)).url).hash}`);
  await call(request, 'PATCH', 'bays/1/booking', { ends: new Date(Date.now() + 1500).toISOString() }).catch(() =>
    // On a busy machine that moment may have passed before the request arrives.
    call(request, 'DELETE', 'bays/1/booking'),
  );
  await expect(page.getByRole('heading', { name: 'Your booking has ended' })).toBeVisible();
  await button(page, 'Enter a token').click();
  await expect(page.getByRole('heading', { name: 'Watching needs the token' })).toBeVisible();
  forgiveFailedRequests(faults);
});
