import { mkdirSync } from 'node:fs';
import { expect, test as plainTest } from '@playwright/test';
import type { Page } from 'puppeteer-core';
import { FIREFOX, launchFirefox } from './support/firefox';
import { serverTest } from './support/fixtures';
import { CHIP } from './support/monitor';
import { addCourse } from './support/play';

const test = serverTest.extend<{ firefox: Page }>({
  firefox: async ({ server }, use, info) => {
    const home = info.outputPath('home');
    mkdirSync(home);
    const browser = await launchFirefox(home);
    const faults: string[] = [];
    try {
      const page = await browser.newPage();
      page.setDefaultTimeout(info.timeout);
      page.on('pageerror', (error) => faults.push(String(error)));
      page.on('console', (message) => {
        if (message.type() === 'error') faults.push(message.text());
      });
      await page.goto(server.url);
      await use(page);
    } finally {
      await browser.close();
    }
    expect(faults).toEqual([]);
  },
});

plainTest.skip(!FIREFOX, 'firefox-esr is not installed.');
test.use({ saved: {} });

/** Presses the last button or link that starts with these words. An open dialog's are the last. */
const press = (page: Page, words: string) =>
  page.locator(`xpath/(//button|//a)[starts-with(normalize-space(), "${words}")][last()]`).click();

/** Waits for the text of the first element that the selector finds. */
const expectText = (page: Page, selector: string, text: RegExp) =>
  expect.poll(() => page.$eval(selector, ({ textContent }) => textContent.trim()).catch(String)).toMatch(text);

test('in Firefox, the set-up leads to a test shot, a hole from the remote, and the history', async ({
  firefox: page,
  request,
  server,
  monitor,
}) => {
  await press(page, 'Garmin R10');
  await press(page, 'gsp-r10-adapter');
  monitor.hit(CHIP);
  await expectText(page, '[aria-label="Monitor light"]', /Shot received.*30\.0 mph/);
  await press(page, 'Next');
  await page.locator('[role=combobox]').fill('Ann');
  await press(page, 'Next');
  await press(page, 'Finish');
  await expectText(page, '.who', /Ann/);

  const hasWebGl = await page.evaluate(() => document.createElement('canvas').getContext('webgl2') !== null);
  console.log(`Firefox has ${hasWebGl ? '' : 'no '}WebGL here.`);
  if (hasWebGl) await page.waitForSelector('.projector canvas');
  else await expectText(page, '.notices', /No 3D range/);
  await page.keyboard.press('t');
  await expectText(page, '[data-tile=ball_speed] .reading', /^1\d\d\.\d mph$/);

  await addCourse(request);
  await page.setViewport({ width: 390, height: 844 });
  await page.goto(`${server.url}/remote`);
  await press(page, 'Play');
  await press(page, 'Pitch');
  await press(page, 'Start the round');
  await expectText(page, '[aria-label=Round]', /Hole 1.*Ann.*Stroke 1/);
  monitor.hit({ ...CHIP, Speed: 15 });
  await expectText(page, '[aria-label=Round]', /Stroke 2/);
  await press(page, 'Pick up');
  await expectText(page, '[aria-label=Round]', /Hole 2/);

  await page.goto(`${server.url}/history?player=Ann`);
  await expectText(page, '[aria-label=Shots]', /Driver/);
  await press(page, 'Pitch');
  await expectText(page, 'dialog table', /Ann/);
});
