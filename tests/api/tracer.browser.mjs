import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { chromium } from 'playwright-core';
import { CHIP, PATIENCE_MS, withServer } from './support/server.mjs';

const html = readFileSync(new URL('../../examples/tracer.html', import.meta.url));

test('the example page', async (t) => {
  const site = createServer((request, response) => response.setHeader('Content-Type', 'text/html').end(html));
  await once(site.listen(0, '127.0.0.1').unref(), 'listening');
  const origin = `http://127.0.0.1:${site.address().port}`;
  const browser = await chromium.launch({
    executablePath: execSync('command -v chromium || command -v chromium-browser').toString().trim(),
    args: ['--disable-background-networking'],
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);

  await t.test(
    'draws a shot to where it stops',
    withServer({ 'http.allowed_origins': [origin] }, async (server) => {
      await page.goto(`${origin}/?server=${server.host}`);
      await page.getByText('Hit a ball').waitFor();
      await server.call('POST /api/v1/bays/1/round', 201, { course: 'short-game', holes: [3] });
      const { carry_m, total_m } = await server.call('POST /api/v1/bays/1/shots', 201, CHIP);
      await page.getByText(`Carry ${carry_m.toFixed(1)} m`).waitFor();
      const [x, z] = (await page.locator('#above').getAttribute('points')).split(/[ ,]/).slice(-2);
      assert.ok(
        Math.abs(Math.hypot(x, z) - total_m) < 0.01 && x > 0.9 * total_m,
        `the line ends at ${x}, ${z}, not ${total_m} m out`,
      );
    }),
  );

  await t.test(
    'says how to let its origin in',
    withServer({}, async (server) => {
      await page.goto(`${origin}/?server=${server.host}`);
      await page.getByText(`--set http.allowed_origins=${origin}`).waitFor();
    }),
  );
});
