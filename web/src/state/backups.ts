// The server's backups, and what a user can ask of them.
import { batch, effect, signal } from '@preact/signals';
import { saveFile } from '../client/save-file';
import { backupsApi } from '../client/settings';
import type { Backups } from '../model/settings';
import { reasonOf } from './notice';
import { runOnce } from './repeat-guard';
import { connection, connectionCount, controlsVenue, settingsChanges } from './server-state';

const LARGEST_UPLOAD_MIB = 128;

export const backups = signal<Backups | undefined>(undefined);
export const backupsFailure = signal<string | null>(null);
/** How the last thing that this page asked for is going, or how it went. */
export const backupStatus = signal<{ tone: 'busy' | 'done' | 'refused'; text: string } | null>(null);
/** While this page waits for a restore, the connection on which it asked. The restore is over by the next one. */
export const restoreAskedOn = signal<number | null>(null);

let asked = 0;

export async function loadBackups(): Promise<void> {
  const turn = ++asked;
  const connectionNow = connectionCount.peek();
  try {
    const answer = await backupsApi.list();
    if (turn !== asked) return;
    batch(() => {
      backups.value = answer;
      backupsFailure.value = null;
      if (restoreAskedOn.value !== connectionNow) restoreAskedOn.value = null;
    });
  } catch (error) {
    if (turn === asked) backupsFailure.value = reasonOf(error);
  }
}

/**
 * Keeps the list fresh. The stream does not tell of backups, so coming back to the page loads it too. Returns a cleanup
 * function.
 */
export function followBackups(): () => void {
  return effect(() => {
    void settingsChanges.value;
    if (!controlsVenue.value || connection.value !== 'online') return;
    const load = () => void loadBackups();
    load();
    addEventListener('focus', load);
    return () => removeEventListener('focus', load);
  });
}

/** Runs an action once, however often it is tapped, and says how it went. */
function act(name: string, words: { busy: string; done: string; refused: string }, run: () => Promise<unknown>): void {
  runOnce(name, async () => {
    backupStatus.value = { tone: 'busy', text: words.busy };
    const outcome = await run().then(
      () => ({ tone: 'done' as const, text: words.done }),
      (error: unknown) => ({ tone: 'refused' as const, text: `${words.refused}: ${reasonOf(error)}` }),
    );
    await loadBackups();
    backupStatus.value = outcome;
  });
}

export function makeBackup(): void {
  act('back up', { busy: 'Backing up…', done: 'Backed up.', refused: 'Not backed up' }, backupsApi.make);
}

export function uploadBackup(file: File): void {
  const words = { busy: 'Uploading…', done: 'Uploaded. Press its Restore to use it.', refused: 'Not uploaded' };
  act(`upload ${file.name}`, words, async () => {
    if (file.size > LARGEST_UPLOAD_MIB * 2 ** 20)
      throw new Error(`it is over ${LARGEST_UPLOAD_MIB} MiB. Copy it into the folder named below instead.`);
    await backupsApi.upload(file);
  });
}

export function downloadBackup(name: string): void {
  act(`download ${name}`, { busy: 'Downloading…', done: 'Downloaded.', refused: 'Not downloaded' }, async () =>
    saveFile(await backupsApi.download(name), `loftwire-${name}`),
  );
}

export function deleteBackup(name: string): void {
  act(`delete ${name}`, { busy: 'Deleting…', done: 'Deleted.', refused: 'Not deleted' }, () => backupsApi.remove(name));
}

export function restoreBackup(name: string): void {
  if (restoreAskedOn.value !== null) return;
  backupStatus.value = null;
  restoreAskedOn.value = connectionCount.value;
  backupsApi.restore(name).catch((error: unknown) => {
    restoreAskedOn.value = null;
    backupStatus.value = { tone: 'refused', text: `Not restored: ${reasonOf(error)}` };
    void loadBackups();
  });
}
