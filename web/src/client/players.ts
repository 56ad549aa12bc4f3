import type { ProfileChange } from '../model/players';
import type { AnswerOf, BodyOf, QueryOf } from '../model/schema';
import { query, request, send } from './http';

/** Renaming, merging and erasing go through all of a player's shots, and erasing rewrites the store's files. */
const SLOW_TIMEOUT_MS = 600_000;

export const playerPath = (name: string) => `players/${encodeURIComponent(name)}`;

const slowRequest = <Answer>(method: string, path: string, body?: object) =>
  request<Answer>(method, path, body, undefined, SLOW_TIMEOUT_MS);

export const playersApi = {
  list: (search?: string, cancel?: AbortSignal) =>
    request<AnswerOf<'listPlayers'>>('GET', search ? `players?${query({ search })}` : 'players', undefined, cancel),
  add: (profile: BodyOf<'addPlayer'>) => request<AnswerOf<'addPlayer'>>('POST', 'players', profile),
  change: (name: string, change: ProfileChange) =>
    slowRequest<AnswerOf<'changePlayer'>>('PATCH', playerPath(name), change),
  merge: (name: string, into: string) =>
    slowRequest<AnswerOf<'mergePlayer'>>('POST', `${playerPath(name)}/merge`, { into }),
  erase: (name: string) => slowRequest<AnswerOf<'erasePlayer'>>('DELETE', playerPath(name)),
  handicap: (name: string, on: QueryOf<'getHandicap'>, cancel: AbortSignal) =>
    request<AnswerOf<'getHandicap'>>('GET', `${playerPath(name)}/handicap?${query(on)}`, undefined, cancel),
  download: async (name: string) => (await send('GET', `${playerPath(name)}/data`, undefined, SLOW_TIMEOUT_MS)).blob(),
};
