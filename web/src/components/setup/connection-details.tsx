// What joins a recipe's connector to the server: an address and port to type, or an address for the server to dial.
import { openPorts, portToShow, type Listener, type Recipe } from '../../model/recipes';
import {
  EVERY_NETWORK,
  letsOthersIn,
  parseAddresses,
  type SettingsChange,
  type SettingState,
} from '../../model/settings';
import { viewLink } from '../../state/address';
import { doctorReport } from '../../state/doctor';
import { useSaver } from '../../state/settings';
import { Reasons, TypedSetting } from '../settings/fields';
import { PortProblems } from '../settings/monitor';
import type { SettingsProps } from '../settings/with-settings';
import { CopyValue } from './copy-value';

interface OfferProps {
  why: string;
  action: string;
  state: SettingState;
  change: SettingsChange;
  /** The recipe cannot work without it. */
  needed: boolean;
}

/** A change of settings that a recipe calls for, as one tap. */
function Offer({ why, action, state, change, needed }: OfferProps) {
  const saver = useSaver();
  return (
    <div class="callout" data-tone={needed ? 'wait' : 'plain'}>
      <div>
        <p>{why}</p>
        <Reasons state={state} saver={saver} />
      </div>
      <button
        class={needed ? 'primary' : undefined}
        disabled={!state.changeable}
        onClick={() => saver.busy || void saver.save(change)}
      >
        {action}
      </button>
    </div>
  );
}

export function AddressToType({
  recipe,
  listener,
  settings,
  info,
}: SettingsProps & { recipe: Recipe; listener: Listener }) {
  const { needsOtherDevices, localhostOnly } = recipe;
  const port = portToShow(listener, info);
  const othersIn = letsOthersIn(settings);
  // A port that is in the setting and still not open is among the problems, which have their own way to try again.
  const portIsMissing = port === undefined && !settings[listener.setting].value.includes(listener.port);
  // A change that names a taken port is refused, so this one keeps only the ports that are open.
  const withPort = { [listener.setting]: [...openPorts(listener, info), listener.port] };
  const address = localhostOnly ? 'localhost' : (info.monitor.address ?? location.hostname);
  return (
    <>
      <div class="card copy-values">
        {needsOtherDevices && !othersIn ? (
          <NotYet label="Address" words="Let other devices in first" />
        ) : (
          <CopyValue label="Address" value={address} />
        )}
        {port === undefined ? (
          <NotYet label="Port" words={`${listener.port} is not open`} />
        ) : (
          <CopyValue label="Port" value={port} />
        )}
      </div>
      {!othersIn && !localhostOnly && (
        <Offer
          why={needsOtherDevices ?? 'Is the connector on a phone or another computer?'}
          action="Let other devices in"
          state={settings.bind}
          change={{ bind: EVERY_NETWORK }}
          needed={needsOtherDevices !== undefined}
        />
      )}
      {portIsMissing && (
        <Offer
          why={`This connector calls port ${listener.port}, where Loftwire does not listen yet.`}
          action={`Open port ${listener.port}`}
          state={settings[listener.setting]}
          change={withPort}
          needed
        />
      )}
      <PortProblems settings={settings} info={info} />
      {port === undefined && !listener.fixed && <a href={viewLink('/settings')}>Choose another port in Settings</a>}
    </>
  );
}

function NotYet({ label, words }: { label: string; words: string }) {
  return (
    <div class="copy-value" role="group" aria-label={label}>
      <span class="label">{label}</span>
      <span class="not-yet">{words}</span>
    </div>
  );
}

export function AddressToDial({ port, settings }: SettingsProps & { port: number }) {
  const state = settings['monitor.dial'];
  const failing = doctorReport.value?.dials.filter(({ connected, problem }) => !connected && problem) ?? [];
  return (
    <div class="card dial-address">
      <TypedSetting
        label="The monitor’s address"
        hint={`Four numbers with dots between them. The port is ${port} unless you add another.`}
        action="Connect"
        text={state.value.join(', ')}
        state={state}
        toChange={(typed) => ({ 'monitor.dial': parseAddresses(typed, port) })}
      />
      {failing.map(({ address, problem }) => (
        <p key={address} class="failure">
          <b>No answer from {address}:</b> {problem}. Loftwire keeps trying.
        </p>
      ))}
    </div>
  );
}
