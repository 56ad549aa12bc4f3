import { expect } from '@playwright/test';
import { open, test } from './support/fixtures';
import { bayNow, button, call, endRound, hit, region, startGame, startRound } from './support/play';
import { confirm, openTab } from './support/tools';

test.use({ settings: { 'bays.assign': 'device', 'bays.named': [{ id: '1' }, { id: '2' }] } });

test("a venue's game is started, led, finished and taken down on the wall", async ({ page, context, request }) => {
  const drive = async (bay: string, player: string, speed_mps: number) => {
    await request.patch(`/api/v1/bays/${bay}`, { data: { player } });
    const launch = { speed_mps, vla_deg: 15, hla_deg: 0, spin_rpm: 3000, axis_deg: 0 };
    await request.post(`/api/v1/bays/${bay}/shots`, { data: launch });
  };
  await open(page, '/wall');
  await page.getByRole('button', { name: 'Game' }).click();
  await page.getByRole('button', { name: 'Long drive' }).click();
  await page.getByRole('button', { name: 'Start the game' }).click();
  const board = page.getByRole('region', { name: 'Long drive' });
  await expect(board).toContainText('Hit a shot to enter');

  await drive('1', '<i>Ann</i>', 12);
  await expect(board.getByRole('row')).toHaveText([/^1<i>Ann<\/i> Bay 1.*1\/5.*yd$/]);
  await drive('2', 'Bo', 16);
  await expect(board.getByRole('row')).toHaveText([/^1Bo/, /^2<i>Ann/]);

  const remote = await context.newPage();
  await open(remote, '/remote?bay=2');
  const panel = remote.getByRole('region', { name: 'Game' });
  await expect(panel).toContainText(/4 shots left.*Bo/);
  await remote.getByLabel('Next player').fill('Cy');
  await remote.keyboard.press('Enter');
  await expect(panel).toContainText('5 shots left');

  await confirm(board, 'Finish');
  await expect(board).toContainText('Final result');
  await expect(panel).toContainText('Final result');
  await board.getByRole('button', { name: 'Take down' }).click();
  await expect(board).toHaveCount(0);
  await expect(panel).toHaveCount(0);
});

test("a venue's game shows its own conditions first, and a bay that is left out is told why", async ({
  page,
  context,
  request,
}) => {
  await call(request, 'PATCH', 'bays', { conditions: { wind: { speed_mps: 4.47, from_deg: 180 } } });
  await call(request, 'PATCH', 'bays/2', { conditions: { ball: { profile: 'football' } } });
  await startRound(request, ['Ann']);
  await open(page, '/wall');
  await button(page, 'Game').click();
  const preview = region(page, 'Conditions of the game');
  await expect(preview).toContainText(/10 mph · Helping.*For Bay 2\. Bays that connect later/);
  await expect(preview).not.toContainText('Football');
  await button(page, 'Start the game').click();
  await expect(page.getByRole('listitem').first()).toContainText('Not in the game');

  const remote = await context.newPage();
  await open(remote, '/remote?bay=1');
  await expect(remote.locator('.left-out')).toContainText((await bayNow(request)).left_out?.reason ?? 'a reason');
  await endRound(request);
  await expect(region(remote, 'Game')).toContainText('5 shots left');
  await expect(remote.locator('.left-out')).toHaveCount(0);
});

test('what a game or a round decides is disabled, with the reason, until it ends', async ({ page, request }) => {
  await open(page, '/remote?bay=1&tab=conditions');
  const [wind, sand, hand] = [button(page, 'Wind: more'), button(page, 'Sand'), button(page, 'Left')];
  const { id } = await startGame(request, { kind: 'closest_to_pin', bays: ['1'] });
  for (const control of [wind, sand, button(page, 'Altitude: more'), button(page, 'Football'), button(page, 'Goal')])
    await expect(control).toBeDisabled();
  await expect(page.locator('.lock-reason').first()).toHaveText((await bayNow(request)).locked.wind ?? 'a reason');
  await openTab(page, 'Player');
  await expect(hand).toBeEnabled();
  await openTab(page, 'Conditions');

  await call(request, 'POST', `games/${id}/finish`);
  await expect(wind).toBeEnabled();
  await expect(page.locator('.lock-reason')).toHaveCount(0);

  await startRound(request, ['Ann']);
  await expect(sand).toBeDisabled();
  await expect(wind).toBeEnabled();
  await openTab(page, 'Player');
  for (const control of [hand, page.getByLabel('Player', { exact: true })]) await expect(control).toBeDisabled();
  await expect(page.locator('.lock-reason').first()).toHaveText((await bayNow(request)).locked.player ?? 'a reason');
});

test("Undo takes back this bay's shots in turn, whatever other bays have hit since", async ({ page, request }) => {
  await startGame(request, { kind: 'long_drive' });
  await hit(request, '1', 'Ann', 20);
  await hit(request, '1', 'Bo', 15);
  await hit(request, '2', 'Cy', 10);
  await open(page, '/tiles?bay=1');
  const rows = region(page, 'Game').getByRole('row');
  await button(page, "Undo Bo's last shot").click();
  await expect(rows).toHaveText([/Ann/, /Cy/]);
  await button(page, "Undo Ann's last shot").click();
  await expect(rows).toHaveText([/Cy/]);
  await expect(button(page, 'Undo')).toBeDisabled();
});
