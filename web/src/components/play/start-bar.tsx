import { isBlocked } from '../../state/repeat-guard';
import { meterOpen } from '../../state/screen';
import type { KnownBay } from '../../state/server-state';
import { Icon } from '../controls/icon';

interface Props {
  label: string;
  state?: KnownBay;
  /** Whether a round in the bay goes on, as it does when a game starts for the whole venue. */
  sparesRound?: boolean;
  onStart?: () => void;
}

/** The foot of a form. Where a bay has no monitor, starting brings out the swing meter. */
export function StartBar({ label, state, sparesRound, onStart }: Props) {
  const endsRound = !sparesRound && state?.round?.finished === false && !state.round.practice;
  const start = () => {
    if (state && !state.monitor.connected) meterOpen.value = true;
    onStart?.();
  };
  return (
    <footer>
      {endsRound && <p>This ends the round in play. You can resume it from History.</p>}
      <button class="primary" disabled={!onStart} aria-disabled={isBlocked('start')} onClick={start}>
        <Icon name="flag" />
        {label}
      </button>
    </footer>
  );
}
