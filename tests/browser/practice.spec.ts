import { expect, type APIRequestContext, type Page } from '@playwright/test';
import { shotCounts } from '../../web/src/model/drills';
import { open, test } from './support/fixtures';
import { bayNow, button, call, changeRound, DUFF, hit, region, startRound } from './support/play';
import { addPlayer } from './support/players';
import { openTab } from './support/tools';

test.use({ viewport: { width: 390, height: 844 } });

const PUTT = { speed_mps: 1.6, vla_deg: 0, hla_deg: 0, spin_rpm: 0, axis_deg: 0 };

async function start(page: Page, name: string, choose?: () => Promise<void>): Promise<void> {
  await button(page, 'Practice').click();
  await button(page.getByRole('dialog'), new RegExp(`^${name}`)).click();
  await choose?.();
  await button(page, 'Start the drill').click();
  await expect(region(page, 'Drill')).toContainText(name);
}

/** Hits all the shots that the bay's drill still wants, each a little harder than the last. */
async function finish(request: APIRequestContext, launch = DUFF): Promise<void> {
  const { drill } = await bayNow(request);
  const { hit: done, of } = drill ? shotCounts(drill) : { hit: 0, of: 0 };
  for (let count = done; count < of; count++)
    await call(request, 'POST', 'bays/1/shots', { ...launch, speed_mps: launch.speed_mps * (1 + count / 100) });
}

/** Finishes the drill, and reloads so as not to wait for the last ball. */
async function resultOf(page: Page, request: APIRequestContext, launch = DUFF) {
  await finish(request, launch);
  await page.reload();
  return region(page, 'Drill result');
}

test.beforeEach(async ({ request }) => {
  await addPlayer(request, { name: 'Ann' });
  await call(request, 'PATCH', 'bays/1', { player: 'Ann' });
});

test('a bag map and a wedge matrix walk through the clubs, and end with their tables', async ({ page, request }) => {
  const [panel, dialog] = [region(page, 'Drill'), page.getByRole('dialog')];
  const choose = (clubs: string[]) => async () => {
    for (const name of ['None', ...clubs, '3']) await button(dialog, name).click();
  };
  await open(page, '/remote');
  await start(page, 'Bag map', choose(['Driver', '7 iron', 'Pitching wedge']));
  await expect(panel).toContainText(/0 of 9.*Ball 1 of 3.*Pitching wedge/);
  await openTab(page, 'Club');
  await expect(button(page, 'Putter')).toBeDisabled();
  await openTab(page, 'Shot');

  await button(panel, 'Skip').dblclick();
  await expect(panel).toContainText(/0 of 6.*7 iron/);
  await hit(request);
  await button(panel, 'Undo the last shot').click();
  await button(panel, 'Undo the skip').waitFor();
  await finish(request);
  const result = region(page, 'Drill result');
  await expect(result).toContainText('sets no personal best');
  await expect(region(page, 'Gapping').getByRole('rowheader')).toHaveText(['Driver', '7 iron']);
  await expect(region(page, 'Yardage card')).toContainText('7 iron');
  await button(result, 'Back to the range').click();

  await start(page, 'Wedge matrix', choose(['Pitching wedge']));
  await expect(panel).toContainText('Half swing');
  await resultOf(page, request);
  await expect(result.getByRole('row')).toHaveText([/HalfThree-quarterFull/, /^Pitching wedge(\d+ \(\d+\)){3}$/]);
});

test('a test and the putting drills are scored, and their results are kept', async ({ page, request }) => {
  const panel = region(page, 'Drill');
  await open(page, '/remote');
  await start(page, 'Distance test');
  await expect(panel).toContainText(/0 of 20.*60 yd/);
  const result = await resultOf(page, request);
  await expect(result).toContainText(/Strokes gained−\d+\.\d\d ± .*Personal best/);
  await expect(region(page, 'By distance').getByRole('listitem')).toHaveCount(20);

  await button(result, 'Again').click();
  await expect(panel).toContainText(/0 of 20.*Best−\d/);
  await start(page, 'Putting ladder', async () => {
    await button(page, 'Start the drill').click();
    await button(page.getByRole('dialog', { name: 'End the drill?' }), 'Cancel').click();
    await call(request, 'DELETE', 'bays/1/drill');
    await expect(panel).toBeHidden();
  });
  await expect(await resultOf(page, request, PUTT)).toContainText(/Pace error[\d.]+%/);
  await button(result, 'Back to the range').click();

  await start(page, 'Short putts');
  await expect(panel).toContainText(/3 ft.*break to the right/);
  const meter = region(page, 'Swing meter');
  await meter.getByRole('switch').click();
  await button(meter, 'Aim: left').click();
  await button(meter, 'Hit').click();
  await expect(panel).toContainText('1 of 10');
  await expect(await resultOf(page, request, PUTT)).toContainText(/Holed\d+ of 10/);

  await result.getByRole('link', { name: 'Progress' }).click();
  const results = region(page, 'Past drills').getByRole('listitem');
  await expect(results).toHaveText([/^Short putts/, /^Putting ladder/, /^Distance test/]);
  await button(page.getByRole('figure', { name: 'Distance test' }), /^Best/).click();
  await page.reload();
  await button(page, 'Delete').click();
  await button(page, 'Delete the result').click();
  await expect(results).toHaveCount(2);
});

test('a costly stroke is played again, and the weakest part is practised', async ({ page, request }) => {
  const playRound = async () => {
    await startRound(request, ['Ann']);
    for (let hole = 0; hole < 2; hole++) {
      await hit(request);
      await hit(request);
      await changeRound(request, { action: 'pick_up' });
    }
  };
  // Erasing a partner takes a round's strokes off the record.
  await startRound(request, ['Ann', 'Bo']);
  for (let turn = 0; turn < 4; turn++) await changeRound(request, { action: 'pick_up' });
  await call(request, 'DELETE', 'players/Bo');
  await playRound();
  await playRound();
  await open(page, '/remote');
  const costliest = page.getByRole('list', { name: 'Costliest strokes' });
  await expect(region(page, 'Strokes gained')).toContainText(/Approach −\d.*In all −\d/);
  await button(costliest, 'Retry stroke 2 of hole 2').click();
  await expect(region(page, 'Round')).toContainText(/Hole 2.*Practice/);
  expect((await bayNow(request)).round?.turn?.to_pin_m).toBeLessThan(48);

  await expect(page).toHaveURL(/review=/);
  await page.reload();
  await button(page, 'Back to the costliest strokes').click();
  await button(costliest, 'Retry stroke 1 of hole 1').click();
  await expect(region(page, 'Round')).toContainText(/Hole 1.*Practice/);

  await page.goto('/practice?player=ann');
  await page.getByLabel('Against').selectOption('Handicap 18');
  await expect(region(page, 'Strokes gained')).toContainText('against a handicap of 18, from 4 holes in 2 rounds');
  await expect(region(page, 'Rounds').getByRole('link').last()).toContainText('No strokes to count –');
  await expect(page).toHaveURL(/handicap=18/);
  await button(page, 'Practise my weakest').click();
  await expect(region(page, 'Drill')).toContainText(/My weakest: .*0 of 10/);
  await expect(await resultOf(page, request)).toContainText('Personal best');
});
