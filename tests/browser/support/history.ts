import { expect, type APIRequestContext, type Locator, type Page } from '@playwright/test';

export const section = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const shotRows = (page: Page) => section(page, 'Shots').locator('tbody tr');
export const filterOf = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Filters' }).getByLabel(name, { exact: true });
export const chosenIn = (select: Locator) => select.locator('option:checked');
export const press = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true }).click();

export const countOf = (page: Page, club: string) =>
  section(page, 'Gapping')
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: club, exact: true }) })
    .locator('.count');

/** Stores a file's shots without the page. */
export async function store(request: APIRequestContext, player: string, csv: string, token?: string): Promise<void> {
  const headers = { 'Content-Type': 'text/csv', ...(token && { Authorization: `Bearer ${token}` }) };
  await request.post('/api/v1/import', { params: { player }, data: csv, headers, failOnStatusCode: true });
}

export async function pickPlayer(within: Locator, label: string, name: string): Promise<void> {
  const field = within.getByRole('combobox', { name: label, exact: true });
  await field.fill(name);
  await field.press('Enter');
}

/** Waits until the dialog has left the page, since the page takes no other until then. */
export async function closeDialog(page: Page): Promise<void> {
  await press(page, 'Close');
  await expect(page.locator('dialog')).toHaveCount(0);
}
