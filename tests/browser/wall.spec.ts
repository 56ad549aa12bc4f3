import { expect } from '@playwright/test';
import { open, test, tile } from './support/fixtures';
import { CHIP } from './support/monitor';
import { call, region } from './support/play';

test.use({
  settings: {
    'bays.assign': 'device',
    'bays.expire_minutes': 0.001,
    'bays.named': [{ id: '1' }, { id: '2', device: 'Test monitor' }],
  },
});

test("the wall shows each bay's state, and lets go of a bay that closes", async ({ page, request, monitor }) => {
  await open(page, '/wall');
  const cards = page.getByRole('listitem');
  const card = cards.nth(1);
  await expect(card).toContainText(/No monitor.*No shot yet/);
  monitor.sendHeartbeat(false);
  await expect(card).toContainText('Waiting');
  monitor.sendHeartbeat(true);
  await expect(card).toContainText('Ball ready');
  monitor.hit({ ...CHIP, Speed: 999 });
  await expect(card).toContainText(/Shot not played.*ball speed/);
  monitor.hit(CHIP);
  await expect(tile(card, 'ball_speed')).toHaveText('30.0 mph');
  await expect(card).not.toContainText('Shot not played');
  await expect(card.locator('time')).toHaveText(/^\d+ (s|min) ago$/);

  monitor.sendHeartbeat(true, { DeviceID: 'Guest' });
  await expect(cards).toHaveCount(3);

  // Beside a leaderboard the cards are small, and a suspect's flag must still keep off its figure.
  await call(request, 'POST', 'events', { name: 'Week 1', closes: '2199-01-01', round: { course: 'heron-marsh' } });
  await expect(region(page, 'Week 1')).toBeVisible();
  monitor.hit(CHIP, { DeviceID: 'Guest' });
  monitor.hit(CHIP, { DeviceID: 'Guest' });
  const hero = page.locator('.dense .hero', { hasText: 'Suspect' });
  const [words, figure] = [await hero.locator('.label').boundingBox(), await hero.locator('.reading').boundingBox()];
  expect(words && figure && (words.x >= figure.x + figure.width || words.y >= figure.y + figure.height)).toBe(true);
  monitor.close();
  await expect(cards).toHaveCount(2);
});

test('the wall sets the weather of all bays, and resets it', async ({ page }) => {
  await open(page, '/wall');
  const weather = page.locator('.short-weather');
  await page.getByRole('button', { name: 'Weather' }).click();
  await page.getByRole('button', { name: 'Wind: more' }).dblclick();
  await expect(weather).toHaveText([/^4 mph/, /^4 mph/]);
  await page.getByRole('button', { name: 'Reset' }).click();
  await expect(weather).toHaveText([/^Calm/, /^Calm/]);
});
