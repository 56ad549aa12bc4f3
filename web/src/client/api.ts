import type { AnswerOf, BodyOf } from '../model/schema';
import type { BayChange, Path, Simulation, VenueChange } from '../model/wire';
import { request, send } from './http';

export const bayPath = (id: string) => `bays/${encodeURIComponent(id)}`;

export const api = {
  server: () => request<AnswerOf<'getServer'>>('GET', 'server'),
  /** What a token would let this page do. */
  accessWith: async (token: string) => {
    const answer = await send('GET', 'server', undefined, undefined, undefined, token);
    return ((await answer.json()) as AnswerOf<'getServer'>).access;
  },
  range: () => request<AnswerOf<'getRange'>>('GET', 'range'),
  bays: () => request<AnswerOf<'listBays'>>('GET', 'bays'),
  changeBays: (change: VenueChange) => request<AnswerOf<'changeBays'>>('PATCH', 'bays', change),
  changeBay: (id: string, change: BayChange) => request<AnswerOf<'changeBay'>>('PATCH', bayPath(id), change),
  play: (id: string, launch: BodyOf<'playShot'>) =>
    request<AnswerOf<'playShot'>>('POST', `${bayPath(id)}/shots`, launch),
  replay: (id: string, shot_id?: number) =>
    request<AnswerOf<'replayShot'>>('POST', `${bayPath(id)}/replay`, { shot_id }),
  remoteLink: (id: string) => request<AnswerOf<'getRemoteLink'>>('GET', `${bayPath(id)}/remote`),
  shot: (id: number) => request<AnswerOf<'getShot'> & { path: Path }>('GET', `shots/${id}?path=true`),
  simulate: (shot: BodyOf<'simulate'>) => request<Simulation>('POST', 'simulate?path=true&diagnostics=true', shot),
};
