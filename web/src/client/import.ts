import type { ImportChoices, ImportPreview, ImportReport, ImportSource } from '../model/import';
import type { AnswerOf } from '../model/schema';
import { query, request, send } from './http';

const PAGE_SIZE = 5;
const TIMEOUT_MS = 600_000;

/** Sends a file to `filePath`, or asks for `keptAction` on the file that an earlier import has kept. */
async function read<Answer>(
  [filePath, keptAction]: [string, string],
  { file, replaces }: ImportSource,
  choices: ImportChoices,
  cancel?: AbortSignal,
): Promise<Answer> {
  if (!file) return request('POST', `imports/${replaces}/${keptAction}`, choices, cancel, TIMEOUT_MS);
  const parameters = query({ file_name: file.name, replaces, choices: JSON.stringify(choices) });
  const bytes = new Blob([file], { type: 'application/octet-stream' });
  return (await (await send('POST', `${filePath}?${parameters}`, bytes, TIMEOUT_MS, cancel)).json()) as Answer;
}

export const importApi = {
  preview: (source: ImportSource, choices: ImportChoices, cancel: AbortSignal) =>
    read<ImportPreview>(['import/preview', 'preview'], source, choices, cancel),
  store: (source: ImportSource, choices: ImportChoices) => read<ImportReport>(['import', 'redo'], source, choices),
  undo: (id: number) => request<AnswerOf<'undoImport'>>('POST', `imports/${id}/undo`, {}, undefined, TIMEOUT_MS),
  list: (before: number | undefined, cancel: AbortSignal) =>
    request<AnswerOf<'listImports'>>('GET', `imports?${query({ limit: PAGE_SIZE, before })}`, undefined, cancel),
};
