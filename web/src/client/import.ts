import type { ImportChoices, ImportPreview, ImportReport, ImportSource } from '../model/import';
import type { AnswerOf } from '../model/schema';
import { query, request, send } from './http';

const PAGE_SIZE = 5;
const TIMEOUT_MS = 600_000;

async function post<Answer>(path: string, body: Blob, cancel?: AbortSignal): Promise<Answer> {
  return (await (await send('POST', path, body, TIMEOUT_MS, cancel)).json()) as Answer;
}

const asJson = (value: object) => new Blob([JSON.stringify(value)], { type: 'application/json' });

/** Sends a file to `filePath`, or asks for `keptAction` on the file that an earlier import has kept. */
function read<Answer>(
  [filePath, keptAction]: [string, string],
  { file, replaces }: ImportSource,
  choices: ImportChoices,
  cancel?: AbortSignal,
): Promise<Answer> {
  if (!file) return post(`imports/${replaces}/${keptAction}`, asJson(choices), cancel);
  const parameters = query({ file_name: file.name, replaces, choices: JSON.stringify(choices) });
  return post(`${filePath}?${parameters}`, new Blob([file], { type: 'application/octet-stream' }), cancel);
}

export const importApi = {
  preview: (source: ImportSource, choices: ImportChoices, cancel: AbortSignal) =>
    read<ImportPreview>(['import/preview', 'preview'], source, choices, cancel),
  store: (source: ImportSource, choices: ImportChoices) => read<ImportReport>(['import', 'redo'], source, choices),
  undo: (id: number) => post<AnswerOf<'undoImport'>>(`imports/${id}/undo`, asJson({})),
  list: (before: number | undefined, cancel: AbortSignal) =>
    request<AnswerOf<'listImports'>>('GET', `imports?${query({ limit: PAGE_SIZE, before })}`, undefined, cancel),
};
