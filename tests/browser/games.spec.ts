import { expect } from '@playwright/test';
import { open, test } from './support/fixtures';

test.use({ settings: { 'bays.assign': 'device', 'bays.named': [{ id: '1' }, { id: '2' }] } });

test("a venue's game is started, led, finished and taken down on the wall", async ({ page, context, request }) => {
  const hit = async (bay: string, player: string, speed_mps: number) => {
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

  await hit('1', '<i>Ann</i>', 12);
  await expect(board.getByRole('row')).toHaveText([/^1<i>Ann<\/i> Bay 1.*1\/5.*yd$/]);
  await hit('2', 'Bo', 16);
  await expect(board.getByRole('row')).toHaveText([/^1Bo/, /^2<i>Ann/]);

  const remote = await context.newPage();
  await open(remote, '/remote?bay=2');
  const panel = remote.getByRole('region', { name: 'Game' });
  await expect(panel).toContainText(/4 shots left.*Bo/);
  await remote.getByLabel('Next player').fill('Cy');
  await remote.keyboard.press('Enter');
  await expect(panel).toContainText('5 shots left');

  await board.getByRole('button', { name: 'Finish' }).dblclick();
  await expect(board).toContainText('Final result');
  await expect(panel).toContainText('Final result');
  await board.getByRole('button', { name: 'Take down' }).click();
  await expect(board).toHaveCount(0);
  await expect(panel).toHaveCount(0);
});
