import { expect, type Locator, type Page } from '@playwright/test';
import { button, region } from './play';
import { picker } from './players';

export const shotRows = (page: Page) => region(page, 'Shots').locator('tbody tr');
export const filterOf = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Filters' }).getByLabel(name, { exact: true });
export const chosenIn = (select: Locator) => select.locator('option:checked');
export const press = (within: Page | Locator, name: string | RegExp) => button(within, name).click();

export const countOf = (page: Page, club: string) =>
  region(page, 'Gapping')
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: club, exact: true }) })
    .locator('.count');

export async function pickPlayer(within: Locator, label: string, name: string): Promise<void> {
  const field = picker(within, label);
  await field.fill(name);
  await field.press('Enter');
}

/** Waits until the dialog has left the page, since the page takes no other until then. */
export async function closeDialog(page: Page): Promise<void> {
  await press(page, 'Close');
  await expect(page.locator('dialog')).toHaveCount(0);
}
