// The monitor protocols and their ports. The server lists those besides Open Connect, so a new one needs no code here.
import { sentence } from './format';
import type { Settings, SettingsChange, SettingState } from './settings';
import type { ServerInfo } from './wire';

export type Protocol = ServerInfo['monitor']['protocols'][number];
type PortSetting = SettingState & { value: number | null };

export const OPEN_CONNECT = 'open_connect';
export const PUTTING = 'putting';
export const GSPRO_PORT = 921;
/** The default port that needs no privilege. */
export const UNPRIVILEGED_PORT = 49152;

export const findProtocol = (id: unknown, info: ServerInfo | undefined): Protocol | undefined =>
  info?.monitor.protocols.find((protocol) => protocol.id === id);

export function protocolName(id: string, info: ServerInfo | undefined): string {
  return id === OPEN_CONNECT ? 'GSPro Open Connect' : sentence(findProtocol(id, info)?.name ?? id);
}

export const protocolsOn = (info: ServerInfo): Protocol[] => info.monitor.protocols.filter(({ port }) => port !== null);

/** A protocol's setting. Its value is null while the protocol is off. */
export const portSetting = ({ setting }: Protocol, settings: Settings): PortSetting =>
  settings[setting as keyof Settings] as PortSetting;

/** Null turns the protocol off. */
export const portChange = ({ setting }: Protocol, port: number | null): SettingsChange => ({ [setting]: port });

export const problemsOfPort = (port: number, info: ServerInfo): string[] =>
  info.monitor.problems.filter((problem) => problem.match(/\bport (\d+)/)?.[1] === String(port));

/** A change that leaves the ports as they are set, and so has the server try those that it could not open. */
export function retryChange(settings: Settings, info: ServerInfo): SettingsChange {
  const change: SettingsChange = {};
  for (const protocol of info.monitor.protocols) {
    const { value, changeable } = portSetting(protocol, settings);
    if (changeable && value !== null && protocol.port === null) Object.assign(change, portChange(protocol, value));
  }
  const { value, source, changeable } = settings['monitor.ports'];
  // Naming the default ports would make each of them required, and null tries them again without that.
  if (changeable && (value.length > info.monitor.ports.length || Object.keys(change).length === 0))
    change['monitor.ports'] = source === 'default' ? null : value;
  return change;
}

/** Whether another program has GSPro's port. The server advises stopping a program only then, and not for want of privilege. */
export const gsproPortIsTaken = (info: ServerInfo): boolean =>
  problemsOfPort(GSPRO_PORT, info).some((problem) => /\bstop\b/i.test(problem));

/** Leaves GSPro its port, and relays to it. A change that names a taken port is refused, so only open ones are kept. */
export function playInBothChange(info: ServerInfo) {
  const others = info.monitor.ports.filter((port) => port !== GSPRO_PORT);
  return {
    'monitor.ports': others.length > 0 ? others : [UNPRIVILEGED_PORT],
    'monitor.forward': `127.0.0.1:${GSPRO_PORT}`,
  };
}
