import { meterOpen } from '../../state/screen';
import type { KnownBay } from '../../state/server-state';
import { Icon } from '../controls/icon';

/** The foot of a form. Where a bay has no monitor, starting brings out the swing meter. */
export function StartBar({ label, state, onStart }: { label: string; state?: KnownBay; onStart?: () => void }) {
  const start = () => {
    if (state && !state.monitor.connected) meterOpen.value = true;
    onStart?.();
  };
  return (
    <footer>
      {state?.round?.finished === false && !state.round.practice && <p>This ends the round in play.</p>}
      <button class="primary" disabled={!onStart} onClick={start}>
        <Icon name="flag" />
        {label}
      </button>
    </footer>
  );
}
