// What joins a recipe's connector to the server: an address and port to type, or an address for the server to dial.
import { portChange, portSetting, type Protocol } from '../../model/protocols';
import { portToShow, type Listener, type Recipe } from '../../model/recipes';
import { EVERY_NETWORK, letsOthersIn, parseAddresses } from '../../model/settings';
import { viewLink } from '../../state/address';
import { doctorReport } from '../../state/doctor';
import { TypedSetting } from '../settings/fields';
import { Offer } from '../settings/offer';
import { PortProblems } from '../settings/port-problems';
import type { SettingsProps } from '../settings/with-settings';
import { CopyValue } from './copy-value';

type RecipeProps = SettingsProps & { recipe: Recipe };

/** `noPort` stands in for the port while that is not open. */
function AddressAndPort({ recipe, port, noPort, settings, info }: RecipeProps & { port?: number; noPort: string }) {
  const { needsOtherDevices, localhostOnly } = recipe;
  const othersIn = letsOthersIn(settings);
  const address = localhostOnly ? 'localhost' : (info.monitor.address ?? location.hostname);
  return (
    <>
      <div class="card copy-values">
        {needsOtherDevices && !othersIn ? (
          <NotYet label="Address" words="Let other devices in first" />
        ) : (
          <CopyValue label="Address" value={address} />
        )}
        {port === undefined ? <NotYet label="Port" words={noPort} /> : <CopyValue label="Port" value={port} />}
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
    </>
  );
}

export function OpenConnectAddress({ recipe, listener, settings, info }: RecipeProps & { listener: Listener }) {
  const port = portToShow(listener, info);
  const state = settings['monitor.ports'];
  // A port that is in the setting and still not open is among the problems, which have their own way to try again.
  const portIsMissing = port === undefined && !state.value.includes(listener.port);
  const noPort = `${listener.port} is not open`;
  return (
    <>
      <AddressAndPort recipe={recipe} port={port} noPort={noPort} settings={settings} info={info} />
      {portIsMissing && (
        <Offer
          why={`This connector calls port ${listener.port}, where Loftwire does not listen yet.`}
          action={`Open port ${listener.port}`}
          state={state}
          // A change that names a taken port is refused, so this one keeps only the ports that are open.
          change={{ 'monitor.ports': [...info.monitor.ports, listener.port] }}
          needed
        />
      )}
      <PortProblems settings={settings} info={info} />
      {port === undefined && !listener.fixed && <a href={viewLink('/settings')}>Choose another port in Settings</a>}
    </>
  );
}

/** The tap that turns a protocol on, or once it is on, whatever is wrong with its port. */
function ProtocolOffer({ protocol, settings, info }: SettingsProps & { protocol: Protocol }) {
  const state = portSetting(protocol, settings);
  if (state.value !== null) return <PortProblems only={protocol.port ?? state.value} settings={settings} info={info} />;
  return (
    <Offer
      why={`Loftwire does not listen for ${protocol.name} yet. Its port is ${protocol.usual_port}.`}
      action={`Turn on ${protocol.name}`}
      state={state}
      change={portChange(protocol, protocol.usual_port)}
      needed
    />
  );
}

export function ProtocolAddress({ recipe, protocol, settings, info }: RecipeProps & { protocol: Protocol }) {
  const { value } = portSetting(protocol, settings);
  const noPort = value === null ? `Turn on ${protocol.name} first` : `${value} is not open`;
  return (
    <>
      <AddressAndPort
        recipe={recipe}
        port={protocol.port ?? undefined}
        noPort={noPort}
        settings={settings}
        info={info}
      />
      <ProtocolOffer protocol={protocol} settings={settings} info={info} />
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
