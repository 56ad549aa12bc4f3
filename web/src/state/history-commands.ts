// Opening, replaying and exporting stored shots.
import { signal } from '@preact/signals';
import { api } from '../client/api';
import { historyApi } from '../client/history';
import { Refusal } from '../client/http';
import { saveFile } from '../client/save-file';
import { bayTitle } from '../model/format';
import { exportName, type Filter, type ShotRecord } from '../model/history';
import { LONG_AGO } from '../model/shot';
import type { Path } from '../model/wire';
import { refresh, shown } from './history';
import { notify, notifyFailure } from './notice';
import { runOnce } from './repeat-guard';
import { dialog } from './screen';
import { bay } from './server-state';

/** The shot in the dialog. */
export const opened = signal<{ record: ShotRecord; path: Path; startedAt: number } | null>(null);

const isGone = (error: unknown) => error instanceof Refusal && error.status === 404;
const isPrivate = (error: unknown) => error instanceof Refusal && [401, 403].includes(error.status);
const tellGone = () => notify('Shot deleted', 'It has been deleted on another screen.');

export function openShot(id: number): void {
  historyApi.shot(id).then(
    ({ path, ...record }) => {
      opened.value = { record, path, startedAt: LONG_AGO };
      dialog.value = 'shot';
    },
    (error: unknown) => {
      if (isGone(error)) tellGone();
      else notifyFailure('Shot not opened')(error);
      refresh();
    },
  );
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
  runOnce(`export ${format}`, () =>
    historyApi
      .export(filter, format)
      .then((file) => saveFile(file, `${exportName(filter)}.${format}`), notifyFailure('Not exported')),
  );
}

/**
 * Loads the open shot again whenever the history is loaded, and closes it if it has gone or is private. Returns a
 * cleanup function.
 */
export function followOpenedShot(): () => void {
  let asked = 0;
  return shown.subscribe(() => {
    const open = opened.peek();
    if (dialog.peek() !== 'shot' || !open) return;
    const [id, turn] = [open.record.shot_id, ++asked];
    const stillOpen = () => turn === asked && dialog.value === 'shot' && opened.value?.record.shot_id === id;
    historyApi.shot(id).then(
      ({ path, ...record }) => {
        if (stillOpen()) opened.value = { record, path, startedAt: opened.value?.startedAt ?? LONG_AGO };
      },
      (error: unknown) => {
        if (!stillOpen() || !(isGone(error) || isPrivate(error))) return;
        dialog.value = null;
        if (isGone(error)) tellGone();
      },
    );
  });
}
