import type { AnswerOf } from '../model/schema';
import type { SettingsChange } from '../model/settings';
import { request, send } from './http';

/** Copying or checking a large store on a slow disk takes minutes. */
const BACKUP_TIMEOUT_MS = 600_000;

const backupPath = (name: string) => `backups/${encodeURIComponent(name)}`;

export const settingsApi = {
  read: () => request<AnswerOf<'getSettings'>>('GET', 'settings'),
  change: (change: SettingsChange) => request<AnswerOf<'changeSettings'>>('PATCH', 'settings', change),
};

export const backupsApi = {
  list: () => request<AnswerOf<'listBackups'>>('GET', 'backups'),
  make: () => send('POST', 'backups', undefined, BACKUP_TIMEOUT_MS),
  upload: (file: File) =>
    send('POST', 'uploaded-backups', new Blob([file], { type: 'application/vnd.sqlite3' }), BACKUP_TIMEOUT_MS),
  download: async (name: string) => (await send('GET', backupPath(name), undefined, BACKUP_TIMEOUT_MS)).blob(),
  remove: (name: string) => send('DELETE', backupPath(name), undefined, BACKUP_TIMEOUT_MS),
  restore: (name: string) => send('POST', `${backupPath(name)}/restore`, undefined, BACKUP_TIMEOUT_MS),
};
