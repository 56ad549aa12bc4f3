import { expect } from '@playwright/test';
import { open, test, tile } from './support/fixtures';

const SEVEN_IRON = { Speed: 120, VLA: 16.3, HLA: 1, TotalSpin: 7100, SpinAxis: 2 };
const HOSTILE = '<img src=x onerror=alert(1)>';

test('the doctor finds speed sent in m/s, and corrects it when asked', async ({ page, monitor, server }) => {
  const hit = (Speed: number) => monitor.hit({ ...SEVEN_IRON, Speed, CarryDistance: 170 }, { DeviceID: HOSTILE });
  await open(page, '/tiles');
  await page.getByRole('link', { name: 'Nothing happening?' }).click();
  const verdict = page.getByRole('region', { name: 'Verdict' });
  await expect(verdict).toContainText('No monitor is connected');

  hit(53.1);
  const rows = page.getByRole('list', { name: 'Messages' }).getByRole('listitem');
  await rows.getByText('Played', { exact: true }).click();
  const offset = page.getByLabel('Aim offset');
  await offset.fill('-2');
  hit(53.4);
  hit(53.7);
  await expect(rows).toHaveCount(3);
  await expect(offset).toBeFocused();
  await expect(offset).toHaveValue('-2');
  await expect(rows.last().getByText(HOSTILE)).toBeVisible();
  await expect(page.getByRole('heading', { name: HOSTILE })).toHaveCount(2);
  await expect(page.locator('.doctor-report img')).toHaveCount(0);

  await verdict.getByRole('button', { name: 'Apply: Read speed as m/s' }).click();
  await expect(page.getByLabel('Speed is in').locator(':checked')).toHaveText('m/s');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Saved.')).toBeVisible();
  hit(54);
  await expect.poll(async () => (await server.lastShot()).launch).toMatchObject({ speed_mps: 54, hla_deg: -1 });
  await expect(verdict).toContainText('All is well');
});

test('a full shot with no spin is marked, and one tap strikes it out', async ({ page, monitor, server }) => {
  await open(page, '/remote');
  monitor.hit({ ...SEVEN_IRON, TotalSpin: 0, SpinAxis: 0 });
  const mark = page.getByRole('region', { name: 'Suspect shot' });
  await expect(mark).toContainText(/spin/i);
  await mark.getByRole('button', { name: 'Strike out' }).click();
  await expect(mark).toContainText('Struck out');
  expect(await server.lastShot()).toMatchObject({ excluded: true });

  await open(page, '/tiles');
  await mark.getByRole('button', { name: 'Undo' }).click();
  await expect(mark).toContainText('Strike out');
  expect(await server.lastShot()).toMatchObject({ excluded: false });

  monitor.hit({ ...SEVEN_IRON, Speed: 118 });
  await expect(tile(page, 'ball_speed')).toHaveText('118.0 mph');
  await expect(mark).toBeHidden();
  await page.goto('/history');
  await expect(page.getByRole('row').filter({ hasText: 'Suspect' })).toHaveCount(1);
});
