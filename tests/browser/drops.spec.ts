import { expect } from '@playwright/test';
import { open, test } from './support/fixtures';
import { bayNow, button, hit, region, startRound } from './support/play';

test.use({ viewport: { width: 390, height: 844 } });

test('an unplayable ball is dropped once for a double tap, and Undo takes it back', async ({ page, request }) => {
  await startRound(request, ['Ann']);
  await hit(request, '1', undefined, 14);
  await expect.poll(async () => (await bayNow(request)).round?.turn?.stroke).toBe(2);
  const turn = (await bayNow(request)).round?.turn;
  await open(page, '/remote');

  await button(page, 'Unplayable…').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('.drop-mark')).toHaveCount(turn?.drops.length ?? 0);
  await expect(button(dialog, /Play it again/)).toContainText('1 penalty stroke · 55 yd to the pin');
  await button(dialog, /To the side/).dblclick();
  await expect(dialog).toBeHidden();
  await expect(region(page, 'Round')).toContainText('Stroke 3');
  expect((await bayNow(request)).round?.turn?.pos).toEqual(turn?.drops.find(({ kind }) => kind === 'lateral')?.pos);

  await button(page, /^Undo/).click();
  await expect(region(page, 'Round')).toContainText('Stroke 2');
  expect((await bayNow(request)).round?.turn?.pos).toEqual(turn?.pos);
});
