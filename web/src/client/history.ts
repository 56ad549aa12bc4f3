import type { Filter, ImportHints, ImportReport, ShotChange } from '../model/history';
import type { AnswerOf } from '../model/schema';
import type { Path } from '../model/wire';
import { query, request, send } from './http';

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
