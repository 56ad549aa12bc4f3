import { dismissNotice, notice } from '../../state/notice';
import { connection } from '../../state/store';
import { Icon } from '../controls/icon';

export function Notices() {
  return (
    <div class="notices" role="alert">
      {connection.value === 'lost' && (
        <div class="notice lost">
          <p>
            <b>Lost the server</b> Reconnecting by itself…
          </p>
        </div>
      )}
      {notice.value && (
        <div class="notice">
          <p>
            <b>{notice.value.title}</b> {notice.value.text}
          </p>
          <button class="quiet" aria-label="Dismiss" onClick={dismissNotice}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
