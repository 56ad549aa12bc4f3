import { inWords, measure } from '../../model/format';
import { clubLabel, type ShotRecord } from '../../model/history';
import { mishitIds } from '../../state/history';
import { changeShot, deleted, deleteShot, replayShot, restoreShot } from '../../state/history-commands';
import { units } from '../../state/preferences';
import { bay, controls, mayControl, server } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { Select } from '../controls/select';
import { SuspectFlag } from '../shot/suspects';

export function Marks({ record }: { record: ShotRecord }) {
  return (
    <>
      {record.suspect && <SuspectFlag reason={record.suspect} />}{' '}
      {mishitIds.value.has(record.shot_id) && <span class="flag">Mishit?</span>}{' '}
      {record.excluded && <span class="flag plain">Excluded</span>}
    </>
  );
}

/** Only what this page may do: nothing for a watcher, and for a bay's token changes to that bay's shots alone. */
export function ShotActions({ record }: { record: ShotRecord }) {
  const id = record.shot_id;
  return (
    <div class="actions">
      {mayControl.value && bay.value && (
        <button onClick={() => replayShot(id)}>
          <Icon name="replay" />
          Replay
        </button>
      )}
      {controls(record.bay) && (
        <>
          <Select
            bare
            label="Change club"
            options={[null, ...(server.value?.clubs ?? [])].map((code) => [code, clubLabel(code)])}
            chosen={record.club ?? null}
            onChoose={(club) => changeShot(id, { club })}
          />
          <button onClick={() => changeShot(id, { excluded: !record.excluded })}>
            {record.excluded ? 'Include' : 'Exclude'}
          </button>
          <button onClick={() => deleteShot(record)}>
            <Icon name="delete" />
            Delete
          </button>
        </>
      )}
    </div>
  );
}

/** Stays until it is dismissed, and undoes one deletion after another. */
export function Undo() {
  const last = deleted.value.at(-1);
  return (
    <div class="undo" role="status">
      {last && (
        <div class="notice">
          <p>
            Deleted: {clubLabel(last.club)}, {inWords(measure(last.carry_m, units.value.distance))}
            {deleted.value.length > 1 && `, and ${deleted.value.length - 1} more`}
          </p>
          <button class="primary" onClick={() => restoreShot(last)}>
            Undo
          </button>
          <button class="quiet" aria-label="Dismiss" onClick={() => (deleted.value = [])}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
