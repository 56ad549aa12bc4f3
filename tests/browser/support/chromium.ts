import { execSync } from 'node:child_process';

function firstOnPath(...programs: string[]): string {
  return execSync(programs.map((name) => `command -v ${name}`).join(' || '), { encoding: 'utf8' }).trim();
}

export const wholeChromium = (): string => firstOnPath('chromium', 'chromium-browser');

/** The headless shell has no tabs or menus, which take longer to open than most of our pages. It has no camera. */
export const quickestChromium = (): string => firstOnPath('chromium-headless-shell', 'chromium', 'chromium-browser');
