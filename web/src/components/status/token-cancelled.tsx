import { cancelledToken } from '../../state/cancelled-token';
import { server } from '../../state/server-state';
import { Brand } from './connect';

/** Takes the place of a phone's view once its bay's token has stopped working. */
export function TokenCancelled({ title, text }: { title: string; text: string }) {
  return (
    <main class="card locked token-cancelled">
      <Brand />
      <div role="alert">
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <button onClick={() => (cancelledToken.value = null)}>
        {server.value?.access.watch ? 'Watch without control' : 'Enter a token'}
      </button>
    </main>
  );
}
