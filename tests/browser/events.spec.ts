import { readFileSync } from 'node:fs';
import { expect, test as plainTest, type APIRequestContext, type Page } from '@playwright/test';
import type { GolfEvent } from '../../web/src/model/events';
import { withChange, type Entry, type Leaderboard } from '../../web/src/model/leaderboard';
import { open, test } from './support/fixtures';
import { addCourse, bayNow, button, call, changeRound, endRound, region } from './support/play';
import { picker } from './support/players';
import { enter, field, PHONE } from './support/settings';

test.use({ viewport: { width: 1280, height: 720 }, timezoneId: 'Asia/Kolkata' });

const rows = (page: Page, table: string) => page.getByRole('table', { name: table }).locator('tbody tr');
const pickUp = (request: APIRequestContext) => changeRound(request, { action: 'pick_up' });

async function downloadedCsv(page: Page): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download as CSV').click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Prints the page, and checks that the paper has the venue's name and logo, this text, and nothing of the screen. */
async function expectPrinted(page: Page, text: RegExp): Promise<void> {
  await page.pdf();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('main')).toBeHidden();
  await expect(page.locator('.print-sheet')).toContainText('The <Loft>');
  await expect(page.locator('.print-sheet')).toContainText(text);
  await expect(page.locator('.print-sheet img')).toBeVisible();
  await page.emulateMedia({ media: null });
}

plainTest('a field of 200 is ranked by score, with ties, and with those who stopped short last', () => {
  const entry = (round: number, score: number, thru: number, in_play = true) =>
    ({ round, in_play, side: { score, thru, finished: thru === 18, position: 1 } }) as Entry;
  const field = [entry(1, 9, 3, false), entry(2, 5, 9), entry(3, 5, 18, false), entry(4, 0, 1), entry(4, 7, 9)];
  for (let round = 5; round < 200; round++) field.push(entry(round, 1, 2));
  const order = (more_is_better: boolean) => {
    let board = { event: { more_is_better }, entries: [] as Entry[] } as Leaderboard;
    for (const { round } of field)
      board = withChange(board, { round, entries: field.filter((other) => other.round === round) });
    return board.entries.map(({ round, side }) => `${side.position}: ${round}`);
  };
  expect(order(true).slice(0, 5)).toEqual(['1: 4', '2: 3', '2: 2', '4: 5', '4: 6']);
  expect(order(false).slice(-5)).toEqual(['2: 199', '197: 3', '197: 2', '199: 4', '200: 1']);
});

test('an event is made, entered from a bay, followed on the wall, and added to standings', async ({
  page,
  browser,
  request,
  server,
}) => {
  await addCourse(request);
  await page.goto('/events');
  await button(page, 'New event').click();
  await field(page, 'Name').fill('Week <b>1</b>');
  await page.getByRole('combobox', { name: 'Season' }).fill('Winter 1/2');
  await page.getByLabel('Closes').fill('2199-01-01T05:30');
  await page.getByLabel('Course').selectOption({ label: 'Pitch' });
  await button(page, 'Make the event').dblclick();
  await expect(region(page, 'Week <b>1</b>')).toContainText('Pitch · 2 holes · Stroke play, gross');
  const { events } = await call<{ events: GolfEvent[] }>(request, 'GET', 'events');
  expect(events.map(({ closes }) => Date.parse(closes))).toEqual([Date.parse('2199-01-01T00:00Z')]);

  const wall = await browser.newPage();
  await open(wall, `${server.url}/wall`);
  await expect(region(wall, 'Week <b>1</b>')).toContainText('To enter');

  const phone = await browser.newPage(PHONE);
  const chooseEvent = async (name: string) => {
    await button(phone, 'Play').tap();
    await button(phone, 'Event').tap();
    await enter(picker(phone.getByRole('dialog'), 'Name'), name);
  };
  await open(phone, `${server.url}/remote`);
  await chooseEvent('Ann');
  await button(phone, 'Enter the event').tap();
  await expect(region(phone, 'Round')).toBeVisible();
  await pickUp(request);
  await expect(rows(wall, 'Leaderboard')).toHaveText([/^1Ann Playing1.*\+5$/]);
  await endRound(request);
  await expect(rows(wall, 'Leaderboard')).toHaveText([/Ann Stopped/]);

  await chooseEvent('ann');
  await expect(button(phone, 'Enter the event')).toBeDisabled();
  await button(phone, 'Resume that round').tap();
  await expect(rows(wall, 'Leaderboard')).toHaveText([/Ann Playing/]);
  await phone.close();
  const asked: string[] = [];
  wall.on('request', (sent) => asked.push(sent.url()));
  await pickUp(request);
  await expect(rows(wall, 'Leaderboard')).toHaveText([/^1Ann F.*\+10$/]);
  expect(asked.filter((url) => url.includes('/events'))).toEqual([]);

  await call(request, 'POST', 'bays/1/round', { event: events[0]?.id, players: [{ name: 'Bob' }] });
  await pickUp(request);
  await pickUp(request);
  await expect(rows(wall, 'Leaderboard')).toHaveText([/^1Ann/, /^1Bob/]);
  await changeRound(request, { action: 'score', player: 0, hole: 1, strokes: 2 });
  await expect(rows(wall, 'Leaderboard')).toHaveText([/^1Bob F.*\+4$/, /^2Ann/]);

  await button(page, 'Withdraw the card of Bob').dblclick();
  await expect(rows(wall, 'Leaderboard')).toHaveText([/^1Ann/]);
  await button(page, 'Undo').click();
  // This notice would take the place of the next Undo if it came later.
  await expect(page.getByText('Undone')).toBeVisible();
  await expect(rows(wall, 'Leaderboard')).toHaveText([/^1Bob/, /^2Ann/]);
  await button(page, 'Cancel the event').click();
  await expect(region(wall, 'Week <b>1</b>')).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(rows(wall, 'Leaderboard')).toHaveCount(2);
  await wall.close();

  await button(page, 'Change').click();
  await field(page, 'Name').fill('Opening week');
  await button(page, 'Save').click();
  await region(page, 'Opening week').getByRole('link', { name: 'Winter 1/2' }).click();
  await page.reload();
  await expect(rows(page, 'Standings')).toHaveText([/^1Bob25/, /^2Ann18/]);
});

test("a card, a leaderboard and standings print with the venue's name and logo, and download", async ({
  page,
  request,
}) => {
  const round = { course: await addCourse(request), format: 'stableford', net: true, holes: [1] };
  const plan = { name: 'Week 1', season: 'Winter', closes: '2199-01-01', round };
  const { id } = await call<GolfEvent>(request, 'POST', 'events', plan);
  await call(request, 'POST', 'bays/1/round', { event: id, players: [{ name: 'Ann' }] });
  await pickUp(request);

  await open(page, '/desk');
  await enter(field(page, 'Venue’s name'), 'The <Loft>');
  await expect(page.getByText('Name saved')).toBeVisible();
  await page
    .getByLabel('Logo file')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: await page.screenshot() });
  await expect(page.getByRole('img', { name: 'The venue’s logo' })).toHaveJSProperty('naturalWidth', 640);

  const pages = {
    [`/events?event=${id}`]: /Week 1.*Stableford, net.*Ann.*0 points/,
    '/events?season=Winter': /Winter.*Ann25.*Week 1/,
    [`/history?round=${(await bayNow(request)).round?.id ?? 0}`]: /Pitch.*Stroke index.*Ann \(0\).*0 points/,
  };
  for (const [path, text] of Object.entries(pages)) {
    await page.goto(path);
    expect(await downloadedCsv(page)).toContain('Ann');
    await expectPrinted(page, text);
  }
});
