import type { ComponentChildren } from 'preact';
import { Icon } from '../components/controls/icon';
import { Dialogs } from '../components/dialogs/dialogs';
import { VpnSwitch } from '../components/settings/allowed-monitors';
import { BackupSettings } from '../components/settings/backups';
import { MonitorSettings } from '../components/settings/monitor';
import { OtherDevices } from '../components/settings/other-devices';
import { PrivacySwitch } from '../components/settings/privacy';
import { ProtocolSettings } from '../components/settings/protocols';
import { PuttLaunchChoice } from '../components/settings/putt-launch';
import { Altitude, DefaultUnits } from '../components/settings/units';
import { VenueSettings } from '../components/settings/venue';
import { WithSettings, type SettingsProps } from '../components/settings/with-settings';
import { ViewHeader } from '../components/layout/view-header';
import { findRecipe } from '../model/recipes';
import { UNIT_KINDS } from '../model/units';
import { viewLink } from '../state/address';
import { defaultUnits, followDefaultUnits, units } from '../state/preferences';

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Sections({ settings, info }: SettingsProps) {
  const recipe = findRecipe(info.setup.monitor);
  const differing = UNIT_KINDS.filter((kind) => units.value[kind] !== defaultUnits.value[kind]);
  return (
    <div class="settings-columns">
      <div>
        <Section title="Other devices">
          <OtherDevices settings={settings} info={info} />
          <VpnSwitch settings={settings} />
        </Section>
        <Section title="Default units">
          <p class="hint">For every display that has not chosen its own.</p>
          <DefaultUnits settings={settings} />
          {differing.length > 0 && (
            <p class="own-units">
              This display has chosen {differing.map((kind) => units.value[kind]).join(', ')} for itself.
              <button onClick={() => followDefaultUnits()}>Use the default units</button>
            </p>
          )}
        </Section>
        <Section title="Air">
          <Altitude settings={settings} />
        </Section>
        <Section title="Venue">
          <VenueSettings settings={settings} />
          <a class="button" href={viewLink('/desk')}>
            <Icon name="clock" />
            The front desk
          </a>
        </Section>
      </div>
      <div>
        <Section title="Monitor">
          <div class="rerun">
            <p>{recipe ? `${recipe.monitor} · ${recipe.connector}` : 'No monitor has been chosen.'}</p>
            <a class="button" href={viewLink('/setup')}>
              Run the set-up again
            </a>
          </div>
          <MonitorSettings settings={settings} info={info} />
        </Section>
        <Section title="Putting">
          <PuttLaunchChoice />
        </Section>
        <Section title="Privacy">
          <PrivacySwitch settings={settings} />
        </Section>
      </div>
      <div>
        <Section title="Other monitor protocols">
          <ProtocolSettings settings={settings} info={info} />
        </Section>
        <Section title="Backups">
          <BackupSettings settings={settings} />
        </Section>
      </div>
    </div>
  );
}

/** The settings that the server saves for every bay and display. Each takes effect as it is changed. */
export function SettingsView() {
  return (
    <main class="settings-view">
      <ViewHeader title="Settings" />
      <WithSettings>{(props) => <Sections {...props} />}</WithSettings>
      <Dialogs />
    </main>
  );
}
