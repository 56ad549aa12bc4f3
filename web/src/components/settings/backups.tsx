import { useEffect, useRef, useState } from 'preact/hooks';
import { counted, momentWords } from '../../model/format';
import {
  BACKUP_KINDS,
  parseBackupsKept,
  sizeWords,
  type Backup,
  type Backups,
  type Settings,
} from '../../model/settings';
import {
  backups,
  backupsFailure,
  backupStatus,
  deleteBackup,
  downloadBackup,
  followBackups,
  loadBackups,
  makeBackup,
  restoreAskedOn,
  restoreBackup,
  uploadBackup,
} from '../../state/backups';
import { useSaver } from '../../state/settings';
import { Icon } from '../controls/icon';
import { SwitchSetting, TypedSetting } from './fields';
import { Question } from './question';

interface Asked {
  action: 'Restore' | 'Undo the restore' | 'Delete';
  backup: Backup;
}

/** `on` may differ from the saved value, since the set-up offers daily backups before it saves them. */
export function DailySwitch({ settings, on }: { settings: Settings; on: boolean }) {
  const saver = useSaver();
  return (
    <SwitchSetting
      label="Back up every day"
      hint="Keeps a copy of your shots, rounds and courses on each day that Loftwire runs."
      on={on}
      state={settings['backups.daily']}
      saver={saver}
      onSwitch={(wanted) => void saver.save({ 'backups.daily': wanted })}
    />
  );
}

function RestoreOutcome({ list, ask }: { list: Backups; ask: (asked: Asked) => void }) {
  if (restoreAskedOn.value !== null)
    return (
      <div class="callout" data-tone="wait" role="status">
        <div>
          <b>Restoring…</b>
          <p>Loftwire has paused to put the backup in place. This page comes back by itself.</p>
        </div>
      </div>
    );
  const last = list.last_restore;
  if (!last) return null;
  const [restored, undo] = [last.name, last.undo].map((name) => list.backups.find((one) => one.name === name));
  const which = restored ? `The backup of ${momentWords(restored.time)}` : last.name;
  return (
    <div class="callout" data-tone={last.problem === null ? 'good' : 'bad'} role="status">
      <div>
        <b>{last.problem === null ? `Restored, with ${counted(last.shots, 'shot')}` : 'Not restored'}</b>
        <p>
          {last.problem === null
            ? `${which} was put in place on ${momentWords(last.time)}.`
            : `Everything is as it was: ${last.problem}`}
        </p>
      </div>
      {undo && last.problem === null && (
        <button onClick={() => ask({ action: 'Undo the restore', backup: undo })}>
          <Icon name="undo" />
          Undo
        </button>
      )}
    </div>
  );
}

function Row({ backup, ask }: { backup: Backup; ask: (asked: Asked) => void }) {
  const { name, kind, time, size_bytes } = backup;
  return (
    <li aria-label={`${BACKUP_KINDS[kind]}, ${momentWords(time)}`}>
      <p>
        <time dateTime={time}>{momentWords(time)}</time>
        <span class="hint">
          {kind === 'other' ? <bdi>{name}</bdi> : BACKUP_KINDS[kind]} ·{' '}
          <span class="size">{sizeWords(size_bytes)}</span>
        </span>
      </p>
      <button onClick={() => ask({ action: 'Restore', backup })}>Restore</button>
      <button aria-label="Download" title="Download" onClick={() => downloadBackup(name)}>
        <Icon name="download" />
      </button>
      <button aria-label="Delete" title="Delete" onClick={() => ask({ action: 'Delete', backup })}>
        <Icon name="delete" />
      </button>
    </li>
  );
}

function BackupQuestion({ asked: { action, backup }, onClose }: { asked: Asked; onClose: () => void }) {
  const when = momentWords(backup.time);
  if (action === 'Delete')
    return (
      <Question title="Delete this backup?" action={action} onYes={() => deleteBackup(backup.name)} onClose={onClose}>
        The backup of {when} will be gone for good. Your present shots are not touched.
      </Question>
    );
  return (
    <Question
      title={action === 'Restore' ? 'Restore this backup?' : 'Undo the restore?'}
      action={action}
      onYes={() => restoreBackup(backup.name)}
      onClose={onClose}
    >
      All shots, rounds and courses will be replaced by those in the backup of {when}. Play stops in every bay for a
      moment, and monitors must connect again. What you have now is backed up first, so you can undo this.
    </Question>
  );
}

function Actions() {
  const picker = useRef<HTMLInputElement>(null);
  const status = backupStatus.value;
  return (
    <div class="row">
      <button class="primary" onClick={makeBackup}>
        Back up now
      </button>
      <button onClick={() => picker.current?.click()}>
        <Icon name="upload" />
        Upload a backup
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) uploadBackup(input.files[0]);
          input.value = '';
        }}
      />
      <p class="backup-status" role="status" data-tone={status?.tone}>
        {status?.text}
      </p>
    </div>
  );
}

export function BackupSettings({ settings }: { settings: Settings }) {
  useEffect(followBackups, []);
  const [asked, ask] = useState<Asked>();
  const list = backups.value;
  return (
    <>
      <DailySwitch settings={settings} on={settings['backups.daily'].value} />
      {list?.daily_problem && (
        <div class="callout" data-tone="bad">
          <div>
            <b>The last daily backup failed</b>
            <p>{list.daily_problem}</p>
          </div>
        </div>
      )}
      <TypedSetting
        short
        label="Daily backups to keep"
        hint="Older daily ones are deleted. The other kinds stay until you delete them."
        text={String(settings['backups.keep'].value)}
        state={settings['backups.keep']}
        toChange={(typed) => ({ 'backups.keep': parseBackupsKept(typed) })}
      />
      {list && <RestoreOutcome list={list} ask={ask} />}
      {backupsFailure.value && restoreAskedOn.value === null && (
        <div class="callout" data-tone="bad" role="alert">
          <div>
            <b>Backups not listed</b>
            <p>{backupsFailure.value}</p>
          </div>
          <button onClick={() => void loadBackups()}>Try again</button>
        </div>
      )}
      <fieldset class="backups" disabled={restoreAskedOn.value !== null}>
        <Actions />
        {list?.backups.length === 0 && <p class="hint">There is no backup yet.</p>}
        <ul aria-label="Backups">
          {list?.backups.map((backup) => (
            <Row key={backup.name} backup={backup} ask={ask} />
          ))}
        </ul>
      </fieldset>
      {list && (
        <p class="hint">
          They are in <bdi class="folder">{list.folder}</bdi>. Download one now and then to keep on another disk.
        </p>
      )}
      {asked && <BackupQuestion asked={asked} onClose={() => ask(undefined)} />}
    </>
  );
}
