import { useState } from 'preact/hooks';
import { EVERY_NETWORK, isLoopback, letsOthersIn, THIS_COMPUTER } from '../../model/settings';
import { bay } from '../../state/server-state';
import { shutOut, useSaver } from '../../state/settings';
import { RemoteCode } from '../status/remote-code';
import { SwitchSetting } from './fields';
import { Question } from './question';
import type { SettingsProps } from './with-settings';

export function FirewallHint() {
  return (
    <p class="hint">
      If Windows asks whether Loftwire may use the network, allow it on private networks. If a device still cannot
      connect, check that it is on the same network, and that Windows calls that network private.
    </p>
  );
}

function HowToJoin() {
  if (!bay.value)
    return <p class="hint">A QR code appears here once a bay is open, which is when its monitor connects.</p>;
  return (
    <div class="remote-code">
      <RemoteCode id={bay.value.id} withAddress />
    </div>
  );
}

/** The switch that lets phones and other computers in, and how they then find the page. */
export function OtherDevices({ settings, info }: SettingsProps) {
  const saver = useSaver();
  const [asking, setAsking] = useState(false);
  const on = letsOthersIn(settings);
  const onSwitch = (wanted: boolean) => {
    if (!wanted && !isLoopback(location.hostname)) setAsking(true);
    else void saver.save({ bind: wanted ? EVERY_NETWORK : THIS_COMPUTER });
  };
  const shutSelfOut = async () => {
    shutOut.value = await saver.save({ bind: THIS_COMPUTER });
  };
  return (
    <>
      <SwitchSetting
        label="Let other devices in"
        hint={
          on
            ? 'Phones, screens and connectors on your network can reach Loftwire. Control needs the QR code or the token.'
            : 'Only this computer can connect. Switch this on for a phone, another screen, or a connector on another device.'
        }
        on={on}
        state={settings.bind}
        saver={saver}
        onSwitch={onSwitch}
      />
      {!info.loopback_only && <HowToJoin />}
      <FirewallHint />
      {asking && (
        <Question
          title="Shut out this device too?"
          action="Shut them out"
          onYes={() => void shutSelfOut()}
          onClose={() => setAsking(false)}
        >
          This page, every phone and any monitor on another device will lose Loftwire. You can let them in again only at
          the computer that runs it.
        </Question>
      )}
    </>
  );
}
