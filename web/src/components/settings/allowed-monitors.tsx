// The addresses that monitors may connect from, as one switch for a VPN and as the whole list.
import { letsOthersIn, parseRanges, VPN_RANGE, withVpn } from '../../model/settings';
import { useSaver } from '../../state/settings';
import { SwitchSetting, TypedSetting } from './fields';
import type { SettingsProps } from './with-settings';

const KEY = 'monitor.allow';

/** It is offered only while other devices are let in, since it does nothing otherwise. */
export function VpnSwitch({ settings }: Pick<SettingsProps, 'settings'>) {
  const saver = useSaver();
  const state = settings[KEY];
  if (!letsOthersIn(settings)) return null;
  return (
    <SwitchSetting
      label="Allow monitors over a VPN"
      hint={`For a friend’s bay in another house, over Tailscale or the like. It allows the addresses ${VPN_RANGE}.`}
      on={state.value.includes(VPN_RANGE)}
      state={state}
      saver={saver}
      onSwitch={(on) => void saver.save({ [KEY]: withVpn(state.value, on) })}
    />
  );
}

export function AllowedMonitors({ settings }: Pick<SettingsProps, 'settings'>) {
  return (
    <TypedSetting
      label="Monitors may connect from"
      hint="Addresses or ranges, such as 192.168.1.0/24. An empty field brings back this computer and private networks."
      text={settings[KEY].value.join(', ')}
      state={settings[KEY]}
      toChange={(typed) => ({ [KEY]: parseRanges(typed) })}
    />
  );
}
