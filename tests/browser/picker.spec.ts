import { expect } from '@playwright/test';
import { open, test } from './support/fixtures';
import { CHIP } from './support/monitor';
import { addCourse, bayNow, button, call, region, startGame } from './support/play';
import { addPlayer, namesNow, picker, profileNow } from './support/players';
import { enter, field, group, PHONE } from './support/settings';
import { openTab } from './support/tools';

test.use(PHONE);

test('one tap picks a player with their hand, and a typed name is matched or added', async ({ page, request }) => {
  await addPlayer(request, { name: 'Mary Ann', hand: 'LH' });
  await addPlayer(request, { name: 'Sam', hand: 'RH' });
  await open(page, '/remote?tab=player');
  await button(page, 'Mary Ann').tap();
  await expect.poll(() => bayNow(request)).toMatchObject({ player: 'Mary Ann', hand: 'LH' });
  await expect(picker(page, 'Player')).toHaveValue('Mary Ann');

  await enter(picker(page, 'Player'), ' SAM ');
  await expect(page.locator('.who b')).toHaveText('Sam');
  await expect(button(page, 'Right')).toHaveAttribute('aria-pressed', 'true');

  await picker(page, 'Player').fill('ann');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/^Mary Ann/, 'annNew player']);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.locator('.who b')).toHaveText('Mary Ann');

  await enter(picker(page, 'Player'), 'Kim');
  await expect(button(page, 'Kim')).toHaveAttribute('aria-pressed', 'true');
  expect(await namesNow(request)).toEqual(['Kim', 'Mary Ann', 'Sam']);
  await picker(page, 'Player').tap();
  await page.getByRole('option', { name: 'Nobody' }).tap();
  await expect(page.locator('.who b')).toHaveText('Bay 1');
});

test("the remote shows the player's own clubs, and a shot carries its club, ball and tags", async ({
  page,
  request,
  server,
  monitor,
}) => {
  const bag = [
    { club: 'DR' },
    { club: 'SW', label: '54°' },
    { club: 'SW', label: '56°', loft_deg: 56 },
    { club: 'PT' },
  ];
  await addPlayer(request, { name: 'Sam', bag });
  await addPlayer(request, { name: 'Alex' });
  monitor.sendHeartbeat(true);
  await open(page, '/remote?tab=player');
  await button(page, 'Sam').tap();
  await openTab(page, 'Shot');
  await expect(group(page, 'Club').getByRole('button')).toHaveText(['DR', 'SW 54°', 'SW 56°']);
  await button(page, 'SW 56°: Sand wedge').tap();
  await expect.poll(() => monitor.heard).toMatch(/"Code":201[^}]*"Club":"SW"/);
  await button(page, 'Putter').tap();
  await expect(page.locator('.who')).toContainText('Putter');
  await button(page, 'Putter').tap();
  await expect(page.locator('.who')).toContainText('Sand wedge · 56°');

  await openTab(page, 'Player');
  await enter(field(page, 'Ball in use'), 'Range ball');
  await enter(field(page, 'Add a tag'), 'lesson');
  await button(page, 'part swing').tap();
  await expect(page.locator('.who')).toContainText('lesson · part swing');
  monitor.hit(CHIP);
  expect(await server.lastShot()).toMatchObject({
    player: 'Sam',
    club: 'SW',
    club_label: '56°',
    club_loft_deg: 56,
    ball_label: 'Range ball',
    tags: ['lesson', 'part swing'],
  });

  await call(request, 'PATCH', 'players/Sam', { bag: [...bag, { club: 'LW' }] });
  await openTab(page, 'Shot');
  await expect(button(page, 'LW: Lob wedge')).toBeVisible();
  await openTab(page, 'Player');
  await button(page, 'Alex').tap();
  await expect(field(page, 'Ball in use')).toHaveValue('');
  await expect(group(page, 'Tags').getByRole('button', { pressed: true })).toHaveCount(0);
  await openTab(page, 'Shot');
  await expect(button(page, '7i: 7 iron')).toBeVisible();
});

test('players join a round with one tap each, with their own hand and tee', async ({ page, request }) => {
  await addPlayer(request, { name: 'Ann', hand: 'LH', tee: 'forward' });
  await addPlayer(request, { name: 'Bo' });
  await addPlayer(request, { name: 'Cy', hand: 'LH' });
  await open(page, '/remote');
  await button(page, 'Play').tap();
  // The form moves as its courses load, and the choice of tee comes last.
  await expect(picker(group(page, 'Player 1'), 'Tee')).toBeVisible();
  await button(page, 'Add Ann').tap();
  await expect(picker(group(page, 'Player 1'), 'Tee').locator(':checked')).toHaveText('Forward');
  await button(page, 'Add Bo').tap();
  await button(page, 'Start the round').tap();
  await expect(page.locator('dialog')).toHaveCount(0);
  await button(page, 'Round').tap();
  await button(page, 'Add Cy').tap();
  await expect
    .poll(async () => (await bayNow(request)).round?.players)
    .toMatchObject([
      { name: 'Ann', hand: 'LH', tee: 'Forward' },
      { name: 'Bo', hand: 'RH' },
      { name: 'Cy', hand: 'LH' },
    ]);
});

test('a new name in practice becomes a player', async ({ page, request }) => {
  await addCourse(request);
  await open(page, '/remote');
  await button(page, 'Practice').tap();
  await button(page, 'On a hole').tap();
  await button(page.getByRole('dialog'), /^Pitch/).tap();
  await enter(picker(page, 'Name'), 'Dee');
  await picker(page, 'Hand').selectOption('Left');
  await button(page, 'Practise from here').tap();
  await expect(region(page, 'Round')).toContainText('Dee');
  await expect.poll(() => namesNow(request)).toEqual(['Dee']);
  await expect.poll(() => profileNow(request, 'Dee')).toMatchObject({ hand: 'LH' });
});

test("a game's next player is picked from the list", async ({ page, request }) => {
  await addPlayer(request, { name: 'Ann', hand: 'LH' });
  await startGame(request, { kind: 'long_drive' });
  await open(page, '/remote');
  await picker(page, 'Next player').tap();
  await page.getByRole('option', { name: 'Ann' }).tap();
  await expect.poll(() => bayNow(request)).toMatchObject({ player: 'Ann', hand: 'LH' });
});

test('the wall puts a player in a bay, and ends their visit', async ({ page, request }) => {
  await addPlayer(request, { name: 'Ann' });
  await open(page, '/wall');
  await button(page, 'Choose who plays in Bay 1').tap();
  await button(page, 'Ann').tap();
  await expect(page.getByRole('listitem')).toContainText('Ann');
  await expect(page.locator('dialog')).toHaveCount(0);
  await button(page, 'Choose who plays in Bay 1').tap();
  await button(page, 'End the visit').tap();
  await expect(page.getByRole('listitem')).not.toContainText('Ann');
  expect((await bayNow(request)).player).toBe('');
});
