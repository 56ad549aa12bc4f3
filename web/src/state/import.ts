// Files on their way into the history, and what became of them.
import { computed, signal } from '@preact/signals';
import { historyApi } from '../client/history';
import type { ImportHints, ImportReport } from '../model/history';
import { choosePlayer, refresh } from './history';
import { notify, reasonOf } from './notice';
import { dialog } from './screen';
import { controlsVenue } from './server-state';

const LARGEST_MIB = 32;

/** A file that is being imported. It has neither a report nor a refusal until the server answers. */
export interface Upload {
  file: File;
  report?: ImportReport;
  refusal?: string;
}

export const uploads = signal<Upload[]>([]);
export const hints = signal<ImportHints>({});
const importing = computed(() => uploads.value.some(({ report, refusal }) => !report && !refusal));

async function upload(file: File, given: ImportHints): Promise<Upload> {
  if (file.size > LARGEST_MIB * 2 ** 20)
    return { file, refusal: `It is over ${LARGEST_MIB} MiB. Split it, or use loftwire import.` };
  try {
    const report = await historyApi.import(file, { ...given, file_name: file.name });
    if (report.players.length > 0) choosePlayer(report.players[0]);
    else refresh();
    return { file, report };
  } catch (error) {
    return { file, refusal: reasonOf(error) };
  }
}

/** Opens afresh, so that what was said of one file is not taken for the next. */
export function openImporter(): void {
  if (dialog.value !== 'import' && !importing.value) {
    uploads.value = [];
    hints.value = {};
  }
  dialog.value = 'import';
}

let queue = Promise.resolve();

/** Imports files one after another. Each is imported wholly or not at all. */
export function importFiles(files: File[]): void {
  if (!controlsVenue.value) {
    notify('Not imported', "Importing needs the server's token. Enter it under Settings.");
    return;
  }
  openImporter();
  const given = hints.value;
  uploads.value = [...files.map((file) => ({ file })), ...uploads.value.filter(({ file }) => !files.includes(file))];
  for (const file of files) {
    queue = queue.then(async () => {
      const done = await upload(file, given);
      uploads.value = uploads.value.map((other) => (other.file === file ? done : other));
    });
  }
}
