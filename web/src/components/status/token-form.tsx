import { useState } from 'preact/hooks';
import { currentToken } from '../../client/token';
import { notifyFailure } from '../../state/notice';
import { signIn } from '../../state/connection';
import { server } from '../../state/server-state';

const UNKNOWN_TOKEN = 'The server does not know this token. If it came with a booking, that has ended.';

/** For a page that lacks the token it needs: says where that is, and takes it. `everyBay` is for what a bay's token cannot do. */
export function TokenForm({ everyBay = false, title }: { everyBay?: boolean; title?: string }) {
  const [typed, setTyped] = useState('');
  const access = server.value?.access;
  const bayTokenWords = everyBay ? 'This device’s token controls only one bay.' : 'This token is for another bay.';
  const submit = (event: Event) => {
    event.preventDefault();
    signIn(typed).then(() => setTyped(''), notifyFailure('Token not checked'));
  };
  return (
    <form class="token-form" onSubmit={submit}>
      <h2>{title ?? (access?.watch ? 'Control needs the token' : 'Watching needs the token')}</h2>
      <p>
        {everyBay
          ? 'Open this page on the computer that runs Loftwire, or enter the server’s token. That is'
          : 'Scan the QR code on a display that has control. The token is also'}{' '}
        printed where the server started, and is in the file <code>token</code> in its data folder.
      </p>
      {currentToken() && <p class="warning">{access?.bay ? bayTokenWords : UNKNOWN_TOKEN}</p>}
      <div>
        <input
          type="password"
          aria-label="Token"
          placeholder="Token"
          autocomplete="off"
          required
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button class="primary">Unlock</button>
      </div>
    </form>
  );
}
