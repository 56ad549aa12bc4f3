import { expect, type Locator, type Page } from '@playwright/test';
import { utcOffsetsOf } from '../../web/src/model/time-zones';
import { drop, dropAll } from './support/drop';
import { open, test } from './support/fixtures';
import { chosenIn, closeDialog, countOf, filterOf, pickPlayer, press, shotRows } from './support/history';
import { region } from './support/play';

test.use({ viewport: { width: 1440, height: 900 }, locale: 'en-US' });

const HEADINGS = 'Date,Club,Ball Speed (mph),Launch Angle,Launch Direction,Spin Rate,Spin Axis';
const fileOf = (...times: string[]) =>
  [HEADINGS, ...times.map((time, index) => `${time},7 Iron,${112 + index},17,1,6500,-3`)].join('\n');

const firstShots = (card: Locator) => card.getByRole('group', { name: 'First shots' }).locator('tbody tr');
const choose = (card: Locator, label: string, option: string) =>
  card.getByLabel(label, { exact: true }).selectOption({ label: option });

async function dropOnHistory(page: Page, name: string, text: string): Promise<Locator> {
  await page.goto('/history');
  await expect(page.getByText('No shots yet')).toBeVisible();
  await drop(page, name, text);
  return region(page, name);
}

/** Each zone's clocks change between the two days, and the times are those of 7:14 PM on each. */
const ZONES = [
  { zone: 'America/Los_Angeles', days: ['03-08', '03-09'], utc: ['2025-03-10T02:14', '2025-03-09T03:14'] },
  { zone: 'Australia/Sydney', days: ['04-05', '04-06'], utc: ['2025-04-06T09:14', '2025-04-05T08:14'] },
];

for (const { zone, days, utc } of ZONES) {
  test.describe(`in ${zone}`, () => {
    test.use({ timezoneId: zone });

    test("a file keeps its own clock's times across a change to or from summer time", async ({ page, request }) => {
      const card = await dropOnHistory(page, 'range.csv', fileOf(...days.map((day) => `2025-${day} 19:14:00`)));
      const clocks = days.map((day) => new RegExp(` ${Number(day.slice(3))}, 2025, 7:14\\sPM`));
      await expect(firstShots(card)).toHaveText(clocks);
      await expect(chosenIn(card.getByLabel('Time zone'))).toHaveText(zone.replace('_', ' '));
      await press(card, 'Import');
      await expect(shotRows(page)).toHaveText([...clocks].reverse());
      const { shots } = (await (await request.get('/api/v1/shots')).json()) as { shots: { time: string }[] };
      expect(shots.map(({ time }) => time.slice(0, 16))).toEqual(utc);
    });
  });
}

test("a zone's offsets change at the very minute, and are short enough for a request's head", () => {
  expect(utcOffsetsOf('America/Los_Angeles')).toContainEqual([Date.UTC(2025, 2, 9, 10) / 1000, -420]);
  expect(utcOffsetsOf('Australia/Lord_Howe')).toContainEqual([Date.UTC(2025, 3, 5, 15) / 1000, 630]);
  expect(utcOffsetsOf('Asia/Kathmandu')).toEqual([[Date.UTC(2005, 0) / 1000, 345]]);
  expect(encodeURIComponent(JSON.stringify(utcOffsetsOf('Africa/Casablanca'))).length).toBeLessThan(4000);
});

test.describe('in UTC', () => {
  test.use({ timezoneId: 'UTC' });

  test('an import is done again under another name, date order and zone, and is undone', async ({ page }) => {
    const card = await dropOnHistory(page, 'range.csv', fileOf('03/04/2025 10:00:00', '03/04/2025 10:01:00'));
    await pickPlayer(card, 'Player', 'Alex');
    await choose(card, 'Date order', 'Month first');
    await card.getByLabel('Ball', { exact: true }).fill('Pro V1');
    await card.getByRole('button', { name: 'Import', exact: true }).dblclick();
    await expect(card).toContainText('2 shots imported');
    await expect(shotRows(page)).toHaveText([/Mar 4, 2025, 10:01.*Pro V1/, /Mar 4, 2025, 10:00/]);

    const past = region(page, 'Past imports').getByRole('listitem');
    await expect(past).toHaveText([/2 shots · Alex/]);
    await press(past, 'Do again another way');
    await pickPlayer(card, 'Player', 'Sam');
    await choose(card, 'Date order', 'Day first');
    await choose(card, 'Time zone', 'Asia/Tokyo');
    await expect(firstShots(card).first()).toContainText('Apr 3, 2025, 10:00');
    await expect(card).toContainText('2 earlier shots to replace');
    await press(card, 'Import');
    await expect(past).toHaveText([/2 shots · Sam/, /Replaced/]);
    await expect(filterOf(page, 'Player').locator('option')).toHaveText(['All players', 'Sam']);
    await expect(shotRows(page)).toHaveText([/Apr 3, 2025, 1:01.*Pro V1/, /Apr 3, 2025, 1:00/]);

    await press(past.first(), 'Undo');
    await press(page, 'Undo the import');
    await expect(past).toHaveText([/Undone/, /2 shots · Alex/]);
    await past.last().getByRole('link', { name: 'Show its shots' }).click();
    await expect(page).toHaveURL(/player=Alex&import=\d+$/);
    await expect(shotRows(page)).toHaveText([/Mar 4/, /Mar 4/]);
  });
});

test('a file that is dropped again for another player moves its shots, which are then edited together', async ({
  page,
}) => {
  const file = fileOf('2025-05-14 14:00:00', '2025-05-14 14:01:00');
  const card = await dropOnHistory(page, 'range.csv', file);
  await pickPlayer(card, 'Player', 'Alex');
  await press(card, 'Import');
  await expect(shotRows(page)).toHaveCount(2);
  await closeDialog(page);

  await drop(page, 'range.csv', file);
  await expect(card).toContainText('2 already there');
  await pickPlayer(card, 'Player', 'Sam');
  await expect(card).toContainText('2 earlier shots to replace');
  await press(card, 'Import');
  await expect(filterOf(page, 'Player').locator('option')).toHaveText(['All players', 'Sam']);
  const past = region(page, 'Past imports').getByRole('listitem');
  await expect(past).toHaveText([/2 shots · Sam/, /Replaced/]);

  await press(past.first(), 'Edit');
  await choose(page.getByRole('dialog'), 'Club', '8 iron');
  await press(page, 'Save');
  await expect(shotRows(page)).toHaveText([/8 iron/, /8 iron/]);
});

test('the columns and clubs of an unknown language are picked once, and then remembered', async ({ page }) => {
  const finnish = (speed: number) => `Maila;Pallon nopeus;Lähtökulma;Kierteet\nKeppi;${speed};17,5;6400\n`;
  const card = await dropOnHistory(page, 'eka.csv', finnish(180));
  await expect(card).toContainText('Needs your help');
  await expect(card.getByRole('button', { name: 'Import', exact: true })).toHaveCount(0);
  await choose(card, 'Meaning of Maila', 'Club');
  await choose(card, 'Meaning of Pallon nopeus', 'Ball speed');
  await choose(card, 'Unit of Pallon nopeus', 'km/h');
  await choose(card, 'Meaning of Lähtökulma', 'Launch angle');
  await choose(card, 'Kind of Keppi', '7 iron');
  await card.getByLabel('Label of Keppi').fill('Blade');
  await expect(firstShots(card)).toHaveText([/7 iron · Blade.*111\.8 mph.*17\.5°/]);
  await press(card, 'Import');
  await expect(countOf(page, '7 iron · Blade')).toHaveText('1');
  await closeDialog(page);

  await drop(page, 'toka.csv', finnish(171));
  const next = region(page, 'toka.csv');
  await expect(next).toContainText('were remembered');
  await expect(firstShots(next)).toHaveText([/7 iron · Blade.*106\.3 mph/]);
  await press(next, 'Do not use them');
  await expect(next).toContainText('Needs your help');
});

test('a chosen file that holds no shots says why, and nothing can be imported', async ({ page }) => {
  await page.goto('/history');
  await press(page, 'Import a file');
  const buffer = Buffer.from('item,price\ntees,3\n');
  await page.locator('[type=file]').setInputFiles({ name: 'prices.csv', mimeType: 'text/csv', buffer });
  await expect(region(page, 'prices.csv').getByRole('status')).toContainText(/ball speed/i);
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true })).toHaveCount(0);
  await closeDialog(page);
  await expect(page.getByText('No shots yet')).toBeVisible();
});

test('files dropped on another view are each previewed, and stored only when asked', async ({ page, request }) => {
  await request.patch('/api/v1/bays/1', { data: { player: 'Sam' } });
  await open(page, '/tiles');
  await dropAll(page, {
    'undated.csv': 'club,speed_mph,vla_deg,hla_deg,spin_rpm,axis_deg\nPW,88,25,1,8600,2\nPW,fast,25,1,8600,2\n',
    'photo.png': 'a picture',
    'named.csv': `Player,${HEADINGS}\nAnn,2025-05-14 14:12:58,7 Iron,112,17,1,6500,-3\n`,
    'prices.csv': 'item,price\ntees,3\n',
  });
  const [undated, named] = [region(page, 'undated.csv'), region(page, 'named.csv')];
  await expect(undated).toContainText(/1 new shot · 1 row skipped.*Sam.*The file has no dates/);
  await expect(named).toContainText(/1 new shot.*Ann/);
  await expect(region(page, 'photo.png')).toContainText('holds no shots');
  await expect(region(page, 'prices.csv')).toContainText(/Needs your help|Cannot be imported/);
  expect(await (await request.get('/api/v1/shots')).json()).toMatchObject({ shots: [] });

  await press(page, 'Import 2 files');
  await expect(undated).toContainText(/1 shot imported, 1 row skipped.*Line 3:/);
  await press(undated, 'Undo');
  await expect(undated).toContainText(/Undone.*1 new shot/);
  await named.getByRole('link', { name: 'Show its shots' }).click();
  await expect(shotRows(page)).toHaveCount(1);
  await expect(filterOf(page, 'Player').locator('option')).toHaveText(['All players', 'Ann']);
  await drop(page, 'again.csv', `Player,${HEADINGS}\nAnn,2025-05-14 14:12:58,7 Iron,112,17,1,6500,-3\n`);
  await expect(region(page, 'again.csv')).toContainText('0 new shots · 1 already there');
  await expect(region(page, 'again.csv').getByRole('button', { name: 'Import', exact: true })).toBeDisabled();
});
