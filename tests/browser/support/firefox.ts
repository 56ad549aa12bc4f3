// The system's Firefox, driven over WebDriver BiDi. Playwright can drive only a patched Firefox of its own.
import { spawnSync } from 'node:child_process';
import { launch, type Browser } from 'puppeteer-core';

/** Empty where it is not installed. Ubuntu has no such package. */
export const FIREFOX = spawnSync('sh', ['-c', 'command -v firefox-esr'], { encoding: 'utf8' }).stdout.trim();

/** Puppeteer's profile already switches off updates, telemetry and safe browsing. */
const NO_BACKGROUND_CONNECTIONS = {
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.topsites.contile.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.proxy.type': 0,
  // The tests use only 127.0.0.1, so whatever is left can look up no host.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  // A released Firefox obeys this only with MOZ_REMOTE_SETTINGS_DEVTOOLS in its environment.
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

/** Firefox writes beside its profile too, and as root it refuses a home that is another user's. So it gets its own. */
export const launchFirefox = (home: string): Promise<Browser> =>
  launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    env: { PATH: process.env.PATH, TZ: process.env.TZ, HOME: home, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: NO_BACKGROUND_CONNECTIONS,
    defaultViewport: { width: 800, height: 450 },
    timeout: 0,
  });
