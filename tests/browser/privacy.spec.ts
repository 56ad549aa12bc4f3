import { expect, type APIRequestContext, type Page } from '@playwright/test';
import type { RemoteLink } from '../../web/src/model/wire';
import { forgiveFailedRequests, open, test, tile } from './support/fixtures';
import { bayNow, button, call, hit, region, startRound } from './support/play';
import { picker, profileNow, storeShots } from './support/players';
import { enter, PHONE, PROXIED, settingsNow, toggle } from './support/settings';
import { openTab } from './support/tools';

test.use({ ...PHONE, settings: { public_url: 'http://127.0.0.1:8921' } });

const listed = (page: Page) => region(page, 'All players').getByRole('link').locator('b');
const keepPrivate = (request: APIRequestContext) =>
  call(request, 'PATCH', 'settings', { 'access.private_history': true });

test("the set-up's venue choice makes history private, and Settings undoes that", async ({ page, request }) => {
  await page.goto('/setup?step=phone');
  await button(page, 'At a venue with customers').tap();
  await expect(page.getByText('History is private.')).toBeVisible();
  expect(await settingsNow(request)).toMatchObject({ 'access.private_history': { value: true, source: 'saved' } });

  await page.goto('/settings');
  await expect(toggle(page, 'Keep history private')).toBeChecked();
  await toggle(page, 'Keep history private').tap();
  await expect.poll(() => settingsNow(request)).toMatchObject({ 'access.private_history': { value: false } });
});

test('a watcher sees the players until history is private, and then needs the token', async ({
  page,
  request,
  server,
}) => {
  await storeShots(request, 'Sam');
  await page.setExtraHTTPHeaders(PROXIED);
  await page.goto('/players?player=Sam');
  await expect(button(page, 'Left')).toBeDisabled();
  await expect(button(page, 'Erase this player')).toHaveCount(0);
  // A request that was still on its way would be refused.
  await expect(region(page, 'Handicap')).toContainText('None yet');

  await keepPrivate(request);
  await expect(page.getByRole('heading', { name: 'Players are private' })).toBeVisible();
  await expect(page.locator('main')).not.toContainText('Sam');
  await enter(page.getByLabel('Token'), server.token);
  await expect(button(page, 'Erase this player')).toBeVisible();
});

test('with private history, a watcher follows play and asks for nothing that is refused', async ({ page, request }) => {
  await keepPrivate(request);
  await hit(request, '1', 'Sam');
  await page.setExtraHTTPHeaders(PROXIED);
  await open(page, '/remote');
  await hit(request, '1', 'Sam', 8.9408);
  await expect(tile(page, 'ball_speed')).toHaveText('20.0 mph');
  await startRound(request, ['Sam']);
  await expect(region(page, 'Round')).toContainText('Stroke 1');
  await hit(request);
  await expect(region(page, 'Round')).toContainText('Stroke 2');
  await expect(page.getByLabel('Token')).toBeVisible();
  await openTab(page, 'Map');
  await expect(page.locator('.hole-map')).toBeVisible();
  await expect(region(page, 'Caddie')).toHaveCount(0);
});

test("with private history, a bay's token reaches only the players in that bay", async ({ page, request, faults }) => {
  await keepPrivate(request);
  await storeShots(request, 'Alex');
  await hit(request, '1', 'Sam');
  const { hash } = new URL((await call<RemoteLink>(request, 'GET', 'bays/1/remote')).url);
  await page.setExtraHTTPHeaders(PROXIED);
  await open(page, `/remote?bay=1${hash}`);
  await expect(region(page, 'Plays like')).toBeVisible();
  await openTab(page, 'Player');
  await expect(page.locator('.recent-players button')).toHaveText(['Sam']);
  await enter(picker(page, 'Player'), 'Kim');
  await expect(button(page, 'Kim')).toHaveAttribute('aria-pressed', 'true');

  await page.goto('/players?bay=1&player=Kim');
  await button(page, 'Left').tap();
  await expect.poll(() => profileNow(request, 'Kim')).toMatchObject({ hand: 'LH' });
  await expect(page.getByText('Renaming, merging and erasing need control of every bay.')).toBeVisible();
  await button(page, 'All players').tap();
  await expect(listed(page).filter({ hasText: 'Kim' })).toBeVisible();
  await expect(listed(page).filter({ hasText: 'Alex' })).toHaveCount(0);
  expect(faults).toEqual([]);

  await open(page, '/remote?bay=1&tab=player');
  await enter(picker(page, 'Player'), 'alex');
  await expect(page.getByRole('alert')).toContainText('Player not changed');
  expect((await bayNow(request)).player).toBe('Kim');

  await picker(page, 'Player').tap();
  await page.getByRole('option', { name: 'Nobody (ends the visit)' }).tap();
  await expect(page.locator('.recent-players button')).toHaveCount(0);
  forgiveFailedRequests(faults);
});
