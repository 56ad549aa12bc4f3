import { readFile } from 'node:fs/promises';
import { expect, type Page, type WebSocketRoute } from '@playwright/test';
import { drop } from './support/drop';
import { open, test } from './support/fixtures';
import { CHIP } from './support/monitor';

test.use({ viewport: { width: 1440, height: 900 } });

/** Six shots with a 7 iron, two with a wedge, and on line 10 a row that is no shot. */
const SHOTS = `club,speed_mph,vla_deg,hla_deg,spin_rpm,axis_deg,carry_yd
I7,112,17,1,6400,3,151.5
I7,114,16.5,-2,6200,-4,155.5
I7,110,18,0.5,6700,6,147.5
I7,113,17.5,-1,6500,1,153.5
I7,111,16,2,6300,-2,150.5
I7,115,17,0,6600,-6,156.5
PW,88,25,1,8600,2,110.5
PW,90,24,-1,8800,-1,113.5
I7,fast,17,0,6500,0,150
`;

const section = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const shotRows = (page: Page) => section(page, 'Shots').locator('tbody tr');
const countOf = (page: Page, club: string) =>
  section(page, 'Gapping').getByRole('row', { name: club }).locator('.count');

async function importAs(page: Page, player: string, address = '/history'): Promise<void> {
  await page.goto(address);
  await page.getByRole('button', { name: 'Import a file' }).click();
  await page.getByRole('dialog').getByLabel('Player').fill(player);
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'range.csv', mimeType: 'text/csv', buffer: Buffer.from(SHOTS) });
  await expect(page.getByText('8 shots imported')).toBeVisible();
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.locator('dialog')).toHaveCount(0);
  await expect(shotRows(page)).toHaveCount(8);
}

test('a file dropped on another view is imported once, with its skipped row', async ({ page }) => {
  await open(page, '/tiles');
  await drop(page, 'range.csv', SHOTS);
  await expect(page.getByText('8 shots imported, 1 row skipped')).toBeVisible();
  await expect(page.getByText('Line 10:')).toBeVisible();
  await drop(page, 'range.csv', SHOTS);
  await expect(page.getByText('0 shots imported, 8 already there')).toBeVisible();
  await page.getByRole('link', { name: 'See the history' }).first().click();
  await expect(countOf(page, '7 iron')).toHaveText('6');
  await expect(section(page, 'Gapping').getByRole('row', { name: '7 iron' })).toContainText('Wide');
  await expect(section(page, 'Dispersion').locator('ellipse')).toHaveCount(1);
  await expect(shotRows(page).filter({ hasText: '156.5 yd' })).toHaveCount(1);
});

test('a file that holds no shots is refused, and nothing is imported', async ({ page, faults }) => {
  await page.goto('/history');
  await expect(page.getByRole('button', { name: 'Import a file' })).toBeVisible();
  await drop(page, 'range.csv', 'item,price\ntees,3\n');
  await expect(page.getByText('Nothing imported')).toBeVisible();
  await expect(page.getByText('No shots yet')).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringContaining('400')]);
});

test('a shot tapped in the dispersion is excluded, included, and given another club', async ({ page }) => {
  await importAs(page, '<i>Sam</i>');
  await expect(section(page, 'Sessions')).toContainText('<i>Sam</i>');
  await page.getByLabel('Club', { exact: true }).selectOption({ label: '7 iron' });
  await expect(shotRows(page)).toHaveCount(6);
  await section(page, 'Dispersion').locator('.dot').first().click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Exclude' }).click();
  await expect(countOf(page, '7 iron')).toHaveText('5');
  await expect(shotRows(page).filter({ hasText: /Excluded/ })).toHaveCount(1);
  await dialog.getByRole('button', { name: 'Include' }).click();
  await expect(countOf(page, '7 iron')).toHaveText('6');
  await dialog.getByLabel('Change club').selectOption({ label: '8 iron' });
  await expect(shotRows(page)).toHaveCount(5);
});

test('deletions are undone, the latest first', async ({ page }) => {
  await importAs(page, 'Sam');
  for (const left of [7, 6]) {
    await shotRows(page).first().getByRole('button', { name: 'Delete' }).click();
    await expect(shotRows(page)).toHaveCount(left);
  }
  for (const left of [7, 8]) {
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect(shotRows(page)).toHaveCount(left);
  }
  await expect(page.getByRole('button', { name: 'Undo' })).toHaveCount(0);
});

test('the list pages, and a likely mishit counts until it is left out', async ({ page }) => {
  const good = Array.from({ length: 29 }, (_, index) => `I7,${110 + index / 10},17,0,6500,0`);
  await page.goto('/history');
  await expect(page.getByRole('button', { name: 'Import a file' })).toBeVisible();
  await drop(
    page,
    'range.csv',
    ['club,speed_mph,vla_deg,hla_deg,spin_rpm,axis_deg', 'I7,60,4,0,2000,0', ...good].join('\n'),
  );
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(shotRows(page)).toHaveCount(25);
  await page.getByRole('button', { name: 'Older' }).click();
  await expect(shotRows(page)).toHaveCount(5);
  await expect(countOf(page, '7 iron')).toHaveText('30');
  await page.getByRole('switch', { name: 'Leave out likely mishits (1)' }).check();
  await expect(countOf(page, '7 iron')).toHaveText('29');
  await expect(shotRows(page).last()).toContainText('Mishit?');
});

test('a shot that is hit appears, in the units of the display', async ({ page, monitor, server }) => {
  await page.goto('/history');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('group', { name: 'Distance' }).getByRole('button', { name: 'm' }).click();
  await expect(page.getByText('No shots yet')).toBeVisible();
  monitor.hit(CHIP);
  await expect(shotRows(page)).toContainText(`${(await server.lastShot()).carry_m.toFixed(1)} m`);
});

test.describe('through a proxy', () => {
  test.use({ extraHTTPHeaders: { 'X-Forwarded-For': '192.168.1.50' } });

  test('a watcher sees the shots and no controls', async ({ page, server }) => {
    await importAs(page, 'Sam', `/history#token=${server.token}`);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await expect(shotRows(page)).toHaveCount(8);
    await expect(page.getByRole('button', { name: /Import|Replay|Exclude|Delete/ })).toHaveCount(0);
  });

  test.describe('where watching needs the token', () => {
    test.use({ settings: { 'access.watching_needs_token': true } });

    test('an export carries it', async ({ page, server }) => {
      await importAs(page, 'Sam', `/history#token=${server.token}`);
      const download = page.waitForEvent('download');
      await page.getByRole('button', { name: 'Export CSV' }).click();
      expect((await readFile(await (await download).path(), 'utf8')).match(/,Sam,/g)).toHaveLength(8);
    });
  });
});

test('trouble with the store is on screen until it has passed', async ({ page }) => {
  let stream: WebSocketRoute | undefined;
  await page.routeWebSocket('/ws', (socket) => {
    socket.connectToServer();
    stream = socket;
  });
  await open(page, '/tiles');
  const tell = (ok: boolean, problem: string | null) =>
    stream?.send(JSON.stringify({ type: 'store', ok, problem, backlog: 0, lost: 0 }));
  tell(false, 'the disk is full');
  await expect(page.getByRole('alert')).toContainText(/Shots are not being saved.*the disk is full/);
  tell(true, null);
  await expect(page.getByRole('alert')).toBeEmpty();
});
