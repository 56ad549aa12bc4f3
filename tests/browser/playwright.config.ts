import { defineConfig } from '@playwright/test';
import { quickestChromium } from './support/chromium';

export default defineConfig({
  outputDir: '../../build/browser-tests',
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  // Software WebGL on a busy machine is slow. Nothing waits this long unless it fails.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  projects: [
    { name: 'tests', testMatch: '*.spec.ts' },
    { name: 'screenshot', testMatch: 'screenshot.ts' },
  ],
  use: {
    viewport: { width: 800, height: 450 },
    launchOptions: {
      executablePath: quickestChromium(),
      args: [
        '--use-angle=swiftshader',
        '--enable-unsafe-swiftshader',
        '--disable-gpu-compositing', // Only the 3D view then goes through the slow imitation of a graphics card.
        '--disable-background-networking',
        '--no-proxy-server',
      ],
    },
  },
});
