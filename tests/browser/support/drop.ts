import type { Page } from '@playwright/test';

/** Drops text files on the page together. The keys are their names. */
export async function dropAll(page: Page, files: Record<string, string>): Promise<void> {
  const dataTransfer = await page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

/** Drops a text file on the page. */
export const drop = (page: Page, name: string, text: string): Promise<void> => dropAll(page, { [name]: text });
