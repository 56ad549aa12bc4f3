import { expect } from '@playwright/test';
import type { Course } from '../../web/src/model/course';
import type { Path, Strike } from '../../web/src/model/wire';
import { QualitySelector } from '../../web/src/scene/view/quality';
import { cuesOf } from '../../web/src/sound/cues';
import { open, test, tile } from './support/fixtures';
import { framesAsked, meterGraphics } from './support/graphics';
import { CHIP } from './support/monitor';
import { addCourse, button, call, changeRound, endRound, hit, startRound } from './support/play';
import { choosePreference, measuresOf, soundsStarted, treesDrawn } from './support/scenery';

test.use({ viewport: { width: 640, height: 360 } });

test("the trees drawn are the server's, also after an edit between rounds", async ({ page, request }) => {
  const drawn = await treesDrawn(page);
  const course = await addCourse(request);
  const rounded = (trees: number[][]) => trees.map((tree) => tree.map((m) => Math.round(1000 * m) + 0).join()).sort();
  await open(page, '/');
  for (const kinds of [['pine', 'bush', 'palm'], ['birch']]) {
    const add_trees = kinds.map((kind, index) => ({ kind, at: [30 + 9 * index, 20 * kinds.length] }));
    await call(request, 'PATCH', `courses/${course}`, { add_trees });
    const { trees } = await call<Course>(request, 'GET', `courses/${course}`);
    expect(trees.length).toBeGreaterThanOrEqual(3);
    await call(request, 'POST', 'bays/1/round', { course });
    await expect.poll(async () => rounded(await drawn())).toEqual(rounded(trees.map(measuresOf)));
    await endRound(request);
  }
});

test('a flyover ends at a key or a shot, and a reload in mid-hole starts none', async ({ page, request }) => {
  const hint = page.getByText('Flyover.');
  await meterGraphics(page);
  await choosePreference(page, 'quality', 'low');
  // While the clock stands still, a flyover cannot end by itself.
  await page.addInitScript(() => (performance.now = () => 1e6));
  await startRound(request, ['Ann']);
  await open(page, '/');
  await expect(hint).toBeVisible();
  await page.keyboard.press('Shift');
  await expect(hint).toBeHidden();

  await page.reload();
  await expect(hint).toBeVisible();
  await hit(request);
  await expect(hint).toBeHidden();

  await page.reload();
  await expect(page.locator('.hole-chart')).toBeVisible();
  await expect.poll(() => framesAsked(page)).toBe(0);
  await expect(hint).toBeHidden();
});

test('the next hole is flown over once its scorecard is down', async ({ page, request }) => {
  const hint = page.getByText('Flyover.');
  await choosePreference(page, 'quality', 'low');
  await startRound(request, ['Ann']);
  await open(page, '/');
  await expect(hint).toBeVisible();
  await changeRound(request, { action: 'pick_up' });
  await expect(page.locator('.scorecard')).toBeVisible();
  await expect(hint).toBeHidden();
  await page.keyboard.press('k');
  await expect(hint).toBeVisible();
});

test('sound starts after the first tap, and the mute and the quality are remembered', async ({ page, monitor }) => {
  const started = await soundsStarted(page);
  const chip = async (Speed: number) => {
    monitor.hit({ ...CHIP, Speed });
    await expect(tile(page, 'ball_speed')).toHaveText(`${Speed}.0 mph`);
    await expect(page.locator('.map .trail').first()).toBeAttached();
  };
  await open(page, '/');
  await chip(20);
  expect(await started()).toEqual([]);

  await page.keyboard.press('x');
  await page.keyboard.press('r');
  // The landing is heard well after the strike.
  await expect.poll(async () => Math.max(...(await started())) - Math.min(...(await started()))).toBeGreaterThan(0.4);

  await page.keyboard.press('q');
  await button(page, 'Settings').click();
  await expect(page.getByRole('group', { name: 'Picture quality: now low' })).toBeVisible();
  await button(page, 'Low').click();
  await page.reload();
  await button(page, 'Settings').click();
  await expect(button(page.getByRole('group', { name: 'Sound' }), 'Off')).toHaveAttribute('aria-pressed', 'true');
  await expect(button(page, 'Low')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Escape');
  await chip(21);
  expect(await started()).toEqual([]);
});

test('each thing that a ball meets has its sound, at its time', () => {
  const strike = { club: 'DR', launch: { speed_mps: 70 } } as Strike;
  const events = [
    { kind: 'apex', t: 1 },
    { kind: 'leaves', t: 2, speed_mps: 30 },
    { kind: 'trunk', t: 3, speed_mps: 20 },
    { kind: 'bounce', t: 4, speed_mps: 9, surface: 'sand' },
    { kind: 'bounce', t: 5, speed_mps: 0.2, surface: 'green' },
    { kind: 'holed', t: 6 },
  ];
  const heard = cuesOf(strike, { events } as Path).map(({ sound, t }) => `${t} ${sound}`);
  expect(heard).toEqual(['0 wood', '2 leaves', '3 trunk', '4 sand', '6 cup']);
});

test('on a graphics card that falls behind, only the automatic quality steps down', async ({ page, monitor }) => {
  await page.setViewportSize({ width: 480, height: 270 });
  const chosen = new QualitySelector(false);
  chosen.choice = 'high';
  expect(chosen.stepDown()).toBe(false);

  await page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    gl.getParameter = new Proxy(Reflect.get(gl, 'getParameter'), {
      apply(original, self, values) {
        const value: unknown = Reflect.apply(original, self, values);
        return typeof value === 'string' ? value.replaceAll('SwiftShader', 'Card') : value;
      },
    });
    // Each frame seems to take a quarter of a second.
    let now = 0;
    performance.now = () => now;
    const tick = () => {
      now += 250;
      requestAnimationFrame(tick);
    };
    tick();
  });
  await open(page, '/');
  await button(page, 'Settings').click();
  await expect(page.getByRole('group', { name: /^Picture quality: now/ })).toBeVisible();
  monitor.hit({ ...CHIP, Speed: 120 });
  await expect(page.getByRole('group', { name: 'Picture quality: now low' })).toBeVisible();
});
