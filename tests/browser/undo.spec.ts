import { expect } from '@playwright/test';
import type { Game } from '../../web/src/model/course';
import { open, test } from './support/fixtures';
import type { Monitor } from './support/monitor';
import { bayNow, button, call, changeRound, hit, region, roundNow, startGame, startRound } from './support/play';
import { openTab } from './support/tools';

test.use({ viewport: { width: 390, height: 844 } });

/** A stray ball rolls past the monitor, and the real shot follows at once. */
function hitGhostAndDrive(monitor: Monitor): void {
  monitor.hit({ Speed: 6, VLA: 1, HLA: 0, TotalSpin: 100, SpinAxis: 0 });
  monitor.hit({ Speed: 150, VLA: 12, HLA: 0, TotalSpin: 2700, SpinAxis: 0 });
}

test('Undo says what it takes back, costs no mulligan, and goes back to the first tee', async ({ page, request }) => {
  const id = await startRound(request, ['Ann', 'Bob']);
  await open(page, '/remote');
  const undo = button(page, /^Undo/);
  await expect(undo).toBeDisabled();
  await hit(request);
  await hit(request);

  for (const name of ['Bob', 'Ann']) {
    await expect(undo).toContainText(`${name}'s stroke on hole 1`);
    await undo.click();
    await expect(page.getByRole('alert')).toContainText(`Took back ${name}'s stroke on hole 1`);
  }
  await expect(undo).toHaveText('Undo');
  await expect(region(page, 'Round').getByRole('listitem').first()).toHaveText(/Ann.*Stroke 1/);
  await openTab(page, 'Map');
  await expect(page.locator('.hole-map')).toBeVisible();
  await expect(page.locator('.hole-map .trail')).toHaveCount(0);
  const untouched = { strokes: 0, mulligans_left: 1 };
  expect((await roundNow(request, id)).players).toMatchObject([untouched, untouched]);
});

test('the U key and the card undo the end of a round', async ({ page, request }) => {
  const id = await startRound(request, ['Ann'], { holes: [1] });
  await open(page, '/tiles');
  const card = region(page, 'Scorecard');
  for (const undo of [() => page.keyboard.press('u'), () => button(card, /^Undo/).click()]) {
    await changeRound(request, { action: 'pick_up' });
    await expect(card.getByTitle('Picked up')).toBeVisible();
    await undo();
    await expect(card).toBeHidden();
    expect(await roundNow(request, id)).toMatchObject({ finished: false, players: [{ scores: [null] }] });
  }
});

test('a second tap within half a second does nothing, even once the first has been answered', async ({
  page,
  request,
}) => {
  const id = await startRound(request, ['Ann', 'Bob', 'Cy']);
  await open(page, '/remote');
  const sent: string[] = [];
  page.on('request', (each) => each.url().endsWith('/round') && sent.push(each.method()));

  // The page's clock stands still, so the taps are no time apart however slow this machine is.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const pickUp = button(page, 'Pick up');
  await pickUp.dispatchEvent('click');
  await expect(region(page, 'Round').getByRole('listitem').first()).toContainText('Done');
  await pickUp.dispatchEvent('click');
  await page.clock.resume();
  await expect(pickUp).toBeEnabled();
  expect(sent).toEqual(['PATCH']);
  expect((await roundNow(request, id)).players.map(({ done }) => done)).toEqual([true, false, false]);
});

test('a double tap does not answer a button that asks first', async ({ page, request }) => {
  const { id } = await startGame(request, { kind: 'long_drive', bays: ['1'] });
  await open(page, '/remote');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const finish = button(page, /^Finish/);
  for (let tap = 0; tap < 2; tap++) await finish.dispatchEvent('click');
  await expect(finish).toHaveText('Finish? Tap again');

  await page.clock.runFor(500);
  await finish.click();
  await button(page, 'Take down').dispatchEvent('click');
  await page.clock.resume();
  await expect(button(page, 'Take down')).toBeEnabled();
  expect(await call(request, 'GET', 'games')).toMatchObject({ games: [{ id, finished: true }] });
});

test('the same tap on two screens does one thing', async ({ page, request, faults }) => {
  const id = await startRound(request, ['Ann', 'Bob']);
  await hit(request);
  await hit(request);
  await open(page, '/remote');
  // The other screen's Undo reaches the server first.
  await page.route('**/round', async (route) => {
    await changeRound(request, { action: 'undo' });
    await route.continue();
  });
  await button(page, /^Undo/).click();
  await expect(page.getByRole('alert')).toContainText('Not done');
  expect(faults.splice(0)).toEqual([expect.stringContaining('409')]);
  expect((await roundNow(request, id)).players.map(({ strokes }) => strokes)).toEqual([1, 0]);
});

test('one tap takes a ghost roll out of a round, also after a reload', async ({ page, request, monitor }) => {
  const id = await startRound(request, ['Ann', 'Bob'], { course: 'heron-marsh' });
  await open(page, '/remote');
  hitGhostAndDrive(monitor);
  const mark = region(page, 'Suspect shot');
  await expect(mark).toContainText('also takes back');
  const ghost = (await roundNow(request, id)).suspect?.shot_id;

  await open(page, '/remote');
  await button(mark, 'Not a stroke').click();
  await expect(mark).toBeHidden();
  expect(await roundNow(request, id)).toMatchObject({ suspect: null, turn: { player: 0, stroke: 1 } });
  await expect.poll(() => call(request, 'GET', `shots/${ghost}`)).toMatchObject({ excluded: true });
});

test('in a game, a ghost roll gives its shot back, and Undo takes back the real one', async ({
  page,
  request,
  monitor,
}) => {
  await call(request, 'PATCH', 'bays/1', { player: 'Ann' });
  const { id } = await startGame(request, { kind: 'long_drive', bays: ['1'] });
  await open(page, '/remote');
  hitGhostAndDrive(monitor);
  await button(page, 'Not a stroke').click();
  const panel = region(page, 'Game');
  await expect(panel).toContainText('4 shots left');
  expect((await call<Game>(request, 'GET', `games/${id}`)).entries[0]?.score).toBeGreaterThan(150);

  await button(panel, "Undo Ann's last shot").click();
  await expect(panel).toContainText('5 shots left');
  await expect(button(panel, 'Undo')).toBeDisabled();
});

test('a score is corrected on the card, and the correction can be undone', async ({ page, request }) => {
  await startRound(request, ['Ann']);
  await changeRound(request, { action: 'pick_up' });
  const before = (await bayNow(request)).round?.players[0];
  await open(page, '/remote');
  await changeRound(request, { action: 'pick_up' });
  const card = region(page, 'Scorecard');
  await expect(button(card, 'Play again')).toBeVisible();

  await button(card, /^Ann, hole 1/).click();
  await card.getByLabel('Strokes', { exact: true }).fill('0');
  await expect(button(card, 'Save')).toBeDisabled();
  await card.getByLabel('Strokes', { exact: true }).fill('3');
  await button(card, 'One fewer').click();
  await button(card, 'Save').click();
  await expect(card.getByTitle('Birdie')).toHaveText('2');
  expect((await bayNow(request)).round?.players[0]?.picked_up).toEqual([false, true]);

  await button(card, /^Undo/).click();
  await expect(card.getByTitle('Picked up')).toHaveCount(2);
  expect((await bayNow(request)).round?.players[0]?.scores[0]).toBe(before?.scores[0]);
});
