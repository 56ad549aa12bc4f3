import {
  GSPRO_PORT,
  gsproPortIsTaken,
  playInBothChange,
  problemsOfPort,
  protocolsOn,
  retryChange,
} from '../../model/protocols';
import { refreshServerInfo } from '../../state/server-info';
import { useSaver } from '../../state/settings';
import { Reasons } from './fields';
import { Offer } from './offer';
import type { SettingsProps } from './with-settings';

/** The ports that could not be opened and why, with a way to try them again. `only` leaves out all ports but one. */
export function PortProblems({ settings, info, only }: SettingsProps & { only?: number }) {
  const saver = useSaver();
  const { ports } = info.monitor;
  const problems = only === undefined ? info.monitor.problems : problemsOfPort(only, info);
  if (problems.length === 0) return null;
  const change = retryChange(settings, info);
  const mayRetry = Object.keys(change).length > 0;
  const noneOpen = ports.length === 0 && protocolsOn(info).length === 0;
  // A try that is refused for one port may still have opened another.
  const retry = () => void saver.save(change).then(refreshServerInfo);
  return (
    <div class="callout" data-tone={noneOpen ? 'bad' : 'wait'}>
      <div>
        <b>{noneOpen ? 'No port is open, so no monitor can connect' : 'A port could not be opened'}</b>
        {problems.map((problem) => (
          <p key={problem}>Loftwire {problem}.</p>
        ))}
        {only === undefined && ports.length > 0 && <p>Open Connect can still use port {ports.join(' or ')}.</p>}
        {saver.saved && <p role="status">Tried again just now.</p>}
        <Reasons state={{ ...settings['monitor.ports'], changeable: mayRetry }} saver={saver} />
      </div>
      <button disabled={!mayRetry} onClick={() => saver.busy || retry()}>
        Try again
      </button>
    </div>
  );
}

/** Offers the relay while another program has GSPro's port. Only a page on the server's computer may set a relay. */
export function PlayInBoth({ settings, info }: SettingsProps) {
  const forward = settings['monitor.forward'];
  if (!gsproPortIsTaken(info) || !forward.changeable || !settings['monitor.ports'].changeable) return null;
  const change = playInBothChange(info);
  const replaces = forward.value && forward.value !== change['monitor.forward'];
  return (
    <Offer
      why={
        `If it is GSPro that has port ${GSPRO_PORT}, Loftwire can leave it that port and pass every shot on to it. ` +
        `Then give your connector port ${change['monitor.ports'].join(' or ')}.` +
        (replaces ? ` This replaces the relay to ${forward.value}.` : '')
      }
      action="Play in both"
      state={forward}
      change={change}
      needed={false}
    />
  );
}
