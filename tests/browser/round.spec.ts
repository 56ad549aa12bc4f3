import { expect, type APIRequestContext } from '@playwright/test';
import type { Summary } from '../../web/src/model/wire';
import { drop } from './support/drop';
import { open, test, tile } from './support/fixtures';
import type { Monitor } from './support/monitor';
import { PITCH_AND_PUTT } from './support/pitch-and-putt';
import { addCourse, bayNow, button } from './support/play';
import { picker } from './support/players';
import { confirm, openTab } from './support/tools';

const MPS_PER_MPH = 0.44704;

/** What the monitor was last told in a 201. */
function told(monitor: Monitor) {
  const player = [...monitor.heard.matchAll(/"Player":(\{.*?\})/g)].at(-1)?.[1];
  return JSON.parse(player ?? '{}') as { Handed?: string; Club?: string; DistanceToTarget?: number };
}

/** Hits the ball that the API says would stop this far past the monitor's target, on a green. */
async function hitToTarget(request: APIRequestContext, monitor: Monitor, vla: number, spin: number, pastM: number) {
  const wanted = (told(monitor).DistanceToTarget ?? 0) * 0.9144 + pastM;
  const launch = {
    vla_deg: vla,
    hla_deg: 0,
    spin_rpm: spin,
    axis_deg: 0,
    conditions: { ground: { surface: 'green' } },
  };
  let [slow, fast] = [0.3, 40];
  while (fast - slow > 0.005) {
    const speed_mps = (slow + fast) / 2;
    const flown = (await (
      await request.post('/api/v1/simulate', { data: { ...launch, speed_mps } })
    ).json()) as Summary;
    if (flown.total_m < wanted) slow = speed_mps;
    else fast = speed_mps;
  }
  monitor.hit({ Speed: fast / MPS_PER_MPH, VLA: vla, HLA: 0, TotalSpin: spin, SpinAxis: 0 });
}

test('a hole is played from tee to cup over the monitor port', async ({ page, request, monitor }) => {
  await addCourse(request);
  monitor.sendHeartbeat(true);
  await open(page, '/tiles');
  await button(page, 'Play').click();
  await page.getByRole('button', { name: /^Pitch/ }).click();
  await picker(page, 'Name').fill('<b>Ann</b>');
  await page.getByLabel('Hand').selectOption('Left');
  await page.getByRole('group', { name: 'Gimme' }).getByRole('button', { name: 'Off' }).click();
  await button(page.getByRole('group', { name: 'Pin positions' }), '1').click();
  await button(page, 'Start the round').click();

  const panel = page.getByRole('region', { name: 'Round' });
  await expect(panel).toContainText(/Hole 1.*Par 3.*<b>Ann<\/b>.*Stroke 1/);
  await expect(tile(panel, 'to_pin')).toHaveText('55 yd');
  await expect(page.locator('.hole-map')).toContainText('OpenStreetMap');
  await expect.poll(() => Math.round(told(monitor).DistanceToTarget ?? 0)).toBe(55);
  expect(told(monitor).Handed).toBe('LH');

  // The page's clock stands still, so its ball stays in the air while the server moves on.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await hitToTarget(request, monitor, 30, 6000, -3);
  await expect.poll(() => told(monitor).Club).toBe('PT');
  monitor.sendHeartbeat(false);
  await expect(page.locator('.light')).toContainText('Waiting');
  await expect(panel).toContainText('Stroke 1');
  await expect(page.locator('.bay-header')).not.toContainText('Putter');
  await page.clock.resume();
  await expect(panel).toContainText(/Green.*Stroke 2.*On the green/);
  await expect(tile(panel, 'to_pin')).toContainText('ft');
  await expect(page.locator('.bay-header')).toContainText('Putter');

  await hitToTarget(request, monitor, 0, 0, 0.3);
  const card = page.getByRole('region', { name: 'Scorecard' });
  await expect(card.getByTitle('Birdie')).toHaveText('2');
  await expect(panel).toContainText(/Hole 2.*Stroke 1.*−1/);

  await button(page, 'Pick up').click();
  await expect(card.getByTitle('Picked up')).toBeVisible();
  await button(page, 'Back to the range').click();
  await expect(page.getByRole('img', { name: 'The shot from above' })).toBeVisible();
});

test('a dropped GeoJSON becomes a course, which can be practised on and deleted', async ({ page, request, faults }) => {
  await open(page, '/remote');
  await drop(page, 'empty.geojson', '{"type": "FeatureCollection", "features": []}');
  await button(page, 'Add the course').click();
  await expect(page.getByRole('dialog')).toContainText(/Course not added.*hole/i);
  expect(faults.splice(0)).toEqual([expect.stringMatching(/status of 4\d\d/)]);

  await drop(page, 'Meadow.json', JSON.stringify(PITCH_AND_PUTT));
  await expect(button(page, 'Course: Meadow.json')).toBeVisible();
  await button(page, 'Add the course').click();
  await expect(page.getByText('Added Meadow: 2 holes, par 6')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText(/par/);

  await button(page, 'Play it').click();
  await expect(page.getByRole('dialog').getByRole('button', { name: /^Meadow/ })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await page.keyboard.press('Escape');
  await button(page, 'Practice').click();
  await button(page, 'On a hole').click();
  await button(page.getByRole('group', { name: 'Pin positions' }), '1').click();
  await page.getByRole('img', { name: 'Map of hole 1' }).click();
  await button(page, 'Practise from here').click();
  await expect(page.getByRole('region', { name: 'Round' })).toContainText('Practice');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await bayNow(request)).round?.turn?.to_pin_m).toBeCloseTo(25, -0.5);

  await expect(button(page, 'Pick up')).toHaveCount(0);
  await button(page, 'Round').click();
  await expect(page.getByRole('dialog')).not.toContainText('Gimme');
  await confirm(page, 'End practice');
  await button(page, 'Play').click();
  await button(page, 'Delete Meadow').click();
  await button(page, 'Delete? Tap again').click();
  await expect(page.getByRole('dialog')).not.toContainText('Meadow');
});

test('the remote aims, takes a mulligan and adds a player, and the wall names the hole', async ({
  page,
  request,
  monitor,
}) => {
  await request.post('/api/v1/bays/1/round', { data: { course: await addCourse(request), holes: [2] } });
  await open(page, '/remote');
  const aim = page.getByRole('group', { name: 'Aim' });
  await button(page, 'Aim: left').dblclick();
  await expect(aim).toContainText('2° L');
  await openTab(page, 'Map');
  const map = page.getByRole('img', { name: 'Map of hole 2' });
  await map.click({ position: { x: 300, y: 100 } });
  await expect(aim).toContainText(/\d\d° R/);
  await openTab(page, 'Shot');

  const panel = page.getByRole('region', { name: 'Round' });
  monitor.hit({ Speed: 15, VLA: 20, HLA: 0, TotalSpin: 2000, SpinAxis: 0 });
  await expect(panel).toContainText(/Rough.*% speed.*Stroke 2/);
  await button(page, 'Mulligan').click();
  await expect(panel).toContainText('Stroke 1');

  await button(page, 'Round').click();
  await picker(page, 'Name').fill('Bo');
  await button(page, 'Add the player').click();
  await expect(panel.getByRole('listitem')).toHaveText([/Stroke 1/, /Bo/]);

  await open(page, '/wall');
  await expect(page.getByRole('listitem')).toContainText('Hole 2 · E · Pitch');
});
