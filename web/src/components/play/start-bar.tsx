import { bayTitle } from '../../model/format';
import { finishedHere } from '../../model/round-bays';
import { isBlocked } from '../../state/repeat-guard';
import { meterOpen } from '../../state/screen';
import type { KnownBay } from '../../state/server-state';
import { Icon } from '../controls/icon';

interface Props {
  label: string;
  state?: KnownBay;
  /** Whether a round in the bay goes on, as it does when a game starts for the whole venue. */
  sparesRound?: boolean;
  /** The other bays that it starts in. */
  otherBays?: KnownBay[];
  /** Why it cannot start. */
  problem?: string;
  onStart?: () => void;
}

const midRound = ({ round }: KnownBay) => round !== null && !round.practice && !finishedHere(round);

/** The foot of a form. Where a bay has no monitor, starting brings out the swing meter. */
export function StartBar({ label, state, sparesRound, otherBays = [], problem, onStart }: Props) {
  const endsRound = !sparesRound && state !== undefined && midRound(state);
  const busyBays = otherBays.filter((other) => midRound(other) || other.game !== null).map(bayTitle);
  const start = () => {
    if (state && !state.monitor.connected) meterOpen.value = true;
    onStart?.();
  };
  return (
    <footer>
      {problem && (
        <p class="failure" role="status">
          {problem}
        </p>
      )}
      {!problem && endsRound && <p>This ends the round in play. You can resume it from History.</p>}
      {!problem && busyBays.length > 0 && (
        <p>
          This ends what is being played in <bdi>{busyBays.join(', ')}</bdi>.
        </p>
      )}
      <button
        class="primary"
        disabled={!onStart || problem !== undefined}
        aria-disabled={isBlocked('start')}
        onClick={start}
      >
        <Icon name="flag" />
        {label}
      </button>
    </footer>
  );
}
