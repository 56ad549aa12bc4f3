// The files in the import dialog, and what a user can ask of past imports.
import { signal } from '@preact/signals';
import { Refusal } from '../client/http';
import { importApi } from '../client/import';
import { fileTitle, type PastImport } from '../model/import';
import { ownZone, utcOffsetsOf } from '../model/time-zones';
import { shown } from './history';
import { choosePlayer } from './history-filter';
import { ImportDraft } from './import-draft';
import { notify, notifyFailure } from './notice';
import { isBlocked, runOnce } from './repeat-guard';
import { dialog } from './screen';
import { bay, controlsVenue, historyChanges } from './server-state';

const LARGEST_MIB = 32;
const TOO_LARGE = `It is over ${LARGEST_MIB} MiB. Split it, or use loftwire import.`;
const OF_A_COURSE = 'It is a picture or a course, and holds no shots. To add a course, drop its files by themselves.';
/** Import and Undo share one guard, since each appears where the other was. */
const GUARD = 'import';

export const drafts = signal<ImportDraft[]>([]);
export const importBusy = (): boolean => isBlocked(GUARD);

function keepDrafts(keep: (draft: ImportDraft) => boolean): void {
  for (const draft of drafts.value) if (!keep(draft)) draft.dispose();
  drafts.value = drafts.value.filter(keep);
}

export const removeDraft = (draft: ImportDraft): void => keepDrafts((other) => other !== draft);

/** Opens with only the files that are being stored, or whose choices were changed and not yet used. */
export function openImporter(): void {
  if (dialog.value !== 'import') keepDrafts((draft) => draft.storing.value || (draft.changed && !draft.report.value));
  dialog.value = 'import';
}

const sizeRefusal = (file: File) => (file.size > LARGEST_MIB * 2 ** 20 ? TOO_LARGE : undefined);

/** Shows what importing each file would do. `ofCourse` came with them, and are only named as not imported. */
export function offerFiles(files: File[], ofCourse: File[] = []): void {
  if (!controlsVenue.value) {
    notify('Not imported', "Importing needs the server's token. Enter it under Settings.");
    return;
  }
  openImporter();
  const zone = ownZone();
  const shared = {
    zone,
    choices: { utc_offsets: utcOffsetsOf(zone) },
    usualPlayer: shown.value?.filter.player ?? bay.value?.player,
  };
  const draftOf = (file: File, refusal: string | undefined) =>
    new ImportDraft({ ...shared, name: file.name, source: { file }, refusal });
  const added = [
    ...files.map((file) => draftOf(file, sizeRefusal(file))),
    ...ofCourse.map((file) => draftOf(file, OF_A_COURSE)),
  ];
  drafts.value = [...added, ...drafts.value];
}

/** Shows a past import's choices, to be changed. `file` is needed if the server has not kept it. */
export function offerRedo({ id, file_name, choices }: PastImport, file?: File): void {
  const inOwnZone = JSON.stringify(choices.utc_offsets) === JSON.stringify(utcOffsetsOf(ownZone()));
  const draft = new ImportDraft({
    name: fileTitle(file?.name ?? file_name),
    source: file ? { file, replaces: id } : { replaces: id },
    choices,
    zone: inOwnZone ? ownZone() : null,
    refusal: file && sizeRefusal(file),
  });
  keepDrafts((other) => other.start.source.replaces !== id && other.report.value?.id !== id);
  drafts.value = [draft, ...drafts.value];
}

/** What is new in one file depends on what is stored, so the other previews are asked for again. */
function followStoreChange(): void {
  historyChanges.value++;
  for (const draft of drafts.value) if (!draft.failure.value) draft.readAgain();
}

/** Imports files one after another. Each is imported wholly or not at all. */
export function storeDrafts(chosen: ImportDraft[]): void {
  runOnce(GUARD, async () => {
    let players: string[] = [];
    for (const draft of chosen) {
      // A file may have been put away while those before it were being stored.
      const report = drafts.value.includes(draft) ? await draft.store() : undefined;
      if (report) players = [...players, ...report.players];
    }
    const onShow = shown.value?.filter.player;
    if (shown.value && players.length > 0) choosePlayer(players.find((name) => name === onShow) ?? players[0]);
    followStoreChange();
  });
}

export function undoImport(id: number): void {
  const reopen = () => drafts.value.find((draft) => draft.report.value?.id === id)?.reopen();
  runOnce(GUARD, () =>
    importApi
      .undo(id)
      .then(
        ({ file_name }) => {
          reopen();
          notify('Import undone', `${fileTitle(file_name)} is out of the history.`, 'done');
        },
        (error: unknown) => {
          // Another screen has undone it or replaced it.
          if (error instanceof Refusal && error.status === 409) reopen();
          notifyFailure('Not undone')(error);
        },
      )
      .finally(followStoreChange),
  );
}
