import type { ChosenShots, EditAction, Filter, ShotChange } from '../model/history';
import { hasCard } from '../model/round';
import type { AnswerOf, BodyOf, QueryOf } from '../model/schema';
import type { Path } from '../model/wire';
import { query, request, send } from './http';
import { fetchPage } from './paging';

const PAGE_SIZE = 25;
/** One edit may change 100,000 shots. */
const EDIT_TIMEOUT_MS = 120_000;
/** Enough to find the balls and tags of a fitting. */
const LATEST_SHOTS = 200;
/** A comparison may play thousands of holes. */
const COMPARE_TIMEOUT_MS = 180_000;

const secondAfter = (time: string) => new Date(Date.parse(time) + 1000).toISOString();

type ShotQuery = QueryOf<'listShots'>;

const listShots = (asked: ShotQuery, cancel?: AbortSignal) =>
  request<AnswerOf<'listShots'>>('GET', `shots?${query(asked)}`, undefined, cancel);

const postEdit = <Answer>(path: string, body: object) =>
  request<Answer>('POST', path, body, undefined, EDIT_TIMEOUT_MS);

export const historyApi = {
  players: () => request<AnswerOf<'listPlayers'>>('GET', 'players'),
  stats: (filter: Filter, counting: { include?: string; mishits?: string }) =>
    request<AnswerOf<'getStats'>>('GET', `stats?${query({ ...filter, ...counting })}`),
  page: (filter: Filter, after: string | undefined) => listShots({ ...filter, limit: PAGE_SIZE, after }),
  latest: (filter: ShotQuery) => listShots({ ...filter, limit: LATEST_SHOTS }),
  compare: (question: BodyOf<'askCompare'>, cancel: AbortSignal) =>
    request<AnswerOf<'askCompare'>>('POST', 'answers/compare', question, cancel, COMPARE_TIMEOUT_MS),
  /** Anyone's shots of the second that starts at `time`. */
  shotsAt: (time: string) => listShots({ from: time, to: secondAfter(time) }),
  /** The latest shot that fits a filter. With `until`, that is up to the end of the second that starts then. */
  newest: async ({ until, ...filter }: Omit<ShotQuery, 'to' | 'limit'> & { until?: string }, cancel?: AbortSignal) =>
    (await listShots({ ...filter, to: until && secondAfter(until), limit: 1 }, cancel)).shots[0],
  /** A page of a player's rounds, or everyone's, without practice rounds and those in which nobody played. */
  scorecards: (player: string | undefined, before: number | undefined) =>
    fetchPage(
      async (page) => {
        const { rounds, next } = await request<AnswerOf<'listRounds'>>('GET', `rounds?${query({ ...page, player })}`);
        return { entries: rounds, next };
      },
      hasCard,
      before,
    ),
  /** A page of a player's games, or everyone's, without those in which nobody played. */
  leaderboards: (player: string | undefined, before: number | undefined) =>
    fetchPage(
      async (page) => {
        const { games, next } = await request<AnswerOf<'listLeaderboards'>>(
          'GET',
          `leaderboards?${query({ ...page, player })}`,
        );
        return { entries: games, next };
      },
      (game) => game.entries.length > 0,
      before,
    ),
  shot: (id: number) => request<AnswerOf<'getShot'> & { path: Path }>('GET', `shots/${id}?path=true`),
  change: (id: number, change: ShotChange) => request<AnswerOf<'changeShot'>>('PATCH', `shots/${id}`, change),
  edit: (shots: ChosenShots, action: EditAction) => postEdit<AnswerOf<'editShots'>>('edits', { ...shots, ...action }),
  edits: (cancel?: AbortSignal) => request<AnswerOf<'listEdits'>>('GET', 'edits', undefined, cancel),
  undoEdit: (id: number) => postEdit<AnswerOf<'undoEdit'>>(`edits/${id}/undo`, {}),
  export: async (filter: Filter, format: string) =>
    (await send('GET', `export?${query({ ...filter, format })}`)).blob(),
};
