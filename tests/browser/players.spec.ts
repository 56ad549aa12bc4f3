import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { forgiveFailedRequests, open, test } from './support/fixtures';
import { button, call, region } from './support/play';
import { addPlayer, namesNow, picker, profileNow, shotsOf, storeShots, TWO_DRIVES } from './support/players';
import { enter, field, group } from './support/settings';

test.use({ viewport: { width: 1280, height: 720 } });

const listed = (page: Page) => region(page, 'All players').getByRole('link').locator('b');
const heading = (page: Page) => region(page, 'Profile').getByRole('heading');

test('a player is added once, and keeps a hand and a usual tee', async ({ page, request }) => {
  const name = '<i>Zoë</i> A/B?';
  await page.goto('/players');
  await expect(page.getByRole('heading', { name: 'No players yet' })).toBeVisible();
  await field(page, 'Find or add a player').fill(` ${name} `);
  await button(page, `Add ${name}`).click();
  await expect(heading(page)).toHaveText(name);
  await button(page, 'Left').click();
  await enter(field(page, 'Usual tee'), 'Red');
  await expect.poll(() => profileNow(request, name)).toMatchObject({ hand: 'LH', tee: 'Red' });

  await page.reload();
  await expect(button(page, 'Left')).toHaveAttribute('aria-pressed', 'true');
  await expect(field(page, 'Usual tee')).toHaveValue('Red');
  await field(page, 'Find or add a player').fill('<I>ZOË</I>   a/b?');
  await expect(listed(page)).toHaveText([name]);
  await expect(page.getByRole('button', { name: /^Add </ })).toHaveCount(0);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Choose a player' })).toBeVisible();
});

test('a bag keeps two drivers apart, and earlier shots can take a new label', async ({ page, request }) => {
  await storeShots(request, 'Sam');
  await page.goto('/players?player=sam');
  await button(page, 'Start from a standard set').click();
  await picker(page, 'Add a club').selectOption('Driver');
  const drivers = region(page, 'Bag').getByRole('group', { name: /driver/i });
  await expect(drivers.nth(1)).toContainText('Give this a label');
  await expect(button(page, 'Save the bag')).toBeDisabled();
  await drivers.nth(0).getByLabel('Label').fill('Old driver');
  await drivers.nth(1).getByLabel('Label').fill('New driver');
  await drivers.nth(1).getByLabel('Model').fill('Rocket 2');
  await drivers.nth(1).getByLabel('Loft').fill('105');
  await expect(drivers.nth(1)).toContainText('A loft is a number from 0 to 80.');
  await drivers.nth(1).getByLabel('Loft').fill('10,5°');
  await button(page, 'Remove 3 wood').click();
  await button(page, 'Save the bag').click();

  const earlier = group(page, 'Earlier shots');
  await button(earlier, 'Relabel them').click();
  await expect(earlier).toContainText('2 earlier shots went to “Old driver”.');
  const { bag } = await profileNow(request, 'Sam');
  expect(bag.slice(0, 2)).toEqual([
    { club: 'DR', label: 'Old driver', loft_deg: null, model: '' },
    { club: 'DR', label: 'New driver', loft_deg: 10.5, model: 'Rocket 2' },
  ]);
  expect(bag.map(({ club }) => club)).not.toContain('W3');
  const labels = async () => (await shotsOf(request, 'Sam')).map(({ club_label }) => club_label ?? '');
  expect(await labels()).toEqual(['Old driver', 'Old driver']);
  await button(earlier, 'Undo').click();
  await expect.poll(labels).toEqual(['', '']);
});

test('an unsaved bag is kept, and warns, when another screen changes it', async ({ page, request }) => {
  await addPlayer(request, { name: 'Sam', bag: [{ club: 'I7' }] });
  await page.goto('/players?player=Sam');
  await field(page, 'Model').fill('Blade');
  await call(request, 'PATCH', 'players/Sam', { bag: [{ club: 'I8' }] });
  await expect(region(page, 'Bag')).toContainText('This bag was changed on another screen.');
  await expect(field(page, 'Model')).toHaveValue('Blade');
  await button(page, 'Discard').click();
  await expect(picker(page, 'Kind').locator(':checked')).toHaveText('8 iron');
});

test("a rename reaches the bay, and one to another player's name offers a merge", async ({
  page,
  context,
  request,
  faults,
}) => {
  await storeShots(request, 'Smauel');
  await storeShots(request, 'Sam', TWO_DRIVES.replaceAll('DR,14', 'DR,13'));
  await call(request, 'PATCH', 'bays/1', { player: 'Smauel' });
  const remote = await context.newPage();
  await open(remote, '/remote');
  await page.goto('/players?player=Smauel');
  await enter(field(page, 'Name'), 'Samuel');
  await expect(page).toHaveURL('/players?player=Samuel');
  await expect(remote.locator('.who b')).toHaveText('Samuel');

  await field(page, 'Name').fill('SAM');
  await button(page, 'Rename').click();
  await expect(page.getByText('There is already a player called Sam.')).toBeVisible();
  await button(page, 'Merge').click();
  await expect(heading(page)).toHaveText('Sam');
  await expect(listed(page)).toHaveText(['Sam']);
  await expect(remote.locator('.who b')).toHaveText('Sam');
  expect(await shotsOf(request, 'Sam')).toHaveLength(4);
  forgiveFailedRequests(faults);
});

test('a merge asks first', async ({ page, request }) => {
  await storeShots(request, 'Alex');
  await addPlayer(request, { name: 'Alexandra' });
  await page.goto('/players?player=Alex');
  const choose = async () => {
    await picker(page, 'Merge into').click();
    await page.getByRole('listbox').getByRole('option', { name: 'Alexandra' }).click();
  };
  await choose();
  await button(page, 'Cancel').click();
  expect(await namesNow(request)).toEqual(['Alex', 'Alexandra']);
  await choose();
  await button(page, 'Merge').click();
  await expect(listed(page)).toHaveText(['Alexandra']);
  expect(await shotsOf(request, 'Alexandra')).toHaveLength(2);
});

test('no handicap is asked for a player whom another screen has erased', async ({ page, request }) => {
  await storeShots(request, 'Sam');
  await page.goto('/players?player=Sam');
  await expect(region(page, 'Handicap')).toContainText('None yet');
  // The page's list stays behind, as it does for a moment on a busy server.
  await page.route('**/api/v1/players', () => undefined);
  await call(request, 'DELETE', 'players/Sam');
  await expect(region(page, 'Handicap')).not.toContainText('None yet');
  await expect(region(page, 'Handicap').locator('.failure')).toHaveCount(0);
});

test('a player downloads their data and is erased, and other screens follow', async ({ page, context, request }) => {
  await storeShots(request, 'Sam');
  await addPlayer(request, { name: 'Alex' });
  await call(request, 'PATCH', 'bays/1', { player: 'Sam' });
  const remote = await context.newPage();
  await open(remote, '/remote?tab=player');
  await expect(remote.locator('.recent-players button')).toHaveCount(2);

  await page.goto('/players?player=Sam');
  const downloading = page.waitForEvent('download');
  await button(page, 'Download their data').click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('loftwire-Sam.json');
  expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toMatchObject({
    profile: { name: 'Sam' },
    shots: [{}, {}],
  });

  await button(page, 'Erase this player').click();
  await expect(page.getByText('Backups made before now still hold them')).toBeVisible();
  await button(page, 'Erase for good').click();
  await expect(page.getByText('The player and 2 shots are gone.')).toBeVisible();
  await expect(page).toHaveURL('/players');
  await expect(listed(page)).toHaveText(['Alex']);
  await expect(remote.locator('.recent-players button')).toHaveText(['Alex']);
  await expect(remote.locator('body')).not.toContainText('Sam');
});
