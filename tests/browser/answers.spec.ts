import { expect, type APIRequestContext, type Page } from '@playwright/test';
import type { Answers } from '../../web/src/model/answers';
import type { Bay } from '../../web/src/model/wire';
import { open, test, yards } from './support/fixtures';
import { PITCH_AND_PUTT } from './support/pitch-and-putt';
import { endRound, startRound } from './support/play';

test.use({ viewport: { width: 390, height: 844 } });

const SHOTS = ['club,speed_mph,vla_deg,hla_deg,spin_rpm,axis_deg']
  .concat([0, 1, 2, 3, 4, 5].map((n) => `DR,${140 + n},${9 + n / 2},${n - 2},${3400 + 50 * n},${2 * n}`))
  .join('\n');

const whole = (metres = NaN) => (metres / 0.9144).toFixed(0);
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const bayNow = async (request: APIRequestContext) => (await (await request.get('/api/v1/bays/1')).json()) as Bay;
const overflow = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

async function ask<Topic extends keyof Answers>(request: APIRequestContext, topic: Topic, data: object) {
  return (await (await request.post(`/api/v1/answers/${topic}`, { data })).json()) as Answers[Topic];
}

test('the history has the yardage card and the best launch, and prints the card alone', async ({ page, request }) => {
  await request.post('/api/v1/import?player=Ann', { data: SHOTS, headers: { 'Content-Type': 'text/csv' } });
  await page.goto('/history');
  const section = region(page, 'Yardage card');
  for (let tap = 0; tap < 4; tap++) await section.getByRole('button', { name: 'Altitude: more' }).click();
  const card = await ask(request, 'yardage-card', { player: 'Ann', conditions: { air: { altitude_m: 609.6 } } });
  const winds = card.clubs.find(({ club }) => club === 'DR')?.by_wind ?? [];
  const carries = [2, 0, 1, 3, 4].map((index) => whole(winds[index]?.carry_m));
  const cells = section.getByRole('row', { name: 'Driver' }).locator('td:not(.aside)');
  await expect(cells).toHaveText([...carries, whole(winds[2]?.total_m)]);
  await expect(section.locator('.remark')).toContainText(card.note);

  const map = await ask(request, 'best-launch', { player: 'Ann' });
  await expect(region(page, 'Best launch').locator('.lead')).toHaveText(
    [map.mine, map.within_reach, map.best_total].map(({ total_m }) => whole(total_m)),
  );
  expect(await overflow(page)).toBe(0);

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('table:visible')).toHaveCount(1);
  await expect(cells.first()).toHaveCSS('color', 'rgb(0, 0, 0)');
});

test('the remote explains a miss, and takes the club and aim for a wind', async ({ page, request }) => {
  await open(page, '/remote');
  await request.patch('/api/v1/bays/1', { data: { conditions: { wind: { speed_mps: 6, from_deg: 300 } } } });
  const plays = await ask(request, 'plays-like', { bay: '1' });
  await expect(region(page, 'Plays like').locator('b')).toHaveText(whole(plays.plays_like_m));
  await page.getByRole('button', { name: /^Take/ }).click();
  await expect(page.getByRole('button', { name: /^Take/ })).toHaveAttribute('aria-pressed', 'true');
  const { club, aim_deg } = await bayNow(request);
  expect([club, aim_deg]).toEqual([plays.club, expect.closeTo(plays.aim_deg, 1)]);

  const launch = { speed_mps: 18, vla_deg: 25, hla_deg: 8, spin_rpm: 5000, axis_deg: 15 };
  await request.post('/api/v1/bays/1/shots', { data: launch });
  await page.getByRole('button', { name: 'Why' }).click();
  const miss = await ask(request, 'why', { bay: '1' });
  await expect(page.locator('[data-cause=Offline] .amount')).toHaveText(`${yards(miss.offline_m)} R`);
  const [start = 0, curve = 0, wind = 0, sum = 0] = (await page.locator('.amount').allTextContents()).map(parseFloat);
  expect(start + curve + wind).toBeCloseTo(sum, 5);
  expect(Math.abs(start - miss.start_line_m / 0.9144)).toBeLessThan(0.1);
  await expect(page.locator('.ghost')).toHaveCount(1);
  expect(await overflow(page)).toBe(0);
});

test('the caddie gives the odds and the cloud, and a tap takes a club', async ({ page, request }) => {
  const added = await request.post('/api/v1/courses?name=Pitch', { data: PITCH_AND_PUTT });
  const { id } = (await added.json()) as { id: string };
  await open(page, '/remote');
  await request.post('/api/v1/bays/1/round', { data: { course: id, players: [{ name: 'Ann' }] } });
  const { choices, note } = await ask(request, 'caddie', { bay: '1' });
  const caddie = region(page, 'Caddie');
  await expect(caddie.getByRole('button')).toHaveCount(choices.length);
  await expect(caddie.locator('.remark')).toHaveText(note);

  const last = choices.at(-1);
  await caddie.getByRole('button').last().click();
  await expect
    .poll(() => bayNow(request))
    .toMatchObject({ club: last?.club, aim_deg: expect.closeTo(last?.aim_deg ?? NaN, 1) });
  const odds = Object.entries(last?.odds ?? {});
  for (const [finish, share] of odds)
    await expect(caddie.locator(`[data-finish=${finish}] dd`)).toHaveText(`${(100 * share).toFixed(0)}%`);
  await expect(page.locator('.cloud circle')).toHaveCount(last?.cloud.length ?? NaN);
  expect(await overflow(page)).toBe(0);
});

test("the caddie's question is still good if the round ends while it is on its way", async ({ page, request }) => {
  // As on a busy machine, the page does not hear of the end before its question arrives.
  let ended = false;
  await page.routeWebSocket('**/ws', (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (!ended || !String(message).includes('"type":"bay"')) socket.send(message);
    });
  });
  await page.route('**/answers/caddie', async (route) => {
    ended = true;
    await endRound(request);
    await route.continue();
  });
  await open(page, '/remote');
  const answer = page.waitForResponse('**/answers/caddie');
  await startRound(request, ['Ann']);
  expect((await answer).status()).toBe(200);
});
