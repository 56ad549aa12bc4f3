import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, type APIRequestContext, type Page } from '@playwright/test';
import type { Comparison } from '../../web/src/model/comparison';
import { forgiveFailedRequests, open, test, tile, yards } from './support/fixtures';
import { closeDialog, press, shotRows } from './support/history';
import { button, call, region } from './support/play';
import { addPlayer, storeShots } from './support/players';

test.use({ viewport: { width: 390, height: 844 }, timezoneId: 'Pacific/Auckland' });

const IRON = { Speed: 60, VLA: 12, HLA: 2, TotalSpin: 4000, SpinAxis: -8 };
const CLUB = {
  Speed: 50,
  Path: 4,
  FaceToTarget: 1,
  AngleOfAttack: -3,
  HorizontalFaceImpact: 5,
  VerticalFaceImpact: -2,
};
const BAG = 'DR W3 W5 H3 I4 I5 I6 I7 I8 I9 PW GW SW LW'.split(' ');

const overflow = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
const storedNotes = (page: Page) => page.evaluate(() => localStorage.getItem('loftwire.report-notes'));
const pagesOf = async (page: Page, format: string) =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)?.length;

/** Eight shots with each club. They are hit on the 2nd of May in Auckland, which is still the 1st in UTC. */
function storeClubs(request: APIRequestContext, clubs: [club: string, label: string, mph: number][], minute = 0) {
  const rows = clubs.flatMap(([club, label, mph], index) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((n) => {
      const time = `2026-05-01T20:${10 + minute + index}:0${n}Z`;
      return [time, club, label, mph + (n % 3), 12 + index + n / 4, (n % 4) - 1, 2800 + 400 * index, n - 4].join();
    }),
  );
  return storeShots(
    request,
    'Ann',
    ['time,club,club_label,speed_mph,vla_deg,hla_deg,spin_rpm,axis_deg', ...rows].join('\n'),
  );
}

test("estimates are marked, are kept from measurements, and are put in a left-hander's words", async ({
  page,
  request,
  monitor,
}) => {
  await call(request, 'PATCH', 'bays/1', { player: 'Lee', hand: 'LH', club: 'I7' });
  await page.addInitScript(() => localStorage.setItem('loftwire.tiles', '["club_path","face"]'));
  await open(page, '/tiles');
  const pathTile = page.locator('[data-tile=club_path]');
  monitor.hit(IRON);
  monitor.send({ ClubData: CLUB, ShotDataOptions: { ContainsBallData: false, ContainsClubData: true } });
  await expect(tile(page, 'club_path')).toHaveText('4.0° R');
  await expect(pathTile).not.toContainText('est.');
  monitor.hit({ ...IRON, Speed: 62 });
  await expect(pathTile).toContainText('est.');

  await page.goto('/history');
  const section = region(page, 'Launch and club');
  await expect(section.locator('[data-quantity=path_deg] > div')).toHaveText([/^\s*4\.0 R\s*$/, /^est\. /]);
  await expect(section.locator('.typical-club dd')).toHaveText(['4.0° out-to-in', '1.0° closed', '3.0° open']);
  await expect(section.getByRole('img', { name: 'Impact on the face' })).toBeVisible();
  await press(section, 'Estimated (1)');
  await expect(section.locator('.typical-club dd')).toContainText(['est.', 'est.', 'est.']);
  await expect(region(page, 'Best launch').locator('.ruled-out')).toBeVisible();
  expect(await overflow(page)).toBe(0);

  await shotRows(page).getByRole('button').first().click();
  await expect(page.locator('dialog [data-tile=face]')).toContainText('est.');
  await expect(region(page, 'Why did it go there?').locator('.delivery')).toContainText('est.');
  await closeDialog(page);

  // The way back leads to the view that this tab came from.
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(button(page, 'Start the round')).toBeVisible();
  await expect(page).toHaveURL('/tiles');
});

test('two drivers are compared, followed as more are hit, played round a course and reported', async ({
  faults,
  page,
  request,
}) => {
  await storeClubs(request, [
    ['DR', 'Old', 140],
    ['DR', 'New', 150],
  ]);
  // The latest driver has no label, but its only shot does not count, so it is no quick choice.
  await call(request, 'PATCH', 'bays/1', { player: 'Ann' });
  await call(request, 'POST', 'bays/1/shots', { speed_mps: 6, vla_deg: 30, spin_rpm: 3000, test: true });
  await page.goto('/history');
  await page.getByRole('link', { name: 'Compare' }).click();
  await press(page, 'Driver · Old or Driver · New');
  const sets = { a: { club_label: 'Old' }, b: { club_label: 'New' } };
  const { differences } = await call<Comparison>(request, 'POST', 'answers/compare', sets);
  const carry = region(page, 'Differences').locator('[data-quantity=carry_m]');
  await expect(carry.locator('.lead')).toHaveText(`+${yards(differences[0]?.difference ?? NaN)}`);
  await expect(carry).toContainText('Clear');
  expect(await overflow(page)).toBe(0);

  await storeClubs(request, [['DR', 'New', 151]], 5);
  await expect(page.locator('[data-set=b] .shot')).toHaveCount(16);
  await region(page, 'Set A').getByLabel('Last day').fill('2026-05-01');
  await expect(page.getByRole('heading', { name: 'Set A has no shots' })).toBeVisible();
  await region(page, 'Set A').getByLabel('Last day').fill('2026-05-02');
  await expect(page.locator('[data-set=a] .shot')).toHaveCount(8);
  await page.goBack();
  await page.goBack();
  await expect(region(page, 'Set A').getByLabel('Last day')).toHaveValue('');

  const { courses } = await call<{ courses: { id: string; name: string }[] }>(request, 'GET', 'courses');
  await page
    .getByLabel('Course', { exact: true })
    .selectOption({ label: courses.find(({ id }) => id === 'short-game')?.name });
  await expect(region(page, 'For a round')).toContainText(/\d strokes a round with B/);

  await page.getByRole('link', { name: 'Report' }).click();
  await expect(page.getByRole('article')).toContainText(/\d strokes a round with B/);
  await expect(button(page, 'Print')).toBeEnabled();
  expect(await pagesOf(page, 'A4')).toBe(1);

  await page.getByLabel('Coach’s notes').fill('Keep the new one');
  await expect.poll(() => storedNotes(page)).toContain('shot_id');
  await call(request, 'PATCH', 'players/Ann', { name: 'Anna' });
  await expect(page.getByRole('article')).toContainText(/Anna.*Keep the new one/);
  await page.getByRole('link', { name: 'Compare' }).click();
  await expect(carry).toBeVisible();
  await storeShots(request, 'Bob');
  await call(request, 'DELETE', 'players/Anna');
  await expect(page.getByRole('heading', { name: 'The player of set A is no longer here' })).toBeVisible();
  await expect.poll(() => storedNotes(page)).toBe('[]');
  forgiveFailedRequests(faults);
});

test("a session's report prints on two pages, saves as one file, and forgets its notes with the booking", async ({
  page,
  context,
  request,
}, info) => {
  await call(request, 'PATCH', 'branding', { name: 'Heron Golf' });
  await call(request, 'POST', 'bays/1/booking', { minutes: 30 });
  await storeClubs(
    request,
    BAG.map((club, index) => [club, '', 150 - 6 * index]),
  );
  await page.goto('/history?bay=1');
  await page.getByRole('link', { name: /^Report on the session/ }).click();
  const notes = `<script>alert(1)</script> & tempo\n${'Slow the takeaway, and finish tall. '.repeat(26)}`.trim();
  await page.getByLabel('Coach’s notes').fill(notes);
  // The notes stay with a player who is merged into another while the page is closed.
  await expect.poll(() => storedNotes(page)).toContain('shot_id');
  await page.goto('about:blank');
  await addPlayer(request, { name: 'Anna' });
  await call(request, 'POST', 'players/Ann/merge', { into: 'Anna' });
  await page.goto('/history?bay=1');
  await page.getByRole('link', { name: /^Report on the session/ }).click();
  await expect(page.getByLabel('Coach’s notes')).toHaveValue(notes);
  await expect(page.getByRole('article')).toContainText('Heron Golf');
  expect(await overflow(page)).toBe(0);
  for (const format of ['A4', 'Letter']) expect(await pagesOf(page, format)).toBe(2);

  await page.evaluate(() => (window.print = () => void (document.title = 'Printed')));
  await press(page, 'Print');
  await expect(page).toHaveTitle('Printed');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save')]);
  const file = info.outputPath('report.html');
  await download.saveAs(file);
  expect(readFileSync(file, 'utf8')).not.toMatch(/<script|<link|(src|href)="(?!data:)/);
  const saved = await context.newPage();
  await saved.goto(pathToFileURL(file).href);
  await expect(saved.getByRole('article')).toContainText('Heron Golf');
  await expect(saved.locator('.coach-notes p')).toHaveText(notes);
  await expect(saved.getByRole('group', { name: 'Distance and flight' }).locator('tbody tr')).toHaveCount(14);
  await expect(saved.getByRole('article')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await saved.close();

  await call(request, 'DELETE', 'bays/1/booking');
  await expect(page).toHaveURL('/remote?bay=1');
  expect(await storedNotes(page)).toBe('[]');
});
