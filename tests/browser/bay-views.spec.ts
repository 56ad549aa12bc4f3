// What the projector, the tiles, the remote and the overlay show, and where the kinds of play meet.
import { expect, type Page } from '@playwright/test';
import type { HoleListing, LastStroke } from '../../web/src/model/course';
import { rangeOfDrill } from '../../web/src/model/drills';
import { lastShotWords } from '../../web/src/model/game';
import { tone } from '../../web/src/model/round';
import { inDisplayUnits } from '../../web/src/model/server-text';
import type { Range } from '../../web/src/model/wire';
import { open, test, tile } from './support/fixtures';
import { CHIP } from './support/monitor';
import { bayNow, button, call, endRound, hit, region, startGame, startRound } from './support/play';
import { choosePreference } from './support/scenery';
import { chooseFromMore, moreMenu } from './support/tools';

const METRIC = { distance: 'm', speed: 'km/h', height: 'm', temperature: '°C' } as const;

test.use({ viewport: { width: 390, height: 844 } });

const pixelsOffScreen = (page: Page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight);
  });

test("the server's sentences take the display's units, a hole in one is named, and only par or better is good", () => {
  const text = 'At 100 mph, 110 m (120 yd) and then 40 cm (16 in) from the pin';
  expect(inDisplayUnits(text, METRIC)).toBe('At 161 km/h, 110 m and then 40 cm from the pin');
  expect(inDisplayUnits(text, { ...METRIC, distance: 'yd', speed: 'mph' })).toBe(
    'At 100 mph, 120 yd and then 16 in from the pin',
  );

  expect(lastShotWords('closest_to_pin', { score: 0, text: 'Hole in one!' }, METRIC)).toBe('Hole in one!');

  const holes = [{ number: 1, par: 4 }] as HoleListing[];
  const tones = [3, 4, 6, null].map((score) => tone({ hole: 1, score, penalty: 0 } as LastStroke, holes));
  expect(tones).toEqual(['good', 'good', 'plain', 'plain']);
});

test("the remote's first screen needs no scrolling, and leads to the guide", async ({ page, request }) => {
  await choosePreference(page, 'units', METRIC);
  await hit(request);
  await open(page, '/remote');
  await expect(region(page, 'Plays like')).toBeVisible();
  expect(await pixelsOffScreen(page)).toBe(0);

  await startRound(request, ['Maximiliana Featherstonehaugh', 'Bartholomew Oyelaran'], { course: 'heron-marsh' });
  await hit(request);
  await expect(region(page, 'Round')).toContainText('1 stroke');
  expect(await pixelsOffScreen(page)).toBe(0);

  await endRound(request);
  const four = ['Maximiliana Featherstonehaugh', 'Bartholomew Oyelaran', 'Cy', 'Di'];
  await startRound(request, four, { course: 'heron-marsh', format: 'scramble' });
  const intoRough = { speed_mps: 53, vla_deg: 14, hla_deg: 9, spin_rpm: 3000 };
  for (let stroke = 0; stroke < four.length; stroke++) await call(request, 'POST', 'bays/1/shots', intoRough);
  await page.reload();
  await expect(region(page, 'Round')).toContainText(/This lie costs.*Choose a ball/);
  await expect(region(page, 'Plays like')).toBeVisible();
  expect(await pixelsOffScreen(page)).toBe(0);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(() => pixelsOffScreen(page)).toBe(0);

  await expect(page.getByRole('navigation').locator('a, button')).toHaveText([
    'Round',
    'Practice',
    'History',
    'Settings',
    'More',
  ]);
  await button(page, 'More').click();
  const guide = moreMenu(page).getByRole('link', { name: 'Guide' });
  await expect(guide).toHaveAttribute('href', '/manual#golfers');
  await expect(guide).toHaveAttribute('target', '_blank');
  await page.keyboard.press('Escape');
  await expect(moreMenu(page)).toBeHidden();
});

test('on a low screen the first screen and the tiles fit, and the tiles read a putt', async ({ page, request }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await choosePreference(page, 'units', METRIC);
  await open(page, '/tiles');
  await expect(button(page, 'Hit a test shot')).toBeInViewport({ ratio: 1 });

  await call(request, 'POST', 'bays/1/shots', { speed_mps: 70, vla_deg: 12, spin_rpm: 2500, axis_deg: 10 });
  await page.reload();
  await expect(tile(page, 'ball_speed')).toHaveText('252.0 km/h');
  const overflowing = (all: Element[]) => all.filter((one) => one.scrollWidth > one.clientWidth).length;
  expect(await page.locator('.hero, .tile').evaluateAll(overflowing)).toBe(0);
  expect(await pixelsOffScreen(page)).toBe(0);

  await call(request, 'PATCH', 'bays/1', { club: 'PT', target_m: 3 });
  await button(page, 'Read the putt').click();
  await expect(region(page, 'Putt')).toContainText('Hit it like 3.');
});

test('a round asks about a football that is still chosen, and warns that it leaves a game', async ({
  page,
  request,
}) => {
  await call(request, 'PATCH', 'bays/1', { conditions: { ball: { profile: 'football' } } });
  await open(page, '/remote');
  await expect(page.locator('.who')).toContainText('Football');
  await button(page, 'Play').click();
  await button(page, 'Start the round').click();
  await button(page, 'Use a golf ball').click();
  await expect(region(page, 'Round')).toBeVisible();
  expect((await bayNow(request)).ball.inflated).toBe(false);

  await startGame(request, { kind: 'long_drive', bays: ['1'] });
  await button(page, 'Play').click();
  await expect(page.getByRole('dialog')).toContainText('This leaves the game under way.');
});

test('while the ball of a round is in the air, the meter says what a press does', async ({ page, request }) => {
  await startRound(request, ['Ann']);
  await open(page, '/remote');
  await chooseFromMore(page, 'Swing meter');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await hit(request);
  await button(page, 'Next stroke').dispatchEvent('click');
  await expect(button(page, 'Swing')).toBeVisible();
  await expect(region(page, 'Round')).toContainText('Stroke 2');
});

test('the overlay keeps a refusal from its audience', async ({ page, monitor }) => {
  await page.goto('/overlay');
  monitor.hit(CHIP);
  await expect(tile(page, 'ball_speed')).toHaveText('30.0 mph');
  monitor.hit({ ...CHIP, Speed: 900 });
  await expect.poll(() => monitor.heard).toContain('"Code":501');
  await page.keyboard.press('p');
  await expect(page.locator('.who')).toContainText('Putter');
  await expect(page.getByRole('alert')).toBeEmpty();
});

test.describe('on a hilly range', () => {
  test.use({ settings: { 'ground.terrain.kind': 'waves' } });

  test('a drill is drawn on level ground', async ({ request }) => {
    const range = await call<Range>(request, 'GET', 'range');
    expect(range.terrain).not.toBeNull();
    expect(rangeOfDrill(range)).toEqual({ ...range, terrain: null, areas: [], cups: [] });
  });
});
