import { isUnderWay } from '../../model/drills';
import { bayTitle } from '../../model/format';
import { meterOpen } from '../../state/screen';
import type { KnownBay } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { midRound, StartButton } from './start-button';

interface Props {
  label: string;
  state?: KnownBay;
  /** Whether a round or a drill in the bay goes on, as it does when a game starts for the whole venue. */
  sparesRound?: boolean;
  /** Asks before ending what is under way in the bay, and does not only warn of it. */
  asksFirst?: boolean;
  /** The other bays that it starts in. */
  otherBays?: KnownBay[];
  /** Why it cannot start. */
  problem?: string;
  onStart?: () => void;
}

/** The foot of a form. Where a bay has no monitor, starting brings out the swing meter. */
export function StartBar({ label, state, sparesRound, asksFirst, otherBays = [], problem, onStart }: Props) {
  const endsRound = !sparesRound && state !== undefined && midRound(state);
  const endsDrill = !sparesRound && isUnderWay(state?.drill);
  const busyBays = otherBays
    .filter((other) => midRound(other) || isUnderWay(other.drill) || other.game !== null)
    .map(bayTitle);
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
      {!problem && endsDrill && <p>This ends the drill under way.</p>}
      {!problem && busyBays.length > 0 && (
        <p>
          This ends what is being played in <bdi>{busyBays.join(', ')}</bdi>.
        </p>
      )}
      <StartButton
        primary
        state={asksFirst ? state : undefined}
        disabled={!onStart || problem !== undefined}
        onStart={start}
      >
        <Icon name="flag" />
        {label}
      </StartButton>
    </footer>
  );
}
