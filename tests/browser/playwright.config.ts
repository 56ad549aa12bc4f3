import { execSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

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
      executablePath: execSync('command -v chromium || command -v chromium-browser').toString().trim(),
      args: [
        '--use-angle=swiftshader',
        '--enable-unsafe-swiftshader',
        '--disable-background-networking',
        '--no-proxy-server',
      ],
    },
  },
});
