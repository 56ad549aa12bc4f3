import { readFileSync } from 'node:fs';
import { expect, test as plainTest, type Locator, type Page } from '@playwright/test';
import { MOST_CLIPS, overLimits, type Clip } from '../../web/src/model/clips';
import config from './playwright.config';
import { wholeChromium } from './support/chromium';
import { open, test, tile } from './support/fixtures';
import { closeDialog, press, shotRows } from './support/history';
import { CHIP } from './support/monitor';
import { button, call, hit, region } from './support/play';
import { PROXIED } from './support/settings';
import { chooseFromMore } from './support/tools';

const args = [...(config.use?.launchOptions?.args ?? []), '--use-fake-device-for-media-stream=device-count=2'];
test.use({ launchOptions: { executablePath: wholeChromium(), args } });

const clipRows = (page: Page) => region(page, 'Clips').getByRole('listitem');
const timeOf = (video: Locator) => video.evaluate((element: HTMLVideoElement) => element.currentTime);

/** Counted in the browser's own store, so that the page is not taken at its word. */
const clipsStored = (page: Page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('loftwire');
        opening.onsuccess = () => {
          const counting = opening.result.transaction('clips').objectStore('clips').count();
          counting.onsuccess = () => resolve(counting.result);
        };
      }),
  );

/** Waits until the camera has given enough frames for a clip, however soon a shot comes. */
async function filming(page: Page): Promise<void> {
  await expect(page.locator('.camera-light')).toHaveText('Camera on');
  const preview = page.getByLabel('What the camera sees');
  await expect
    .poll(() => preview.evaluate((video: HTMLVideoElement) => video.getVideoPlaybackQuality().totalVideoFrames))
    .toBeGreaterThan(10);
}

async function turnOn(page: Page): Promise<void> {
  await chooseFromMore(page, 'Swing video');
  await press(page, 'Turn the camera on');
  await filming(page);
}

plainTest('the oldest clips go when there are too many, or they are too large', () => {
  const clipsOf = (count: number, size: number) =>
    Array.from({ length: count }, (_, n) => ({ id: `${n}`, video: { size }, strike: { time: `${2000 + n}` } }) as Clip);
  expect(overLimits(clipsOf(MOST_CLIPS + 1, 1)).map(({ id }) => id)).toEqual(['0']);
  expect(overLimits(clipsOf(5, 60e6)).map(({ id }) => id)).toEqual(['1', '0']);
});

test('a swing is filmed, replayed, stepped through, saved, found in History, and erased with its player', async ({
  page,
  context,
  request,
  monitor,
}) => {
  await call(request, 'PATCH', 'bays/1', { player: 'Ann' });
  await open(page, '/tiles');
  await chooseFromMore(page, 'Swing video');
  await expect(page.getByRole('dialog')).toContainText('The camera is off');
  await press(page, 'Turn the camera on');
  await expect(page.locator('.camera-preview')).toContainText('Permission to use the camera was refused');
  await closeDialog(page);

  await context.grantPermissions(['camera']);
  await turnOn(page);
  await page.getByLabel('Camera', { exact: true }).selectOption({ index: 1 });
  await expect(page.getByLabel('Camera', { exact: true })).toHaveValue('1');
  await filming(page);
  await closeDialog(page);

  // A replay that came up by itself goes when it has played, which could be before a slow machine has seen it.
  await page.evaluate(() => addEventListener('ended', (event) => event.stopPropagation(), { capture: true }));
  monitor.hit(CHIP);
  const replay = region(page, 'Swing replay');
  const video = replay.locator('video');
  await expect(replay.getByRole('heading')).toContainText('Ann');
  await chooseFromMore(page, 'Swing video');
  await press(clipRows(page), /^Driver/);
  await expect(tile(replay, 'ball_speed')).toHaveText('30.0 mph');
  await expect(video).toHaveJSProperty('playbackRate', 0.25);
  await expect.poll(() => timeOf(video)).toBeGreaterThan(0);
  await replay.getByRole('slider').fill('1');
  await expect(video).toHaveJSProperty('paused', true);
  const before = await timeOf(video);
  await press(replay, 'Next frame');
  await expect(replay.getByRole('slider')).toHaveValue('2');
  expect(await timeOf(video)).toBeGreaterThan(before);

  const [download] = await Promise.all([page.waitForEvent('download'), press(replay, 'Save the clip')]);
  expect(download.suggestedFilename()).toMatch(/^swing-Ann-.*\.mp4$/);
  expect(readFileSync(await download.path()).toString('latin1', 4, 12)).toBe('ftypisom');

  await press(page, 'Camera on');
  const track = await page
    .getByLabel('What the camera sees')
    .evaluateHandle((preview: HTMLVideoElement) => (preview.srcObject as MediaStream).getTracks()[0]);
  await press(page, 'Turn the camera off');
  expect(await track.evaluate((own) => own?.readyState)).toBe('ended');
  await expect(page.locator('.camera-light')).toHaveCount(0);

  await call(request, 'PATCH', 'players/Ann', { name: 'Anna' });
  await expect(clipRows(page)).toContainText(['Anna']);
  await page.goto('/history');
  await shotRows(page).getByRole('button').first().click();
  await press(page, 'Watch the swing');
  await expect.poll(() => timeOf(page.locator('video'))).toBeGreaterThan(0);

  // History would still be asking about the player as they were erased.
  await open(page, '/tiles');
  expect(await clipsStored(page)).toBe(1);
  await call(request, 'DELETE', 'players/Anna');
  await expect.poll(() => clipsStored(page)).toBe(0);
});

test("clips are deleted by hand, and at a booking's end even if the page was closed", async ({
  page,
  context,
  request,
}) => {
  await context.grantPermissions(['camera']);
  await call(request, 'POST', 'bays/1/booking', { minutes: 30 });
  await open(page, '/tiles');
  await turnOn(page);
  await hit(request);
  await hit(request);
  await expect(clipRows(page)).toHaveCount(2);
  await press(clipRows(page).first(), /^Delete/);
  await press(page, 'Delete? Tap again');
  await expect.poll(() => clipsStored(page)).toBe(1);

  await page.goto('about:blank');
  await call(request, 'DELETE', 'bays/1/booking');
  await page.addInitScript(() => Object.defineProperty(window, 'isSecureContext', { value: false }));
  await open(page, '/tiles');
  await expect.poll(() => clipsStored(page)).toBe(0);
  await chooseFromMore(page, 'Swing video');
  await expect(page.locator('.camera-preview')).toContainText('only to a secure page');
  await expect(button(page, 'Turn the camera on')).toBeDisabled();
});

test('under private history, a screen with no token drops the clips of a player who leaves', async ({
  page,
  context,
  request,
}) => {
  await context.grantPermissions(['camera']);
  await call(request, 'PATCH', 'settings', { 'access.private_history': true });
  await call(request, 'PATCH', 'bays/1', { player: 'Ann' });
  await page.setExtraHTTPHeaders(PROXIED);
  await open(page, '/tiles');
  await turnOn(page);
  await hit(request);
  await expect(clipRows(page)).toHaveCount(1);
  await call(request, 'PATCH', 'bays/1', { player: 'Bob' });
  await expect.poll(() => clipsStored(page)).toBe(0);
});
