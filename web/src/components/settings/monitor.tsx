import { GSPRO_PORT, NOVA_PORT } from '../../model/recipes';
import { parseAddresses, parsePorts } from '../../model/settings';
import { useSaver } from '../../state/settings';
import { DoctorLink } from '../status/doctor-link';
import { Reasons, TypedSetting } from './fields';
import type { SettingsProps } from './with-settings';

/** The ports that could not be opened and why, with a way to try them again. */
export function PortProblems({ settings, info }: SettingsProps) {
  const saver = useSaver();
  const { ports, problems } = info.monitor;
  const setting = settings['monitor.ports'];
  if (problems.length === 0) return null;
  // Naming the default ports would make each of them required, and null tries them again without that.
  const retry = () => void saver.save({ 'monitor.ports': setting.source === 'default' ? null : setting.value });
  return (
    <div class="callout" data-tone={ports.length === 0 ? 'bad' : 'wait'}>
      <div>
        <b>{ports.length === 0 ? 'No port is open, so no monitor can connect' : 'A port could not be opened'}</b>
        {problems.map((problem) => (
          <p key={problem}>Loftwire {problem}.</p>
        ))}
        {ports.length > 0 && <p>A connector can still use port {ports.join(' or ')}.</p>}
        {saver.saved && <p role="status">Tried again just now.</p>}
        <Reasons state={setting} saver={saver} />
      </div>
      <button disabled={!setting.changeable} onClick={() => saver.busy || retry()}>
        Try again
      </button>
    </div>
  );
}

export function MonitorSettings({ settings, info }: SettingsProps) {
  const { address, ports } = info.monitor;
  return (
    <>
      <PortProblems settings={settings} info={info} />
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
