import { expect, type APIRequestContext, type Page } from '@playwright/test';
import type { Course, Turn } from '../../web/src/model/course';
import type { Corrections } from '../../web/src/model/doctor';
import { slopeWords } from '../../web/src/model/ground';
import { matchedPace, type PaceAnswer, type PuttRead } from '../../web/src/model/putting';
import type { Bay, BayChange, Hand, HasConditions, Place } from '../../web/src/model/wire';
import { holeHeightField } from '../../web/src/scene/course/hole-height-field';
import { practiceHeightField } from '../../web/src/scene/land/practice-green';
import { open, test } from './support/fixtures';
import { framesAsked, meterGraphics } from './support/graphics';
import type { Monitor } from './support/monitor';
import { bayNow, button, call, region, startGame } from './support/play';
import { enter, group, PHONE, PROXIED } from './support/settings';
import { openTab } from './support/tools';

const COURSE = 'heron-marsh';
const IN_A_BUNKER: Place = [501.3, 332.7];
const FOOT_M = 0.3048;

const changeBay = (request: APIRequestContext, change: BayChange) => call<Bay>(request, 'PATCH', 'bays/1', change);
const getCourse = (request: APIRequestContext) => call<Course>(request, 'GET', `courses/${COURSE}`);
const readPutt = (request: APIRequestContext) => call<PuttRead>(request, 'POST', 'answers/read-putt', { bay: '1' });
const corrections = (request: APIRequestContext) =>
  call<Corrections>(request, 'PATCH', 'bays/1/corrections', { device: 'Test monitor' });
const firmness = (page: Page, name: string) => button(group(page, 'Firmness'), name);

async function practise(request: APIRequestContext, hole: number, from: Place, hand: Hand = 'RH'): Promise<Turn> {
  const plan = { course: COURSE, players: [{ name: 'Ann', hand }], practice: { hole, from } };
  const turn = (await call<Bay>(request, 'POST', 'bays/1/round', plan)).round?.turn;
  if (!turn) throw new Error('The practice did not start.');
  return turn;
}

function holeNearest({ holes }: Course, [x, z]: Place) {
  const away = ({ pin }: Course['holes'][number]) => Math.hypot(pin[0] - x, pin[2] - z);
  return holes.reduce((a, b) => (away(b) < away(a) ? b : a));
}

test.use({
  settings: { 'monitor.max_shots_per_second': 0, 'monitor.reply_gap_ms': 0, public_url: 'http://127.0.0.1:8921' },
});

test.describe('firmness', () => {
  test('is chosen in the Play dialog, holds in the round, and is locked in a game', async ({ page, request }) => {
    await open(page, '/remote?tab=conditions');
    await expect(button(group(page, 'Surface'), 'Deep rough')).toBeVisible();
    await expect(group(page, 'Surface').getByRole('button', { name: /firm|soft/i })).toHaveCount(0);

    await button(page, 'Play').click();
    const dialog = page.getByRole('dialog');
    await button(dialog, 'Firm').click();
    await button(dialog, 'Green speed: more').click();
    await button(dialog, 'Start the round').click();
    await expect(region(page, 'Round')).toBeVisible();
    await openTab(page, 'Conditions');
    await expect(firmness(page, 'Firm')).toHaveAttribute('aria-pressed', 'true');
    expect((await bayNow(request)).conditions.ground).toMatchObject({ firmness: 'firm', stimp_ft: 11 });

    await call(request, 'DELETE', 'bays/1/round');
    await startGame(request, { kind: 'long_drive', bays: ['1'] });
    await expect(firmness(page, 'Soft')).toBeDisabled();
  });

  test('takes the place of a surface that has a firmness of its own', async ({ page, request }) => {
    await changeBay(request, { conditions: { ground: { surface: 'firm' } } });
    await open(page, '/remote?tab=conditions');
    await expect(firmness(page, 'Firm')).toHaveAttribute('aria-pressed', 'true');
    await firmness(page, 'Soft').click();
    await expect(firmness(page, 'Soft')).toHaveAttribute('aria-pressed', 'true');
    expect((await bayNow(request)).conditions.ground).toMatchObject({ surface: 'fairway', firmness: 'soft' });
  });
});

test.describe('on a course', () => {
  test('the ground is drawn at the height that is played, in a bunker and all round it', async ({ request }) => {
    const course = await getCourse(request);
    const hole = holeNearest(course, IN_A_BUNKER);
    const field = holeHeightField(course, hole);
    const drawn = field.geometry().getAttribute('position');
    const lies = new Set<string>();
    for (let step = -8; step <= 8; step++) {
      const [x, z] = [Math.round(IN_A_BUNKER[0]) + step, Math.round(IN_A_BUNKER[1]) + step];
      const { pos, lie } = await practise(request, hole.number, [x, z]);
      lies.add(lie);
      expect(Math.abs(field.heightAt(x, z) - pos[1]), `${lie} at ${x}, ${z}`).toBeLessThan(0.04);
    }
    expect(lies).toContain('sand');
    expect(lies.size).toBeGreaterThan(1);

    const { pos } = await practise(request, hole.number, IN_A_BUNKER);
    const misses = Array.from({ length: drawn.count }, (_, corner) => corner)
      .filter((corner) => Math.hypot(drawn.getX(corner) - pos[0], drawn.getZ(corner) - pos[2]) < 0.5)
      .map((corner) => Math.abs(drawn.getY(corner) - pos[1]));
    expect(Math.min(...misses)).toBeLessThan(0.05);
  });

  test('the fringe is named and mapped, and a putt from it can be read', async ({ page, request }) => {
    const hole = holeNearest(await getCourse(request), IN_A_BUNKER);
    let turn = await practise(request, hole.number, [hole.pin[0] - 1, hole.pin[2]]);
    while (turn.on_green) turn = await practise(request, hole.number, [turn.pos[0] - 0.5, turn.pos[2]]);
    await open(page, '/remote');
    await expect(region(page, 'Round').locator('[data-surface]')).toHaveText('Fringe');
    await openTab(page, 'Map');
    const fills = [];
    for (const surface of ['green', 'fringe', 'fairway', 'first_cut']) {
      const area = page.locator(`.hole-chart path[data-surface=${surface}]`).first();
      fills.push(await area.evaluate((path) => getComputedStyle(path).fill));
    }
    expect(new Set(fills).size).toBe(4);
    await button(page, 'Read the putt').click();
    await expect(region(page, 'Putt')).toContainText('Hit it like');
  });

  test('a side slope is above the feet of one hand and below those of the other', async ({ page, request }) => {
    expect(slopeWords({ tilt_deg: -3.2, side_deg: 5 }, 'RH')).toEqual(['3° downhill lie', 'Ball 5° below your feet']);
    expect(slopeWords({ tilt_deg: 0.4, side_deg: -0.9 }, 'LH')).toEqual([]);

    const { number } = holeNearest(await getCourse(request), IN_A_BUNKER);
    let turn = await practise(request, number, IN_A_BUNKER);
    while (Math.abs(turn.side_deg) < 2 || turn.on_green)
      turn = await practise(request, number, [turn.pos[0] + 0.4, turn.pos[2] + 0.4]);
    const words = (side: string) => `Ball ${Math.abs(turn.side_deg).toFixed(0)}° ${side} your feet`;
    await open(page, '/remote');
    await expect(region(page, 'Round')).toContainText(words(turn.side_deg > 0 ? 'below' : 'above'));
    await practise(request, number, [turn.pos[0], turn.pos[2]], 'LH');
    await expect(region(page, 'Round')).toContainText(words(turn.side_deg > 0 ? 'above' : 'below'));
  });

  test('a read gives its line as the aim, and goes when the green or the ball changes', async ({ page, request }) => {
    const { number, pin } = holeNearest(await getCourse(request), IN_A_BUNKER);
    await practise(request, number, [pin[0] - 3, pin[2] + 3]);
    const read = await readPutt(request);
    await open(page, '/remote?tab=map');
    const panel = region(page, 'Putt');
    const line = page.locator('.putt-line');
    await expect(line).toHaveCount(0);
    await button(panel, 'Read the putt').dblclick();
    await expect(panel).toContainText(`Hit it like ${(read.plays_like_m / FOOT_M).toFixed(1)} ft`);

    await button(panel, /^Take this line/).click();
    await expect(button(panel, /^Take this line/)).toHaveAttribute('aria-pressed', 'true');
    expect((await bayNow(request)).aim_deg).toBeCloseTo(read.aim_deg, 1);
    await expect(line).toHaveCount(1);

    await changeBay(request, { conditions: { ground: { stimp_ft: 12 } } });
    await expect(line).toHaveCount(0);
    await button(panel, 'Read the putt').click();
    await expect(line).toHaveCount(1);
    await call(request, 'POST', 'bays/1/shots', { speed_mps: 0.6, vla_deg: 0, spin_rpm: 0 });
    await expect(line).toHaveCount(0);
    await expect(panel).not.toContainText('Hit it like');
  });
});

test.describe('the practice green', () => {
  test.use(PHONE);

  test('takes a distance and a slope, and tells that a putt played as read is holed', async ({ page, request }) => {
    await open(page, '/remote');
    await button(page, 'Putter').tap();
    await button(page, 'Put the cup at 10 ft').tap();
    await openTab(page, 'Target');
    await button(page, 'Uphill: more').click({ clickCount: 2 });
    await button(page, 'Break: right').click({ clickCount: 4 });
    await openTab(page, 'Shot');
    const panel = region(page, 'Putt');
    await expect(panel).toContainText('10.0 ft · 1% uphill, 2% break to the right');

    const read = await readPutt(request);
    await button(panel, 'Read the putt').tap();
    await expect(panel).toContainText(`Aim ${(-read.aim_off_m / 0.0254).toFixed(0)} in left`);
    await call(request, 'POST', 'bays/1/shots', read.launch);
    await expect(page.locator('.hero').getByText('Holed')).toBeVisible();
    await expect(panel).not.toContainText('Aim');
  });

  test('is drawn on the plane that is played, whichever way the bay aims', async ({ request }) => {
    const slope = { rise_pct: -3, break_pct: 4 };
    await changeBay(request, { club: 'PT', target_m: 12, aim_deg: 20, practice_green: slope });
    const field = practiceHeightField(slope, 20);
    const { cup, path } = await readPutt(request);
    expect(cup[1]).toBeCloseTo(-0.36, 2);
    const onGrass = path.knots.map(({ pos }) => pos).filter(([x, , z]) => Math.hypot(x - cup[0], z - cup[2]) > 0.06);
    expect(onGrass.length).toBeGreaterThan(1);
    for (const [x, y, z] of [cup, ...onGrass]) expect(field.heightAt(x, z)).toBeCloseTo(y, 2);
  });

  test.describe('on the projector, in metric', () => {
    test.use({ viewport: { width: 640, height: 360 }, saved: { 'setup.done': true, 'display.distance': 'm' } });

    test('draws a read, and keeps nothing of it or of old slopes', async ({ page, request, monitor }) => {
      const graphics = await meterGraphics(page);
      const held = async () => (await graphics()).liveObjects;
      monitor.sendHeartbeat(true);
      await changeBay(request, { club: 'PT', target_m: 4, practice_green: { break_pct: -2 } });
      await open(page, '/');
      await expect.poll(held).toBeGreaterThan(0);
      await expect.poll(() => framesAsked(page)).toBe(0);
      const before = await held();

      await page.keyboard.press('e');
      await expect(region(page, 'Putt')).toContainText(/Aim \d+ cm rightHit it like \d\.\d m/);
      await expect.poll(held).toBeGreaterThan(before);
      await changeBay(request, { practice_green: { break_pct: 3 } });
      await expect(region(page, 'Putt')).not.toContainText('Aim');
      await expect.poll(() => framesAsked(page)).toBe(0);
      await expect.poll(held).toBeLessThanOrEqual(before);
    });
  });
});

test.describe('how putts run', () => {
  test('is asked in the set-up, outlasts a reset of the weather, and is in Settings', async ({ page, request }) => {
    const launch = async () => (await call<HasConditions>(request, 'GET', 'bays')).conditions.putting.launch;
    await page.goto('/setup?step=player');
    await expect(button(page, 'As struck')).toHaveAttribute('aria-pressed', 'true');
    await button(page, 'As in GSPro').click();
    await expect.poll(launch).toBe('roll');

    await page.goto('/wall');
    await button(page, 'Weather').click();
    await button(page, 'Wind: more').click();
    await expect(group(page, 'Wind')).toContainText('2 mph');
    await button(page, /^Reset/).click();
    await expect(group(page, 'Wind')).toContainText('0 mph');

    await page.goto('/settings');
    await expect(button(page, 'As in GSPro')).toHaveAttribute('aria-pressed', 'true');
    await button(page, 'As struck').click();
    await expect.poll(launch).toBe('skid');
  });

  test("is among a device's corrections", async ({ page, request, monitor }) => {
    monitor.sendHeartbeat(true);
    await page.goto('/doctor');
    await page.getByLabel('Putts run').selectOption('As in GSPro');
    await enter(page.getByLabel('Putt pace'), '1.25');
    await expect.poll(() => corrections(request)).toMatchObject({ putting_launch: 'roll', putt_pace: 1.25 });
  });
});

test.describe('matching the pace', () => {
  test.use(PHONE);

  /** Hits three putts, each once the page has counted the one before. */
  async function match(page: Page, monitor: Monitor, speedMph: number) {
    const matcher = group(page, 'Match the pace');
    await enter(matcher.getByRole('textbox'), '12');
    await button(matcher, 'Start').tap();
    for (const putts of [0, 1, 2]) {
      await expect(matcher).toContainText(`${putts} of 3 hit`);
      monitor.hit({ Speed: speedMph + 0.05 * putts, VLA: 0, HLA: 5, TotalSpin: 0 });
    }
    await expect(matcher).toContainText('you meant 12.0 ft');
    return matcher;
  }

  test('keeps a pace within its limits', () => {
    expect([0.1, 1.234, 9].map((factor) => matchedPace(1, { factor } as PaceAnswer))).toEqual([0.5, 1.23, 2]);
  });

  test("needs only the bay's token, does not compound, and can be put back", async ({ page, request, monitor }) => {
    const pace = async () => (await corrections(request)).putt_pace;
    monitor.sendHeartbeat(true);
    await changeBay(request, { club: 'PT' });
    const { url } = await call<{ url: string }>(request, 'GET', 'bays/1/remote');
    await page.setExtraHTTPHeaders(PROXIED);
    await open(page, `/remote?bay=1&tab=target${new URL(url).hash}`);

    const matcher = await match(page, monitor, 4.5);
    const { factor } = await call<PaceAnswer>(request, 'POST', 'answers/putting-pace', {
      bay: '1',
      distance_m: 12 * FOOT_M,
    });
    expect(factor).toBeGreaterThan(1.1);
    const use = button(matcher, `Use ${factor.toFixed(2)}`);
    await use.dblclick();
    await expect(use).toBeDisabled();
    await expect.poll(pace).toBeCloseTo(factor, 2);
    await button(matcher, 'Put back to 1').tap();
    await expect.poll(pace).toBe(1);
    await use.tap();
    await expect.poll(pace).toBeCloseTo(factor, 2);

    // The same strokes again now run the distance, so they ask for the pace that is already set.
    await button(matcher, 'Close').tap();
    await match(page, monitor, 4.5);
    await expect(matcher).toContainText(/Those putts run (11\.[89]|12\.[012]) ft/);
    await expect(use).toBeDisabled();
  });
});
