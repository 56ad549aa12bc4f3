// The ways to the controls that a bay's views keep out of sight.
import type { Locator, Page } from '@playwright/test';
import { button } from './play';

export const openTab = (page: Page, name: string) => button(page.getByRole('group', { name: 'Tabs' }), name).click();

export const moreMenu = (page: Page) => page.getByRole('group', { name: 'More' });

export async function chooseFromMore(page: Page, name: string): Promise<void> {
  await button(page, 'More').click();
  await button(moreMenu(page), name).click();
}

/** Presses a button that asks first, and answers it. */
export async function confirm(within: Page | Locator, name: string): Promise<void> {
  await button(within, name).click();
  await button(within, /\? Tap again$/).click();
}
