// What a user can ask of stored shots.
import { signal } from '@preact/signals';
import { api } from '../client/api';
import { historyApi } from '../client/history';
import { saveFile } from '../client/save-file';
import { bayTitle } from '../model/format';
import type { Filter, ShotChange, ShotRecord } from '../model/history';
import { LONG_AGO } from '../model/shot';
import type { Path } from '../model/wire';
import { refresh } from './history';
import { notify, notifyFailure } from './notice';
import { dialog } from './screen';
import { bay, connectionCount } from './server-state';

/** The shot in the dialog. */
export const opened = signal<{ record: ShotRecord; path: Path; startedAt: number } | null>(null);
/** The shots that this page has deleted and can bring back, the latest last. */
export const deleted = signal<ShotRecord[]>([]);

export function openShot(id: number): void {
  historyApi.shot(id).then(({ path, ...record }) => {
    opened.value = { record, path, startedAt: LONG_AGO };
    dialog.value = 'shot';
  }, notifyFailure('Shot not opened'));
}

export function changeShot(id: number, change: ShotChange): void {
  historyApi
    .change(id, change)
    .then((record) => {
      if (opened.value?.record.shot_id === id) opened.value = { ...opened.value, record };
    }, notifyFailure('Not changed'))
    .finally(refresh);
}

export function deleteShot(record: ShotRecord): void {
  historyApi.remove(record.shot_id).then(() => {
    deleted.value = [...deleted.value, record];
    dialog.value = null;
    refresh();
  }, notifyFailure('Not deleted'));
}

export function restoreShot(record: ShotRecord): void {
  historyApi.restore(record.shot_id).then(() => {
    deleted.value = deleted.value.filter(({ shot_id }) => shot_id !== record.shot_id);
    refresh();
  }, notifyFailure('Not brought back'));
}

/** Plays it again on the displays of this page's bay, and in the dialog if that is open. */
export function replayShot(id: number): void {
  const where = bay.value;
  if (!where) return;
  api.replay(where.id, id).then(() => {
    if (dialog.value === 'shot' && opened.value) opened.value = { ...opened.value, startedAt: performance.now() };
    else notify('Replaying', `On the displays of ${bayTitle(where)}.`);
  }, notifyFailure('Not replayed'));
}

export function exportShots(filter: Filter, format: 'csv' | 'json'): void {
  historyApi
    .export(filter, format)
    .then((file) => saveFile(file, `loftwire-shots.${format}`), notifyFailure('Not exported'));
}

/**
 * Checks the open shot and the deleted ones against the server on each new connection, since a backup may have been
 * restored meanwhile. Returns how to stop.
 */
export function recheckShotsOnReconnect(): () => void {
  return connectionCount.subscribe(() => {
    const id = dialog.value === 'shot' ? opened.value?.record.shot_id : undefined;
    if (id !== undefined) {
      const stillOpen = () => dialog.value === 'shot' && opened.value?.record.shot_id === id;
      historyApi.shot(id).then(
        ({ path, ...record }) => stillOpen() && (opened.value = { record, path, startedAt: LONG_AGO }),
        () => stillOpen() && (dialog.value = null),
      );
    }
    for (const record of deleted.value) {
      const forget = () => (deleted.value = deleted.value.filter((other) => other !== record));
      historyApi.shot(record.shot_id).then(forget, () => undefined);
    }
  });
}
