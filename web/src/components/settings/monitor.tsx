import { GSPRO_PORT } from '../../model/protocols';
import { NOVA_PORT } from '../../model/recipes';
import { parseAddresses, parsePorts } from '../../model/settings';
import { DoctorLink } from '../status/doctor-link';
import { AllowedMonitors } from './allowed-monitors';
import { TypedSetting } from './fields';
import { PlayInBoth, PortProblems } from './port-problems';
import type { SettingsProps } from './with-settings';

export function MonitorSettings({ settings, info }: SettingsProps) {
  const { address, ports } = info.monitor;
  return (
    <>
      <PortProblems settings={settings} info={info} />
      <PlayInBoth settings={settings} info={info} />
      <TypedSetting
        label="Ports"
        hint={
          <>
            {ports.length > 0 &&
              `Connectors reach Loftwire at ${address ?? location.hostname}, port ${ports.join(' or ')}. `}
            Those for GSPro use 921, PiTrac 49152, and those for Infinite Tees 999. An empty field brings back the
            default ports.
          </>
        }
        text={settings['monitor.ports'].value.join(', ')}
        state={settings['monitor.ports']}
        toChange={(typed) => ({ 'monitor.ports': parsePorts(typed) })}
      />
      <AllowedMonitors settings={settings} />
      <TypedSetting
        label="Monitor to dial"
        hint={`For a monitor that waits to be called, such as a Nova. The port is ${NOVA_PORT} unless you add another.`}
        placeholder="None"
        text={settings['monitor.dial'].value.join(', ')}
        state={settings['monitor.dial']}
        toChange={(typed) => ({ 'monitor.dial': parseAddresses(typed, NOVA_PORT) })}
      />
      <TypedSetting
        label="Simulator to relay to"
        hint={`Passes every shot on to another simulator, such as GSPro. The port is ${GSPRO_PORT} unless you add another.`}
        placeholder="None"
        text={settings['monitor.forward'].value ?? ''}
        state={settings['monitor.forward']}
        toChange={(typed) => ({ 'monitor.forward': parseAddresses(typed, GSPRO_PORT).join(' ') || null })}
      />
      <DoctorLink />
    </>
  );
}
