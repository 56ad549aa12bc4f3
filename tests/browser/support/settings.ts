import type { APIRequestContext, Locator, Page } from '@playwright/test';
import type { Settings } from '../../../web/src/model/settings';
import { button, call } from './play';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
/** Makes the server take a request for one from another computer. */
export const PROXIED = { 'X-Forwarded-For': '192.168.1.50' };

export const settingsNow = async (request: APIRequestContext) =>
  (await call<{ settings: Settings }>(request, 'GET', 'settings')).settings;

export const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
export const toggle = (page: Page, name: string) => page.getByRole('switch', { name, exact: true });
export const unit = (page: Page, kind: string, name: string) => button(group(page, kind), name);
/** A control together with its hint, and the reason why it is disabled or was refused. */
export const around = (control: Locator) => control.page().locator('.setting', { has: control });

export async function enter(control: Locator, text: string): Promise<void> {
  await control.fill(text);
  await control.press('Enter');
}
