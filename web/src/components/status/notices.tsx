import { counted } from '../../model/format';
import type { StoreHealth } from '../../model/wire';
import { onOverlay } from '../../state/address';
import { restoreAskedOn } from '../../state/backups';
import { dismissNotice, notice } from '../../state/notice';
import { connection, storeHealth } from '../../state/server-state';
import { Icon } from '../controls/icon';

function StoreTrouble({ health: { problem, lost } }: { health: StoreHealth }) {
  return (
    <div class="notice">
      <p>
        <b>Shots are not being saved</b> They play on, and wait to be saved.
        {lost > 0 && ` ${counted(lost, 'shot')} could not be kept.`} <small>{problem}</small>
      </p>
    </div>
  );
}

export function Notices() {
  const health = connection.value === 'online' && !onOverlay ? storeHealth.value : undefined;
  return (
    <div class="notices" role="alert">
      {connection.value === 'lost' && !onOverlay && restoreAskedOn.value === null && (
        <div class="notice lost">
          <p>
            <b>Lost the server</b> Reconnecting by itself…
          </p>
        </div>
      )}
      {health?.ok === false && <StoreTrouble health={health} />}
      {notice.value && (
        <div class="notice" data-tone={notice.value.tone}>
          <p>
            <b>{notice.value.title}</b> {notice.value.text}
          </p>
          {notice.value.button && (
            <button class="primary" onClick={notice.value.button.run}>
              {notice.value.button.label}
            </button>
          )}
          <button class="quiet" aria-label="Dismiss" onClick={dismissNotice}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
