import type {
  Bay,
  BayChange,
  ConditionsChange,
  Launch,
  Path,
  Range,
  RemoteLink,
  ServerInfo,
  Simulation,
  Summary,
  Venue,
  VenueChange,
} from '../model/wire';
import { request } from './http';

export const bayPath = (id: string) => `bays/${encodeURIComponent(id)}`;

export const api = {
  server: () => request<ServerInfo>('GET', 'server'),
  range: () => request<Range>('GET', 'range'),
  bays: () => request<Venue>('GET', 'bays'),
  changeBays: (change: VenueChange) => request<Venue>('PATCH', 'bays', change),
  changeBay: (id: string, change: BayChange) => request<Bay>('PATCH', bayPath(id), change),
  play: (id: string, launch: Launch) => request<Summary>('POST', `${bayPath(id)}/shots`, launch),
  replay: (id: string, shot_id?: number) => request<Summary>('POST', `${bayPath(id)}/replay`, { shot_id }),
  remoteLink: (id: string) => request<RemoteLink>('GET', `${bayPath(id)}/remote`),
  shot: (id: number) => request<Summary & { path: Path }>('GET', `shots/${id}?path=true`),
  simulate: (shot: Launch & { bay?: string; conditions: ConditionsChange }) =>
    request<Simulation>('POST', 'simulate?path=true&diagnostics=true', shot),
};
