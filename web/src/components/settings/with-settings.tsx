import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Settings } from '../../model/settings';
import type { ServerInfo } from '../../model/wire';
import { connection, controlsVenue, server } from '../../state/server-state';
import { followSettings, loadSettings, settings, settingsFailure, shutOut } from '../../state/settings';
import { TokenForm } from '../status/token-form';

export interface SettingsProps {
  settings: Settings;
  info: ServerInfo;
}

/** Shows its content once the settings have loaded, and otherwise says what stands in the way. */
export function WithSettings({ children }: { children: (props: SettingsProps) => ComponentChildren }) {
  useEffect(followSettings, []);
  const info = server.value;
  if (!info) return null;
  if (!controlsVenue.value)
    return (
      <div class="card locked">
        <p>These settings are for all of Loftwire, so they need control of every bay.</p>
        <TokenForm everyBay />
      </div>
    );
  if (shutOut.value && connection.value !== 'online')
    return (
      <div class="card locked" role="status">
        <h2>Other devices are shut out</h2>
        <p>That includes this one. To let them in again, open Settings on the computer that runs Loftwire.</p>
      </div>
    );
  return (
    <>
      {settingsFailure.value && connection.value === 'online' && (
        <div class="callout" data-tone="bad" role="alert">
          <div>
            <b>Settings not loaded</b>
            <p>{settingsFailure.value}</p>
          </div>
          <button onClick={() => void loadSettings()}>Try again</button>
        </div>
      )}
      {settings.value && children({ settings: settings.value, info })}
    </>
  );
}
