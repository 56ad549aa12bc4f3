import { sentence } from '../../model/format';
import { portChange, portSetting, type Protocol } from '../../model/protocols';
import { parsePort, type Settings } from '../../model/settings';
import { useSaver } from '../../state/settings';
import { SwitchSetting, TypedSetting } from './fields';
import type { SettingsProps } from './with-settings';

interface Props {
  protocol: Protocol;
  settings: Settings;
}

function stateWords({ port, usual_port }: Protocol, wanted: number | null): string {
  if (wanted === null) return `Its usual port is ${usual_port}.`;
  if (port === null) return `Port ${wanted} is not open.`;
  return `Listening on port ${port}.${port === usual_port ? '' : ` Its usual port is ${usual_port}.`}`;
}

export function ProtocolSwitch({ protocol, settings }: Props) {
  const saver = useSaver();
  const state = portSetting(protocol, settings);
  return (
    <SwitchSetting
      label={sentence(protocol.name)}
      hint={stateWords(protocol, state.value)}
      on={state.value !== null}
      state={state}
      saver={saver}
      onSwitch={(on) => void saver.save(portChange(protocol, on ? protocol.usual_port : null))}
    />
  );
}

/** A switch and a port for each protocol that the server lists. Typing a port turns its protocol on. */
export function ProtocolSettings({ settings, info }: SettingsProps) {
  return (
    <>
      <p class="hint">For devices that do not speak GSPro Open Connect. None has been tried with a real device.</p>
      {info.monitor.protocols.map((protocol) => {
        const state = portSetting(protocol, settings);
        return (
          <div key={protocol.id} class="protocol" role="group" aria-label={sentence(protocol.name)}>
            <ProtocolSwitch protocol={protocol} settings={settings} />
            <TypedSetting
              label="Port"
              placeholder="Off"
              text={String(state.value ?? '')}
              state={state}
              toChange={(typed) => portChange(protocol, parsePort(typed))}
            />
          </div>
        );
      })}
    </>
  );
}
