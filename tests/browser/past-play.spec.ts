import { expect } from '@playwright/test';
import { open, test } from './support/fixtures';
import {
  bayNow,
  button,
  call,
  changeRound,
  endRound,
  hit,
  region,
  roundNow,
  startGame,
  startRound,
} from './support/play';
import { confirm } from './support/tools';

test("History pages through a player's cards, without practice and empty rounds", async ({ page, request }) => {
  for (const name of ['Ann', 'Bob', 'Ann', 'Ann', 'Ann', 'Ann', 'Ann']) {
    await startRound(request, [name], { holes: [1] });
    await hit(request);
    await changeRound(request, { action: 'pick_up' });
  }
  await startRound(request, ['Ann'], { practice: { hole: 1 } });
  await hit(request);
  // These fill more than one answer of the server's.
  for (let count = 0; count < 50; count++) await startRound(request, ['Ann']);

  await page.goto('/history');
  const cards = region(page, 'Scorecards');
  const rows = cards.getByRole('listitem');
  await expect(rows).toHaveText(Array<RegExp>(5).fill(/^Pitch.*1 hole.*Ann \d+ \(\+\d\)/));
  await button(cards, 'Older').click();
  await expect(rows).toHaveText([/Ann/]);
  await expect(button(cards, 'Older')).toBeDisabled();
  await page.getByLabel('Player').selectOption('Bob');
  await expect(rows).toHaveText([/Bob/]);
  await expect(region(page, 'Games')).toHaveCount(0);
});

test('a round that was ended early is corrected and resumed from History', async ({ page, request }) => {
  const id = await startRound(request, ['<b>Ann</b>']);
  await hit(request);
  await changeRound(request, { action: 'pick_up' });
  await open(page, '/remote');
  await button(page, 'Round').dispatchEvent('click');
  await confirm(page, 'End the round');
  await expect(page.getByRole('alert')).toContainText('Its card is in History');

  await page.getByRole('link', { name: 'History' }).click();
  const row = region(page, 'Scorecards').getByRole('listitem');
  await expect(row).toContainText(/Stopped on hole 2.*<b>Ann<\/b>/);
  await row.getByRole('button').click();
  await expect(page).toHaveURL(new RegExp(`/history\\?.*round=${id}$`));
  await page.reload();
  const card = page.getByRole('dialog', { name: 'Pitch' });
  await expect(card.getByRole('row', { name: /^Yards/ })).toContainText('55');
  await button(card, 'Correct a score').click();
  await card.getByLabel('Strokes', { exact: true }).fill('4');
  await page.keyboard.press('Enter');
  await expect(card.getByTitle('Bogey')).toHaveText('4');
  await expect(row).toContainText('4 (+1)');

  await button(card, 'Resume in Bay 1').click();
  await expect(card).toContainText('In play on hole 2');
  expect((await bayNow(request)).round).toMatchObject({ id, hole: 2, players: [{ scores: [4, null] }] });
  await endRound(request);
  await expect(card).toContainText('Stopped on hole 2');

  await call(request, 'DELETE', 'courses/pitch');
  await page.reload();
  await expect(card).toContainText(/Stopped on hole 2.*Its course has been deleted/);
  await expect(button(card, /^Resume/)).toHaveCount(0);
  await page.goto('/desk');
  await expect(region(page, 'Saved rounds')).toContainText('Its course has been deleted');
});

test("a game that was taken down is in History, in the display's units", async ({ page, request }) => {
  await call(request, 'DELETE', `games/${(await startGame(request, { kind: 'target_points' })).id}`);
  const { id } = await startGame(request, { kind: 'long_drive', conditions: { wind: { speed_mps: 5 } } });
  await hit(request, '1', 'Bob', 30);
  await hit(request, '1', 'Ann', 20);
  await call(request, 'DELETE', `games/${id}`);

  await page.goto('/history');
  const rows = region(page, 'Games').getByRole('listitem');
  await expect(rows).toHaveText([/^Long drive.*2 players.*1\. Bob [\d.]+ yd.*2\. Ann/]);
  await button(page, 'Settings').click();
  await button(page.getByRole('group', { name: 'Distance' }), 'm').click();
  await button(page, 'km/h').click();
  await button(page, 'Close').click();
  await rows.getByRole('button').click();
  const board = page.getByRole('dialog', { name: 'Long drive' });
  await expect(board.getByRole('row')).toHaveText([/^1Bob.* m$/, /^2Ann.* m$/]);
  await expect(board).toContainText('Wind: 18 km/h');
});

test('a page that only watches can read a card, and is offered no change', async ({ page, request }) => {
  const id = await startRound(request, ['Ann']);
  await changeRound(request, { action: 'pick_up' });
  await endRound(request);
  await page.setExtraHTTPHeaders({ 'X-Forwarded-For': '192.168.1.50' });
  await page.goto(`/history?round=${id}`);
  const card = page.getByRole('dialog', { name: 'Pitch' });
  await expect(card.getByTitle('Picked up')).toHaveText(`${(await roundNow(request, id)).players[0]?.total}*`);
  await expect(card.getByRole('button')).toHaveText(['', 'Print', 'CSV']);
});
