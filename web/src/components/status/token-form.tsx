import { useState } from 'preact/hooks';
import { currentToken } from '../../client/token';
import { reasonOf } from '../../state/notice';
import { signIn, UNKNOWN_TOKEN } from '../../state/connection';
import { server } from '../../state/server-state';

/** For a page that lacks the token it needs: says where that is, and takes it. `everyBay` is for what a bay's token cannot do. */
export function TokenForm({ everyBay = false, title }: { everyBay?: boolean; title?: string }) {
  const [typed, setTyped] = useState('');
  const [refusal, setRefusal] = useState<string>();
  const access = server.value?.access;
  const bayTokenWords = everyBay ? 'This device’s token controls only one bay.' : 'This token is for another bay.';
  const warning = refusal ?? (currentToken() && (access?.bay ? bayTokenWords : UNKNOWN_TOKEN));
  const submit = (event: Event) => {
    event.preventDefault();
    setRefusal(undefined);
    signIn(typed).then(
      () => setTyped(''),
      (error: unknown) => setRefusal(reasonOf(error)),
    );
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
      {warning && (
        <p class="warning" role="status">
          {warning}
        </p>
      )}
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
