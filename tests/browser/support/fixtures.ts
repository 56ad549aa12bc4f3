import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { Monitor } from './monitor';
import { Server } from './server';

interface ServerFixtures {
  settings: Record<string, unknown>;
  /** What the data folder has saved at the start. By default that is a finished set-up. */
  saved: Record<string, unknown>;
  server: Server;
  monitor: Monitor;
}

interface PageFixtures {
  /** Console errors, and requests to other hosts. A test fails if any is left here at its end. */
  faults: string[];
}

/** A test with a server of its own. It starts Chromium only if it asks for a page. */
export const serverTest = base.extend<ServerFixtures>({
  settings: [{}, { option: true }],
  saved: [{ 'setup.done': true }, { option: true }],
  server: async ({ settings, saved }, use, info) => {
    const server = new Server(info.outputPath('data'), settings, saved);
    await server.start();
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
  monitor: async ({ server }, use) => {
    const monitor = new Monitor(server.monitorPort);
    await use(monitor);
    monitor.close();
  },
});

export const test = serverTest.extend<PageFixtures>({
  faults: [
    async ({ page, server }, use) => {
      const faults: string[] = [];
      const checkHost = (url: string) => {
        if (!url.startsWith('data:') && new URL(url.replace(/^blob:/, '')).host !== new URL(server.url).host)
          faults.push(`Request to ${url}`);
      };
      page.on('console', (message) => {
        if (message.type() === 'error') faults.push(message.text());
      });
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('request', (request) => checkHost(request.url()));
      page.on('websocket', (socket) => checkHost(socket.url()));
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens a view and waits until it follows the stream. */
export async function open(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await expect(page.locator('.light').first()).toContainText(/No monitor|Waiting|Ball ready/);
}

/** Forgives the console errors of refused requests and lost connections, for a test that causes them on purpose. */
export function forgiveFailedRequests(faults: string[]): void {
  const others = faults.filter((fault) => !/^(Failed to load resource|WebSocket connection)/.test(fault));
  faults.splice(0, faults.length, ...others);
}

export const tile = (within: Page | Locator, id: string): Locator => within.locator(`[data-tile=${id}] .reading`);
export const yards = (metres: number): string => `${(metres / 0.9144).toFixed(1)} yd`;
