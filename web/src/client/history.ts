import type { Filter, ImportHints, ImportReport, ShotChange } from '../model/history';
import { hasCard } from '../model/round';
import type { AnswerOf } from '../model/schema';
import type { Path } from '../model/wire';
import { query, request, send } from './http';
import { fetchPage } from './paging';

const PAGE_SIZE = 25;
const IMPORT_TIMEOUT_MS = 600_000;

export const historyApi = {
  players: () => request<AnswerOf<'listPlayers'>>('GET', 'players'),
  stats: (filter: Filter, leaveOutMishits: boolean) =>
    request<AnswerOf<'getStats'>>(
      'GET',
      `stats?${query({ ...filter, mishits: leaveOutMishits ? 'leave_out' : undefined })}`,
    ),
  page: (filter: Filter, after: string | undefined) =>
    request<AnswerOf<'listShots'>>('GET', `shots?${query({ ...filter, limit: PAGE_SIZE, after })}`),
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
  remove: (id: number) => send('DELETE', `shots/${id}`),
  restore: (id: number) => request<AnswerOf<'restoreShot'>>('POST', `shots/${id}/restore`, {}),
  export: async (filter: Filter, format: string) =>
    (await send('GET', `export?${query({ ...filter, format })}`)).blob(),
  async import(file: File, hints: ImportHints): Promise<ImportReport> {
    const body = new Blob([file], { type: 'application/octet-stream' });
    const response = await send('POST', `import?${query({ ...hints })}`, body, IMPORT_TIMEOUT_MS);
    return (await response.json()) as ImportReport;
  },
};
