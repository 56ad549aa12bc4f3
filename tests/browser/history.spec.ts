import { readFile } from 'node:fs/promises';
import { expect, type Page, type WebSocketRoute } from '@playwright/test';
import { forgiveFailedRequests, open, test } from './support/fixtures';
import { chosenIn, closeDialog, countOf, filterOf, pickPlayer, press, shotRows } from './support/history';
import { CHIP } from './support/monitor';
import { call, hit, region } from './support/play';
import { storeShots } from './support/players';

test.use({ viewport: { width: 1440, height: 900 } });

/** Six shots with a 7 iron, and two with a wedge. */
const SHOTS = `club,speed_mph,vla_deg,hla_deg,spin_rpm,axis_deg,carry_yd
I7,112,17,1,6400,3,151.5
I7,114,16.5,-2,6200,-4,155.5
I7,110,18,0.5,6700,6,147.5
I7,113,17.5,-1,6500,1,153.5
I7,111,16,2,6300,-2,150.5
I7,115,17,0,6600,-6,156.5
PW,88,25,1,8600,2,110.5
PW,90,24,-1,8800,-1,113.5
`;

/** Thirty 7 irons in one session, of which the first is a mishit. */
const THIRTY = [
  'Date,Club,Ball Speed (mph),Launch Angle,Launch Direction,Spin Rate,Spin Axis',
  '2025-05-14 14:00:00,7 Iron,60,4,0,2000,0',
  ...Array.from({ length: 29 }, (_, index) => `2025-05-14 14:${10 + index}:00,7 Iron,${110 + index / 10},17,0,6500,0`),
].join('\n');

const tickOf = (page: Page, row: number) => shotRows(page).nth(row).getByRole('checkbox');
const selectionBar = (page: Page) => page.getByRole('group', { name: 'Selected shots' });
const undoBar = (page: Page) => page.locator('.undo');

test('one shot is excluded, given another club and deleted, and each is undone', async ({ page, request }) => {
  await storeShots(request, '<i>Sam</i>', SHOTS);
  await page.goto('/history?players=all');
  await expect(region(page, 'Sessions')).toContainText('<i>Sam</i>');
  await filterOf(page, 'Player').selectOption('<i>Sam</i>');
  await expect(region(page, 'Sessions')).not.toContainText('Sam');
  await expect(region(page, 'Gapping').getByRole('row', { name: '7 iron' })).toContainText('Wide');
  await expect(region(page, 'Dispersion').locator('ellipse')).toHaveCount(1);
  await expect(shotRows(page).filter({ hasText: '156.5 yd' })).toHaveCount(1);
  await filterOf(page, 'Club').selectOption({ label: '7 iron' });
  await expect(shotRows(page)).toHaveCount(6);
  await region(page, 'Dispersion').locator('.dot').first().click();
  const dialog = page.getByRole('dialog');
  await press(dialog, 'Exclude');
  await expect(countOf(page, '7 iron')).toHaveText('5');
  await expect(shotRows(page).filter({ hasText: /Excluded/ })).toHaveCount(1);
  await press(dialog, 'Include');
  await expect(countOf(page, '7 iron')).toHaveText('6');
  await press(dialog, 'Edit');
  await dialog.getByLabel('Club', { exact: true }).selectOption({ label: '8 iron' });
  await press(dialog, 'Save');
  await expect(shotRows(page)).toHaveCount(5);

  await shotRows(page).first().getByRole('button', { name: 'Delete' }).dblclick();
  await expect(shotRows(page)).toHaveCount(4);
  for (const rows of [5, 6]) {
    await press(undoBar(page), 'Undo');
    await expect(shotRows(page)).toHaveCount(rows);
  }
});

test('deletions are undone, the latest first', async ({ page, request }) => {
  await storeShots(request, 'Sam', SHOTS);
  await page.goto('/history');
  for (const left of [7, 6]) {
    await press(shotRows(page).first(), 'Delete');
    await expect(shotRows(page)).toHaveCount(left);
  }
  for (const carry of ['110.5 yd', '113.5 yd']) {
    await press(undoBar(page), 'Undo');
    await expect(shotRows(page).first()).toContainText(carry);
  }
  await expect(shotRows(page)).toHaveCount(8);
  await expect(page.getByRole('button', { name: 'Undo' })).toHaveCount(0);
});

test('the chosen player survives a reload, and is followed through a new name', async ({ page, request }) => {
  await storeShots(request, 'Sam', THIRTY);
  await storeShots(request, 'Alex', SHOTS);
  await page.goto('/history');
  await expect(chosenIn(filterOf(page, 'Player'))).toHaveText('Alex');
  await filterOf(page, 'Player').selectOption({ label: 'Sam' });
  await expect(countOf(page, '7 iron')).toHaveText('30');
  await page.goBack();
  await expect(countOf(page, '7 iron')).toHaveText('6');
  await page.goForward();
  await expect(page).toHaveURL(/player=Sam$/);
  await page.reload();
  await expect(countOf(page, '7 iron')).toHaveText('30');
  await request.patch('/api/v1/players/Sam', { data: { name: 'Samantha' }, failOnStatusCode: true });
  await expect(page).toHaveURL(/player=Samantha$/);
  await expect(page.getByRole('button', { name: 'Export Samantha’s shots as CSV' })).toBeVisible();
  await expect(countOf(page, '7 iron')).toHaveText('30');
});

test('the source filter picks out test shots, which then count', async ({ page, request }) => {
  await storeShots(request, 'Sam', SHOTS);
  await request.patch('/api/v1/bays/1', { data: { player: 'Sam', club: 'I7' } });
  const data = { speed_mps: 20, vla_deg: 25, spin_rpm: 4000, test: true };
  await request.post('/api/v1/bays/1/shots', { data, failOnStatusCode: true });
  await page.goto('/history');
  await expect(shotRows(page)).toHaveCount(9);
  await expect(countOf(page, '7 iron')).toHaveText('6');
  await filterOf(page, 'Source').selectOption({ label: 'Test shots' });
  await page.reload();
  await expect(shotRows(page)).toHaveText([/Test shot/]);
  await expect(countOf(page, '7 iron')).toHaveText('1');
  await expect(page.getByRole('switch', { name: 'Count test shots' }).first()).toBeChecked();
  await filterOf(page, 'Source').selectOption({ label: 'Imports' });
  await expect(shotRows(page)).toHaveCount(8);
});

test('a session is moved to another player and back, while a second page follows', async ({
  page,
  request,
  browser,
  server,
}) => {
  await storeShots(request, 'Sam', THIRTY);
  await storeShots(request, 'Sam', SHOTS);
  const other = await browser.newPage();
  await other.goto(`${server.url}/history?player=sam`);
  await expect(other).toHaveURL(/player=Sam$/);
  await filterOf(other, 'Session').selectOption({ index: 2 });
  await expect(countOf(other, '7 iron')).toHaveText('30');

  await page.goto('/history');
  await region(page, 'Sessions')
    .getByRole('button', { name: /^Edit the session/ })
    .last()
    .click();
  await pickPlayer(page.getByRole('dialog'), 'Move to player', 'Alex');
  await page.getByRole('button', { name: 'Save' }).dblclick();
  await expect(undoBar(page)).toContainText('Moved 30 shots to Alex');
  await expect(shotRows(page)).toHaveCount(8);
  await expect(shotRows(other)).toHaveCount(8);
  await expect(other).toHaveURL(/player=Sam$/);
  await filterOf(other, 'Player').selectOption({ label: 'Alex' });
  await expect(countOf(other, '7 iron')).toHaveText('30');

  await press(undoBar(page), 'Undo');
  await expect(countOf(page, '7 iron')).toHaveText('36');
  // Alex was only a name on those shots, so the page that showed them goes with them.
  await expect(other).toHaveURL(/player=Sam$/);
  await expect(countOf(other, '7 iron')).toHaveText('36');
  await press(other, 'Changes');
  await expect(other.getByRole('dialog').getByRole('listitem')).toHaveText([/Moved 30 shots to Alex.*Undone/]);
  await other.close();
});

test('selected shots get a label, ball and tag, and the address keeps the filter', async ({ page, request }) => {
  await storeShots(request, 'Sam', THIRTY);
  await page.goto('/history');
  await tickOf(page, 1).click();
  await tickOf(page, 4).click({ modifiers: ['Shift'] });
  await expect(selectionBar(page)).toContainText('4 shots selected');
  await press(selectionBar(page), 'Edit');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Label', { exact: true }).fill('Blade');
  await dialog.getByLabel('Ball', { exact: true }).fill('Pro V1');
  await dialog.getByLabel('Add tags').fill('lesson, fade');
  await press(dialog, 'Save');
  await expect(countOf(page, '7 iron · Blade')).toHaveText('4');
  await expect(countOf(page, '7 iron')).toHaveText('26');
  await expect(shotRows(page).nth(1)).toContainText(/7 iron · Blade.*Ball: Pro V1.*lesson/);

  await filterOf(page, 'Club').selectOption({ label: '7 iron' });
  await filterOf(page, 'Tag').fill('fade');
  await filterOf(page, 'Tag').press('Enter');
  await expect(page.getByText('No shots match')).toBeVisible();
  await filterOf(page, 'Club').selectOption({ label: '7 iron · Blade' });
  await page.reload();
  await expect(shotRows(page)).toHaveCount(4);
  await expect(chosenIn(filterOf(page, 'Club'))).toHaveText('7 iron · Blade');
  await expect(filterOf(page, 'Tag')).toHaveValue('fade');
  await press(page, 'Clear');
  await expect(shotRows(page)).toHaveCount(25);
  await filterOf(page, 'Ball').fill('Pro V1');
  await filterOf(page, 'Ball').press('Enter');
  await expect(page).toHaveURL(/player=Sam&ball_label=Pro\+V1$/);
  await expect(shotRows(page)).toHaveCount(4);
  await press(page, 'Clear');
  await expect(shotRows(page)).toHaveCount(25);

  await press(page, 'Older');
  await expect(shotRows(page)).toHaveCount(5);
  await page.getByRole('switch', { name: 'Leave out likely mishits (1)' }).check();
  await expect(countOf(page, '7 iron')).toHaveText('25');
  await expect(shotRows(page).last()).toContainText('Mishit?');
  await page.getByLabel('Select all on this page').check();
  await press(selectionBar(page), 'Delete');
  await expect(shotRows(page)).toHaveCount(25);
  await tickOf(page, 0).click();
  await press(selectionBar(page), 'Select all that fit (25 shots)');
  await press(selectionBar(page), 'Delete');
  await expect(page.getByText('No shots yet')).toBeVisible();
  await press(page, 'Changes');
  await press(dialog, /^Undo: .* 5 shots/);
  await closeDialog(page);
  await expect(shotRows(page)).toHaveCount(5);
});

test('a session and all that fit are the shots that were counted, without kicks or later shots', async ({
  page,
  request,
}) => {
  await hit(request, '1', 'Sam');
  await hit(request);
  await call(request, 'PATCH', 'bays/1', { ball: { profile: 'football' } });
  await hit(request);
  await page.goto('/history');
  await expect(shotRows(page)).toHaveCount(3);
  await tickOf(page, 1).click();
  await press(selectionBar(page), 'Select all that fit (2 shots)');
  await expect(tickOf(page, 2)).toBeChecked();
  await expect(tickOf(page, 0)).not.toBeChecked();
  await press(selectionBar(page), 'Exclude');
  await expect(shotRows(page).filter({ hasText: /Excluded/ })).toHaveCount(2);

  await press(region(page, 'Sessions'), /^Edit the session/);
  await expect(page.getByRole('dialog')).toContainText('2 shots of the session');
  await hit(request);
  await press(page.getByRole('dialog'), 'Delete');
  await expect(undoBar(page)).toContainText('Deleted 2 shots');
  await expect(shotRows(page)).toHaveCount(2);
});

test("History from Sam's remote shows Sam, whose test shot is listed and not counted", async ({
  page,
  request,
  faults,
}) => {
  const launch = { speed_mps: 20, vla_deg: 25, spin_rpm: 4000 };
  await request.patch('/api/v1/bays/1', { data: { player: 'Sam', club: 'I7' } });
  await request.post('/api/v1/bays/1/shots', { data: { ...launch, test: true }, failOnStatusCode: true });
  await storeShots(request, 'Alex', SHOTS);
  await open(page, '/remote?bay=1');
  await page.getByRole('link', { name: 'History' }).click();
  await expect(chosenIn(filterOf(page, 'Player'))).toHaveText('Sam');
  await expect(shotRows(page)).toHaveText([/Test shot, not counted/]);
  await expect(region(page, 'Sessions')).toContainText('1 shot, none counted');
  await expect(page.locator('.dispersion .dot')).toHaveCount(0);
  await page.getByRole('switch', { name: 'Count test shots' }).check();
  await expect(countOf(page, '7 iron')).toHaveText('1');

  await shotRows(page).getByTitle('Open this shot').click();
  await expect(page.getByRole('dialog')).toContainText('Test shot');
  await request.post('/api/v1/edits', { data: { filter: { player: 'Sam' }, delete: true }, failOnStatusCode: true });
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('Sam has no shots')).toBeVisible();
  await page.goto('about:blank');
  forgiveFailedRequests(faults);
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

  test('a watcher sees the shots and no controls', async ({ page, request, server }) => {
    await storeShots(request, 'Sam', SHOTS, server.token);
    await page.goto('/history');
    await expect(shotRows(page)).toHaveCount(8);
    await expect(page.getByRole('button', { name: /Import|Changes|Replay|Edit|Exclude|Delete/ })).toHaveCount(0);
    await expect(region(page, 'Shots').getByRole('checkbox')).toHaveCount(0);
  });

  test.describe('where watching needs the token', () => {
    test.use({ settings: { 'access.watching_needs_token': true } });

    test('an export carries it', async ({ page, request, server }) => {
      await storeShots(request, 'Sam', SHOTS, server.token);
      await page.goto(`/history#token=${server.token}`);
      const download = page.waitForEvent('download');
      await press(page, 'Export Sam’s shots as CSV');
      expect((await readFile(await (await download).path(), 'utf8')).match(/,Sam,/g)).toHaveLength(8);
    });
  });

  test.describe('where history is private', () => {
    test.use({ settings: { 'access.private_history': true } });

    test('it asks for the token, and an export carries that', async ({ page, request, server }) => {
      await storeShots(request, 'Sam', SHOTS, server.token);
      await page.goto('/history');
      await expect(page.getByText('History is private')).toBeVisible();
      await page.getByLabel('Token').fill(server.token);
      await press(page, 'Unlock');
      const downloading = page.waitForEvent('download');
      await press(page, 'Export Sam’s shots as CSV');
      const download = await downloading;
      expect(download.suggestedFilename()).toBe('loftwire-Sam-shots.csv');
      expect((await readFile(await download.path(), 'utf8')).match(/,Sam,/g)).toHaveLength(8);
    });

    test("a bay's token shows only the player who is in that bay, and edits only its shots", async ({
      page,
      request,
      server,
      faults,
    }) => {
      const asOwner = { headers: { Authorization: `Bearer ${server.token}` }, failOnStatusCode: true };
      await storeShots(request, 'Sam', SHOTS, server.token);
      await storeShots(request, 'Alex', THIRTY, server.token);
      await request.patch('/api/v1/bays/1', { ...asOwner, data: { player: 'Sam' } });
      await request.post('/api/v1/bays/1/shots', { ...asOwner, data: { speed_mps: 20, vla_deg: 25, spin_rpm: 4000 } });
      const { token } = (await (await request.get('/api/v1/bays/1/remote', asOwner)).json()) as { token: string };
      await page.goto(`/history?player=Alex#token=${token}`);
      await expect(shotRows(page)).toHaveCount(9);
      await expect(filterOf(page, 'Player').locator('option')).toHaveText(['Sam']);
      await expect(page.getByRole('button', { name: 'Import' })).toHaveCount(0);
      await expect(shotRows(page).getByRole('checkbox')).toHaveCount(1);
      await press(shotRows(page), 'Delete');
      await expect(shotRows(page)).toHaveCount(8);
      await press(undoBar(page), 'Undo');
      await expect(shotRows(page)).toHaveCount(9);
      await tickOf(page, 0).click();
      await expect(selectionBar(page)).toContainText('1 shot selected');
      await expect(selectionBar(page)).not.toContainText('Select all that fit');

      await shotRows(page).last().getByTitle('Open this shot').click();
      await expect(page.getByRole('dialog')).toBeVisible();
      expect(faults).toEqual([]);
      await request.patch('/api/v1/bays/1', { ...asOwner, data: { player: '' } });
      await expect(page.locator('dialog')).toHaveCount(0);
      await expect(page.locator('main')).not.toContainText('Sam');
      await page.goto('about:blank');
      forgiveFailedRequests(faults);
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
