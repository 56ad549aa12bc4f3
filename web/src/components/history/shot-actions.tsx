import { clubTitle } from '../../model/clubs';
import { momentWords } from '../../model/format';
import type { ShotRecord } from '../../model/history';
import { replayShot } from '../../state/history-commands';
import { editBusy, editShots, openEditor } from '../../state/history-edits';
import { bay, controls, mayControl } from '../../state/server-state';
import { Icon } from '../controls/icon';

/** Only what this page may do: nothing for a watcher, and for a bay's token changes to that bay's shots alone. */
export function ShotActions({ record }: { record: ShotRecord }) {
  const { shot_id, player, excluded } = record;
  const shots = { shot_ids: [shot_id] };
  const title = `${clubTitle(record)}, ${momentWords(record.time)}`;
  return (
    <div class="actions">
      {mayControl.value && bay.value && (
        <button onClick={() => replayShot(shot_id)}>
          <Icon name="replay" />
          Replay
        </button>
      )}
      {controls(record.bay) && (
        <>
          <button onClick={() => openEditor({ shots, title, player, record })}>Edit</button>
          <button aria-disabled={editBusy()} onClick={() => editShots(shots, { change: { excluded: !excluded } })}>
            {excluded ? 'Include' : 'Exclude'}
          </button>
          <button aria-disabled={editBusy()} onClick={() => editShots(shots, { delete: true })}>
            <Icon name="delete" />
            Delete
          </button>
        </>
      )}
    </div>
  );
}
