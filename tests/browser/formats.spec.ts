import { expect, type APIRequestContext, type Locator, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import type { Handicap } from '../../web/src/model/handicap';
import type { RemoteLink } from '../../web/src/model/wire';
import { drop } from './support/drop';
import { open, test } from './support/fixtures';
import { addCourse, bayNow, button, call, changeRound, hit, region, startRound } from './support/play';
import { picker } from './support/players';
import { enter, PROXIED } from './support/settings';
import { confirm, openTab } from './support/tools';

test.use({
  viewport: { width: 390, height: 844 },
  settings: { 'bays.named': [{ id: '1' }, { id: '2' }], public_url: 'http://127.0.0.1:8921' },
});

const golfer = (page: Page, number: number) => page.getByRole('group', { name: `Player ${number}` });
const rows = (panel: Locator) => panel.getByRole('listitem');

/** Opens the round form in bay 1, and chooses the pitch and putt course, a format and the players. */
async function fillForm(page: Page, format: string, names: string[]): Promise<void> {
  await open(page, '/remote?bay=1');
  await button(page, 'Play').click();
  await button(page.getByRole('dialog'), /^Pitch/).click();
  await picker(page, 'Format').selectOption(format);
  for (const [index, name] of names.entries()) {
    if (index > 0) await button(page, 'Add a player').click();
    await enter(picker(golfer(page, index + 1), 'Name'), name);
  }
}

/** Opens a bay's remote with that bay's own token. */
async function openAsCustomer(page: Page, request: APIRequestContext, bay: string): Promise<void> {
  const { pathname, search, hash } = new URL((await call<RemoteLink>(request, 'GET', `bays/${bay}/remote`)).url);
  await page.setExtraHTTPHeaders(PROXIED);
  await open(page, pathname + search + hash);
}

test('a match is played in two bays, each of which acts for its own player', async ({ page, request, context }) => {
  await addCourse(request);
  await fillForm(page, 'Match play', ['Ann']);
  await expect(button(page, 'Start the round')).toBeDisabled();
  await button(page, 'Add a player').click();
  await enter(picker(golfer(page, 2), 'Name'), '<b>Bo</b>');
  await picker(golfer(page, 2), 'Bay').selectOption('Bay 2');
  await button(page, 'Start the round').click();
  const panel = region(page, 'Round');
  await expect(rows(panel)).toHaveText([/^Ann.*Stroke 1/, /^<b>Bo<\/b>.*Bay 2/]);

  await hit(request, '2');
  await expect(rows(panel).last()).toContainText('1 stroke');
  await openTab(page, 'Map');
  await expect(page.locator('.hole-map .ball[data-player="1"]')).toBeVisible();
  await openTab(page, 'Shot');
  await button(page, 'Concede').click();
  await expect(page.getByRole('dialog').locator('.options b')).toHaveText([
    'Give <b>Bo</b> the next stroke',
    'Ann concedes the hole',
    'Ann concedes the match',
  ]);
  await button(page, /^Give/).click();

  const other = await context.newPage();
  await openAsCustomer(other, request, '2');
  await expect(region(other, 'Round')).toContainText(/Waiting for Ann.*does not count/);
  await button(page, 'Concede').click();
  await button(page, /^Ann concedes the hole/).click();
  await expect(rows(region(other, 'Round')).last()).toContainText('1 up');

  await button(other, 'Round').dispatchEvent('click');
  await confirm(other, 'Leave the round');
  await expect(rows(panel).last()).toContainText('Left');
  await other.goto(`/history?bay=2&round=${(await bayNow(request)).round?.id}`);
  await button(other, 'Resume <b>Bo</b> in Bay 2').click();
  await expect(rows(panel).last()).not.toContainText('Left');

  await button(page, 'Concede').dispatchEvent('click');
  await button(page, /^Ann concedes the match/).click();
  await expect(region(page, 'Scorecard')).toContainText('<b>Bo</b> won');
  await expect(button(region(page, 'Scorecard'), /^<b>Bo<\/b>, hole/)).toHaveCount(0);
});

test('the venue removes a player whose bay has left, and their card stays', async ({ page, request }) => {
  const players = [
    { name: 'Ann', bay: '1' },
    { name: 'Bo', bay: '2' },
  ];
  await call(request, 'POST', 'rounds', { course: await addCourse(request), format: 'match', players });
  await changeRound(request, { action: 'pick_up' });
  await call(request, 'DELETE', 'bays/2/round');
  await open(page, '/remote?bay=1');
  const panel = region(page, 'Round');
  await expect(panel).toContainText('Waiting for Bo, who has left');
  await button(panel, 'Remove Bo').click();
  await button(panel, 'Remove Bo? Tap again').click();
  const card = region(page, 'Scorecard');
  await expect(card).toContainText('Ann won');
  await expect(card.getByRole('rowheader').last()).toContainText(/^Bo.*Left/);
});

test('a scramble goes on without a partner who left, and is played again without them', async ({ page, request }) => {
  await startRound(request, ['Ann', 'Bo'], { format: 'scramble' });
  await open(page, '/remote?bay=1');
  await button(page, 'Round').click();
  await button(page, 'Remove Ann').click();
  await button(page, 'Remove? Tap again').click();
  await expect(button(page, /^Remove/)).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(rows(region(page, 'Round'))).toHaveText([/^Ann.*Left/, /^Bo.*Stroke 1/]);

  for (let hole = 0; hole < 2; hole++) await changeRound(request, { action: 'pick_up' });
  const card = region(page, 'Scorecard');
  await expect(card.getByRole('rowheader').last()).toContainText('Ann left');
  await expect(card.getByTitle('Picked up')).toHaveCount(2);
  await button(card, 'Play again').click();
  await expect(picker(golfer(page, 1), 'Name')).toHaveValue('Bo');
  await expect(golfer(page, 2)).toHaveCount(0);
});

test('a scramble team changes the ball that was chosen for it', async ({ page, request }) => {
  await addCourse(request);
  await fillForm(page, 'Scramble', ['Ann', 'Bo']);
  await button(page, 'Start the round').click();
  const panel = region(page, 'Round');
  await expect(panel).toContainText('Stroke 1');
  await hit(request, '1', undefined, 5);
  await hit(request, '1', undefined, 8);
  await expect(panel).toContainText('Ball: Bo');

  const { choices = [] } = (await bayNow(request)).round ?? {};
  await button(panel, 'Choose a ball').click();
  await button(page.getByRole('group', { name: 'Balls' }), /Ann/).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(panel).toContainText('Ball: Ann');
  expect((await bayNow(request)).round?.turn).toMatchObject({ stroke: 2, pos: choices[0]?.pos });

  await button(page, 'Scorecard').click();
  await expect(region(page, 'Scorecard').getByRole('rowheader').last()).toContainText('Ann & Bo');
});

test('a net Stableford card shows strokes received and points', async ({ page, request }) => {
  await addCourse(request);
  await fillForm(page, 'Stableford', ['Ann', 'Bo']);
  await picker(page, 'Scoring').selectOption('Net');
  await golfer(page, 1).getByLabel('Handicap').fill('four');
  await expect(button(page, 'Start the round')).toBeDisabled();
  await golfer(page, 1).getByLabel('Handicap').fill('4');
  await golfer(page, 2).getByLabel('Handicap').fill('+2');
  await button(page, 'Other').click();
  await picker(page, 'First hole').selectOption({ label: '2' });
  await picker(page, 'How many').selectOption({ label: '2' });
  await button(page, 'Start the round').click();
  await expect(region(page, 'Round')).toContainText(/Hole 2.*Stableford, net/);

  for (let count = 0; count < 4; count++) await changeRound(request, { action: 'pick_up' });
  for (const player of [0, 1]) await changeRound(request, { action: 'score', player, hole: 1, strokes: 3 });
  const row = (name: RegExp) => region(page, 'Scorecard').getByRole('row', { name });
  await expect(row(/^Ann/).getByRole('rowheader')).toHaveText('Ann Hcp 4 4 pts');
  await expect(row(/^Ann/).getByRole('img', { name: 'Gets 2 strokes' })).toHaveCount(2);
  await expect(row(/^Bo/).getByRole('rowheader')).toHaveText('Bo Hcp +2 1 pt');
  await expect(row(/^Bo/).getByRole('img', { name: 'Gives back 1 stroke' })).toHaveCount(2);
});

test('a finished round is saved, checked and played against', async ({ page, request }) => {
  await startRound(request, ['Ann'], { holes: [1] });
  await hit(request);
  await hit(request);
  await changeRound(request, { action: 'pick_up' });
  await open(page, '/remote?bay=1');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save this round').click()]);
  expect(download.suggestedFilename()).toMatch(/^loftwire-Pitch-.*\.json$/);

  await drop(page, 'ann.json', readFileSync(await download.path(), 'utf8'));
  await expect(page.getByRole('dialog')).toContainText('The score agrees');
  await enter(picker(golfer(page, 1), 'Name'), 'Bo');
  await picker(page, 'Format').selectOption('Match play');
  await button(page, 'Start the round').click();
  const panel = region(page, 'Round');
  await expect(rows(panel)).toHaveText([/^Bo.*Stroke 1/, /^Ann.*Recorded/]);
  await hit(request);
  await expect(rows(panel).last()).toContainText('1 stroke');
  await openTab(page, 'Map');
  await expect(page.locator('.hole-map .ball[data-player="1"]')).toBeVisible();
});

test('a handicap is shown with its working, and starts a net round', async ({ page, request }) => {
  const holes = [1, 2, 1, 2, 1, 2, 1, 2, 1];
  const course = await addCourse(request);
  for (let card = 0; card < 3; card++) {
    await startRound(request, ['Ann'], { course, holes });
    await hit(request);
    for (const hole_index of holes.keys()) {
      await changeRound(request, { action: 'pick_up' });
      await changeRound(request, { action: 'score', player: 0, hole_index, strokes: 4 + card });
    }
  }
  await call(request, 'DELETE', 'bays/1/round');
  const asked: string[] = [];
  page.on('request', (each) => /\/(rating|handicap)\b/.test(each.url()) && asked.push(each.url()));
  await fillForm(page, 'Stroke play', ['Ann']);
  expect(asked).toEqual([]);
  await page.getByText('Rating', { exact: true }).click();
  await expect(page.locator('.course-rating')).toContainText(/Slope.*not official/);

  const handicap = await call<Handicap>(request, 'GET', `players/Ann/handicap?course=${course}`);
  await picker(page, 'Scoring').selectOption('Net');
  await expect(page.getByLabel('Handicap')).toHaveValue(String(handicap.course_handicap));
  await button(page, 'Start the round').click();
  await expect(region(page, 'Round')).toBeVisible();
  expect((await bayNow(request)).round?.players[0]?.handicap).toBe(handicap.course_handicap);

  await page.goto('/players?player=Ann');
  const card = region(page, 'Handicap');
  await expect(card).toContainText(`${handicap.index?.toFixed(1)}The lowest differential of 3 cards, less 2`);
  await expect(card.getByRole('row', { name: /counts/ })).toHaveText([/^Pitch.*9 holes36/]);
});
