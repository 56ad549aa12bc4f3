import { expect, type APIRequestContext, type Page } from '@playwright/test';
import type { Answers } from '../../web/src/model/answers';
import type { Bay } from '../../web/src/model/wire';
import { open, test, yards } from './support/fixtures';
import { PITCH_AND_PUTT } from './support/pitch-and-putt';
import { button, call, endRound, startRound } from './support/play';
import { addPlayer, storeShots } from './support/players';
import { enter } from './support/settings';
import { chooseFromMore } from './support/tools';

test.use({ viewport: { width: 390, height: 844 } });

const SHOTS = ['club,speed_mph,vla_deg,hla_deg,spin_rpm,axis_deg']
  .concat([0, 1, 2, 3, 4, 5].map((n) => `DR,${140 + n},${9 + n / 2},${n - 2},${3400 + 50 * n},${2 * n}`))
  .join('\n');

const whole = (metres = NaN) => (metres / 0.9144).toFixed(0);
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const bayNow = async (request: APIRequestContext) => (await (await request.get('/api/v1/bays/1')).json()) as Bay;
const overflow = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
const cutOff = (page: Page) => page.locator('.card-table').evaluate((box) => box.scrollWidth - box.clientWidth);
const carryOf = (page: Page, name: RegExp) =>
  region(page, 'Yardage card').getByRole('row', { name }).locator('.lead').first();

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
  expect(await cutOff(page)).toBe(0);
});

test("the card's air is typed and remembered, and the card fits a phone on its side", async ({ page, request }) => {
  await storeShots(request, 'Ann', SHOTS);
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto('/history');
  const section = region(page, 'Yardage card');
  const typed = (name: string) => section.getByRole('textbox', { name });
  await enter(typed('Altitude'), 'high');
  await expect(section.getByRole('alert')).toContainText('Type a number from');
  await enter(typed('Altitude'), '5,000');
  await enter(typed('Temperature'), '10');
  await expect(section.getByRole('alert')).toHaveCount(0);

  await page.reload();
  await expect(typed('Altitude')).toHaveValue('5000');
  await expect(typed('Temperature')).toHaveValue('10');
  const air = { altitude_m: 1524, temperature_c: 10 };
  const card = await ask(request, 'yardage-card', { player: 'Ann', conditions: { air } });
  await expect(carryOf(page, /^Driver/)).toHaveText(whole(card.clubs[0]?.by_wind[2]?.carry_m));
  for (const width of [844, 932, 1024, 1280, 390]) {
    await page.setViewportSize({ width, height: 390 });
    await expect.poll(() => overflow(page)).toBe(0);
    expect(await cutOff(page)).toBe(0);
  }

  await button(section, 'Reset').click();
  await expect(typed('Altitude')).toHaveValue('0');
});

test('the card has each club of the bag by its label, and marks those that are scaled', async ({ page, request }) => {
  const bag = [{ club: 'DR', label: 'Old' }, { club: 'DR', label: 'New' }, { club: 'I7' }];
  await addPlayer(request, { name: 'Ann', bag });
  await storeShots(request, 'Ann', SHOTS);
  await call(request, 'POST', 'edits', { filter: { player: 'Ann' }, change: { club_label: 'Old' } });
  await page.goto('/history');
  const section = region(page, 'Yardage card');
  await expect(section.getByRole('rowheader')).toHaveText(['DriverOld', 'Driver†New', '7 iron†']);
  await expect(section).toContainText('† Scaled from your other clubs');
  await expect(region(page, 'Best launch').getByLabel('Hit with').locator(':checked')).toHaveText('Driver · Old');
});

test('the card leaves out test shots and mishits as the switches say', async ({ page, request }) => {
  await storeShots(request, 'Ann', `${SHOTS}\nDR,70,2,0,2000,0\nDR,72,3,0,2000,0`);
  await call(request, 'PATCH', 'bays/1', { player: 'Ann' });
  const launch = { speed_mps: 75, vla_deg: 12, hla_deg: 0, spin_rpm: 2500, axis_deg: 0, test: true };
  for (let count = 0; count < 4; count++) await call(request, 'POST', 'bays/1/shots', launch);
  await page.goto('/history');
  const section = region(page, 'Yardage card');
  const seen = new Set<string>();
  const expectCard = async (choice: object) => {
    const { clubs, counting } = await ask(request, 'yardage-card', { player: 'Ann', ...choice });
    const carry = whole(clubs[0]?.by_wind[2]?.carry_m);
    await expect(section.locator('.pocket-card')).toContainText(counting.rule);
    await expect(carryOf(page, /^Driver/)).toHaveText(carry);
    seen.add(carry);
  };
  await expectCard({});
  await section.getByText('Which shots count').click();
  await section.getByRole('switch', { name: 'Leave out likely mishits' }).check();
  await expectCard({ mishits: 'leave_out' });
  await section.getByRole('switch', { name: 'Count test shots (4 left out)' }).check();
  await expectCard({ mishits: 'leave_out', include: ['tests'] });
  expect(seen.size).toBe(3);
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
  await expect(page.locator('.hero[data-locked=true]')).toBeVisible();
  await chooseFromMore(page, 'Why');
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
  await open(page, '/remote?tab=map');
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
  await open(page, '/remote?tab=map');
  const answer = page.waitForResponse('**/answers/caddie');
  await startRound(request, ['Ann']);
  expect((await answer).status()).toBe(200);
});
