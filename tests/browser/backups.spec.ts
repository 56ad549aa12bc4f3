import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import type { Backup, Backups } from '../../web/src/model/settings';
import { forgiveFailedRequests, open, test } from './support/fixtures';
import { addCourse, button, call, hit, startRound } from './support/play';
import { around, enter, field, PROXIED, settingsNow, toggle } from './support/settings';

test.use({ viewport: { width: 1280, height: 720 }, timezoneId: 'Asia/Tokyo', locale: 'en-GB' });

const rows = (page: Page) => page.getByRole('list', { name: 'Backups' }).getByRole('listitem');
const answer = (page: Page, name: string) => button(page.getByRole('dialog'), name).click();

test('a restore asks first, reaches open pages, and can be undone', async ({
  page,
  browser,
  request,
  server,
  faults,
}) => {
  await hit(request, '1', 'Ann');
  await page.goto('/settings');
  await button(page, 'Back up now').dblclick();
  await expect(page.getByText('Backed up.')).toBeVisible();
  await expect(rows(page)).toHaveCount(1);
  await hit(request, '1', 'Ann', 9);
  await addCourse(request);
  const [history, display] = [await browser.newPage(), await browser.newPage()];
  await history.goto(`${server.url}/history`);
  await expect(history.locator('.basis')).toContainText('2 shots');
  await open(display, `${server.url}/tiles`);
  await display.keyboard.press('g');
  const course = display.locator('.course-list .options').getByText('Pitch');
  await expect(course.first()).toBeVisible();

  await button(rows(page), 'Restore').click();
  await answer(page, 'Cancel');
  expect((await call<Backups>(request, 'GET', 'backups')).last_restore).toBeNull();
  await button(rows(page), 'Restore').click();
  await answer(page, 'Restore');
  await expect(page.getByText('Restored, with 1 shot')).toBeVisible();
  await expect(rows(page).filter({ hasText: 'Before a restore' })).toHaveCount(1);
  await expect(history.locator('.basis')).toContainText('1 shot,');
  await expect(course).toHaveCount(0);

  await button(page, 'Undo').click();
  await answer(page, 'Undo the restore');
  await expect(page.getByText('Restored, with 2 shots')).toBeVisible();
  await expect(history.locator('.basis')).toContainText('2 shots');
  await expect(course.first()).toBeVisible();
  await Promise.all([history.close(), display.close()]);
  forgiveFailedRequests(faults);
});

test('an open scorecard goes back with a restore, and closes if its round is gone', async ({
  page,
  request,
  faults,
}) => {
  const beforeRound = await call<Backup>(request, 'POST', 'backups');
  const id = await startRound(request, ['Ann']);
  await call(request, 'PATCH', 'bays/1/round', { action: 'pick_up' });
  const afterOneHole = await call<Backup>(request, 'POST', 'backups');
  await page.goto(`/history?round=${id}`);
  const card = page.getByRole('dialog').getByRole('table').first();
  const scores = await card.innerText();
  await call(request, 'PATCH', 'bays/1/round', { action: 'pick_up' });
  await expect(card).not.toHaveText(scores, { useInnerText: true });

  await request.post(`/api/v1/backups/${afterOneHole.name}/restore`, { failOnStatusCode: true });
  await expect(card).toHaveText(scores, { useInnerText: true });
  await request.post(`/api/v1/backups/${beforeRound.name}/restore`, { failOnStatusCode: true, maxRetries: 2 });
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goto('about:blank');
  forgiveFailedRequests(faults);
});

test.describe('with the token, from another computer', () => {
  test.use({ extraHTTPHeaders: PROXIED });

  test('a backup shows in local time, and is downloaded, uploaded and deleted', async ({ page, server, faults }) => {
    await page.goto(`/settings#token=${server.token}`);
    await button(page, 'Back up now').click();
    const time = new Date((await rows(page).locator('time').getAttribute('datetime')) ?? '');
    const inTokyo = time.toLocaleTimeString('en-GB', { timeZone: 'Asia/Tokyo', timeStyle: 'short' });
    await expect(rows(page)).toContainText(new RegExp(`${inTokyo}.*Made by hand · \\d+ KB`));

    const downloading = page.waitForEvent('download');
    await button(page, 'Download').click();
    const download = await downloading;
    const name = download.suggestedFilename();
    const buffer = readFileSync(await download.path());
    expect(buffer.equals(readFileSync(join(server.dataDir, 'backups', name.replace('loftwire-', ''))))).toBe(true);

    const picker = page.getByRole('region', { name: 'Backups' }).locator('input[type=file]');
    await picker.setInputFiles({ name: 'shots.csv', mimeType: 'text/csv', buffer: Buffer.from('Date,Club\n') });
    await expect(page.getByText(/Not uploaded: .*is no backup/)).toBeVisible();
    await picker.setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
    await expect(rows(page)).toHaveCount(2);

    await button(rows(page).filter({ hasText: 'Made by hand' }), 'Delete').click();
    await answer(page, 'Delete');
    await expect(rows(page)).toHaveText([/Uploaded/]);
    forgiveFailedRequests(faults);
    // A download is a request for the page's own blob, which has no host.
    faults.splice(0, faults.length, ...faults.filter((fault) => !fault.startsWith('Request to blob:')));
  });
});

test('a damaged backup is refused, and the page carries on', async ({ page, request, server, faults }) => {
  const { name } = await call<Backup>(request, 'POST', 'backups');
  writeFileSync(join(server.dataDir, 'backups', name), 'x'.repeat(9000));
  await page.goto('/settings');
  await button(rows(page), 'Restore').click();
  await answer(page, 'Restore');
  await expect(page.getByText(/Not restored: .*damaged/)).toBeVisible();
  await expect(button(page, 'Back up now')).toBeEnabled();
  forgiveFailedRequests(faults);
});

test('a daily backup that fails is shown until one works', async ({ page, request, server }) => {
  const folder = join(server.dataDir, 'backups');
  mkdirSync(join(folder, 'stuck.part', 'inside'), { recursive: true });
  await page.goto('/settings');
  await toggle(page, 'Back up every day').click();
  await expect(page.locator('.callout')).toContainText(/daily backup failed.*stuck\.part/);

  rmSync(folder, { recursive: true });
  const keep = field(page, 'Daily backups to keep');
  await enter(keep, '0');
  await expect(around(keep)).toContainText('from 1 to 365');
  await enter(keep, '3');
  await expect(rows(page)).toHaveText([/Daily/]);
  await expect(page.locator('.callout')).toBeHidden();
  expect((await settingsNow(request))['backups.keep'].value).toBe(3);
});
