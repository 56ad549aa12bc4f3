import { expect, type APIRequestContext, type Page } from '@playwright/test';
import type { Course, CourseListing } from '../../web/src/model/course';
import { areaOf, lidarSize, tilesOf, type Box } from '../../web/src/model/map-area';
import type { PuttRead } from '../../web/src/model/putting';
import { dropAll } from './support/drop';
import { open } from './support/fixtures';
import { ALTITUDE_M, osmFile, OVERPASS_MAP, SEARCH_RESULT } from './support/made-up-course';
import { test } from './support/map-services';
import { bayNow, button, call, region } from './support/play';

const ADDED = 'Added Larch Hollow: 2 holes, par 6';

const step = (page: Page, title: string) =>
  page.getByRole('list', { name: 'Downloads' }).getByRole('listitem').filter({ hasText: title });
const warnings = (page: Page) => page.getByRole('list', { name: 'Warnings' });

async function addedCourses(request: APIRequestContext) {
  const { courses } = await call<{ courses: CourseListing[] }>(request, 'GET', 'courses');
  return courses.filter(({ shipped }) => !shipped);
}

async function openFinder(page: Page) {
  await open(page, '/remote');
  await button(page, 'Play').click();
  await button(page, 'Find by name').click();
}

async function search(page: Page, name = 'Larch Hollow') {
  await page.getByLabel('Name of the course').fill(name);
  await page.keyboard.press('Enter');
}

async function pick(page: Page) {
  await openFinder(page);
  await search(page);
  await button(page, /^Larch Hollow/).click();
}

test('a typed name leads to a holed putt on a sloping green', async ({ page, request, services, server }) => {
  await page.context().addCookies([{ name: 'secret', value: 'kept', url: server.url }]);
  services.next.search.push([{ ...SEARCH_RESULT, type: 'village' }]);
  await openFinder(page);
  await page.getByLabel('Name of the course').pressSequentially('Larch');
  expect(services.requests).toEqual([]);

  await button(page, 'Search').dblclick();
  const found = button(page, /^Larch Hollow/);
  await expect(found).toContainText('<b>Nowhere</b>');
  const [first, second] = services.requests;
  expect(services.requests.map(({ url }) => url.searchParams.get('q'))).toEqual(['Larch', 'Larch golf']);
  expect((second?.at ?? 0) - (first?.at ?? 0)).toBeGreaterThan(900);

  await found.click();
  await expect(page.getByText(ADDED)).toBeVisible();
  await expect(page.getByRole('img', { name: 'Map of Larch Hollow' })).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText(/3 trees · 1 building · Altitude 5\d{3} ft/);
  await expect(warnings(page)).toContainText(/par/);
  await expect(button(page, 'Add Little Larch')).toBeVisible();
  expect(services.asked('overpass').map(({ body }) => new URLSearchParams(body).get('data'))).toEqual([
    expect.stringMatching(/^\[out:json].*;out geom;$/),
  ]);
  expect(services.requests.filter(({ headers }) => headers.authorization ?? headers.cookie)).toEqual([]);
  expect(services.requests.filter(({ headers }) => headers.referer !== `${server.url}/`)).toEqual([]);
  const fetched = services.requests.length;

  await button(page, 'Play it').click();
  await expect(button(page, /^Yes, 5\d{3} ft/)).toHaveAttribute('aria-pressed', 'true');
  await button(page.getByRole('group', { name: 'Pin positions' }), '2').click();
  await button(page.getByRole('group', { name: 'Gimme' }), 'Off').click();
  await button(page, 'Start the round').click();
  await expect(region(page, 'Round')).toContainText('SI 2');
  const { round, conditions } = await bayNow(request);
  expect(round?.pin_set).toBe(1);
  expect(conditions.air.altitude_m).toBeCloseTo(ALTITUDE_M, -1);

  const pitch = { speed_mps: 25, vla_deg: 40, hla_deg: 0, spin_rpm: 7000, axis_deg: 0 };
  await page.clock.install();
  await call(request, 'POST', 'bays/1/shots', pitch);
  await expect.poll(async () => (await bayNow(request)).round?.turn?.on_green).toBe(true);
  const read = await call<PuttRead>(request, 'POST', 'answers/read-putt', { bay: '1' });
  expect(Math.abs(read.rise_m) + Math.abs(read.aim_off_m)).toBeGreaterThan(0.05);
  await call(request, 'POST', 'bays/1/shots', read.launch);
  await expect(async () => {
    await page.clock.fastForward(30_000);
    await expect(region(page, 'Round')).toContainText(/Hole 2.*−1/, { timeout: 200 });
  }).toPass();

  await button(page, 'Round').click();
  await button(page, "No, the bay's").click();
  await expect.poll(async () => (await bayNow(request)).conditions.air.altitude_m).toBe(0);
  expect(services.requests).toHaveLength(fetched);
});

test('a search says when it is refused, slow, unreadable or fruitless', async ({ page, services }) => {
  const county = { ...SEARCH_RESULT, type: 'county', boundingbox: ['38', '40', '-106', '-104'] };
  services.next.search.push(429, 'stall', 'hang up', { not: 'a list' }, [county]);
  await page.clock.install();
  await openFinder(page);
  const dialog = page.getByRole('dialog');
  const searchAgain = async () => {
    await page.clock.fastForward(2000);
    await search(page, 'Larch golf');
  };
  await searchAgain();
  await expect(dialog).toContainText('The search service failed. It is busy.');
  await searchAgain();
  await expect.poll(() => services.requests.length).toBe(2);
  await page.clock.fastForward(21_000);
  await expect(dialog).toContainText('It is too slow');
  await searchAgain();
  await expect(dialog).toContainText('It could not be reached');
  await searchAgain();
  await expect(dialog).toContainText('Its answer could not be read');
  await searchAgain();
  await expect(dialog).toContainText('No golf course called “Larch golf”');
  await expect(button(page, /too large an area/)).toBeDisabled();
});

test('a map that stalls is cancelled, a busy one is awaited, and a part is fetched again', async ({
  page,
  request,
  services,
}) => {
  services.next.overpass.push('stall', 429, { ...OVERPASS_MAP, remark: 'runtime error: Query timed out' });
  await page.clock.install();
  await pick(page);
  await expect.poll(() => services.asked('overpass').length).toBe(1);
  await button(page, 'Cancel').click();
  await expect(step(page, 'Holes')).toContainText('Cancelled');
  await expect(button(page, /^Play with/)).toBeHidden();

  await button(page, 'Try again').click();
  await expect(step(page, 'Holes')).toContainText('It is busy. Trying again in 5 s');
  await page.clock.fastForward(5000);
  await expect(step(page, 'Holes')).toContainText(/Only a part came.*Query timed out/);
  await expect(button(page, 'Play with what came')).toBeVisible();
  expect(await addedCourses(request)).toEqual([]);

  const heights = services.asked('terrain').length + services.asked('lidar').length;
  await button(page, 'Try again').click();
  await expect(page.getByText(ADDED)).toBeVisible();
  await button(page, 'Add Little Larch').click();
  await expect(page.getByText('Added Little Larch: 1 hole')).toBeVisible();
  expect(services.asked('overpass')).toHaveLength(4);
  expect(services.asked('terrain').length + services.asked('lidar').length).toBe(heights);
});

test('a missing tile is fetched alone, and the tiles stand in for lidar that fails', async ({
  page,
  request,
  services,
}) => {
  services.next.terrain.push(404);
  services.next.lidar.push({ error: { code: 500, message: 'No such image' } }, 'usual', 'stall');
  await page.clock.install();
  await pick(page);
  await expect(step(page, 'lidar')).toContainText('No such image');
  await expect(step(page, 'Hills')).toContainText(/Only \d of \d tiles came.*404/);
  const tiles = services.asked('terrain').length;

  await button(page, 'Try again').click();
  await expect.poll(() => services.asked('lidar').length).toBe(3);
  await page.clock.fastForward(46_000);
  await expect(step(page, 'lidar')).toContainText('It is too slow');
  expect(services.asked('terrain')).toHaveLength(tiles + 1);
  expect(services.asked('overpass')).toHaveLength(1);
  expect(await addedCourses(request)).toEqual([]);

  await button(page, 'Play without it').dblclick();
  await expect(warnings(page)).toContainText('The lidar did not come');
  const [added, ...more] = await addedCourses(request);
  expect(more).toEqual([]);
  expect((await call<Course>(request, 'GET', `courses/${added?.id ?? ''}`)).altitude_m).toBeCloseTo(ALTITUDE_M, -1);
});

test.describe('with the terrain tiles off', () => {
  test.use({ off: ['terrain'] });

  test('a place with no lidar plays level, once the user agrees', async ({ page, services }) => {
    services.lidarHasData = false;
    await pick(page);
    await expect(step(page, 'Hills')).toContainText('Turned off');
    await expect(step(page, 'lidar')).toContainText('There is none for this place');
    await expect(button(page, 'Try again')).toBeHidden();
    await button(page, 'Play without it').click();
    await expect(warnings(page)).toContainText('the ground is level');
  });
});

test.describe('with the lidar off', () => {
  test.use({ off: ['lidar'] });

  test('an absent map or absent tiles can be tried again', async ({ page, services }) => {
    services.next.overpass.push('hang up');
    await pick(page);
    await expect(step(page, 'Holes')).toContainText('It could not be reached');
    services.next.terrain.push(...Array<'hang up'>(4).fill('hang up'));
    await button(page, 'Try again').click();
    await expect(step(page, 'Hills')).toContainText('It could not be reached');
    await expect(step(page, 'lidar')).toContainText('Turned off');
    services.next.terrain.length = 0;
    await button(page, 'Try again').click();
    await expect(page.getByText(ADDED)).toBeVisible();
  });
});

test.describe('with every service off', () => {
  test.use({ off: ['search', 'overpass', 'terrain', 'lidar'] });

  test('the page says so, and still takes .osm and Overpass files', async ({ page }) => {
    await openFinder(page);
    await expect(page.getByRole('dialog')).toContainText('turned off on this server');
    await dropAll(page, { 'map.osm': osmFile(), 'hills.asc': 'ncols 2\nnrows 2\n' });
    await button(page, 'Add the course').click();
    await expect(page.getByRole('dialog')).toContainText(/Course not added.*PNG/);

    await dropAll(page, { 'export.xml': osmFile() });
    await button(page, 'Add the course').click();
    await expect(page.getByText(ADDED)).toBeVisible();
    await expect(page.getByRole('img', { name: 'Map of Larch Hollow' })).toBeVisible();

    await dropAll(page, { 'export.json': JSON.stringify(OVERPASS_MAP) });
    await button(page, 'Add the course').click();
    await expect(page.getByRole('dialog')).toContainText('3 trees');
  });

  test('a point is widened, and a large area is fetched more coarsely', () => {
    const place = (box: Box) => ({ name: '', where: '', isGolfCourse: true, box });
    const around = areaOf(place({ south: 0, north: 0.0001, west: 0, east: 0.0001 }));
    expect(around?.north).toBeCloseTo(1200 / 111_320, 3);
    const hotel = { ...place({ south: -0.001, north: 0.001, west: 0, east: 0.001 }), isGolfCourse: false };
    expect(areaOf(hotel)?.north).toBeCloseTo(1200 / 111_320, 3);
    expect(areaOf(place({ south: 0, north: 0.01, west: 179, east: -179 }))).toBeUndefined();

    const large = { south: 60, north: 60.06, west: 10, east: 10.12 };
    expect(tilesOf(large).length).toBeLessThanOrEqual(36);
    expect(tilesOf(large)[0]?.z).toBeLessThan(15);
    expect(Math.max(...lidarSize(large, Infinity))).toBeLessThanOrEqual(1000);
    expect(Math.max(...lidarSize(large, 250_000))).toBeLessThanOrEqual(501);
  });
});
