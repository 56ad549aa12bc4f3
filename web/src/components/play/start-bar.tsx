import { useState } from 'preact/hooks';
import { kindOf } from '../../model/ball';
import { isUnderWay } from '../../model/drills';
import { bayTitle } from '../../model/format';
import { changeBay, command } from '../../state/commands';
import { meterOpen } from '../../state/screen';
import { server, type KnownBay } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { Question } from '../settings/question';
import { midGame, midRound, StartButton } from './start-button';

interface Props {
  label: string;
  state?: KnownBay;
  /** Whether a round or a drill in the bay goes on, as it does when a game starts for the whole venue. */
  sparesRound?: boolean;
  /** Asks before ending what is under way in the bay, and does not only warn of it. */
  asksFirst?: boolean;
  /** Whether it is played on a course with the bay's ball. It then asks first if that is not a golf ball. */
  usesBayBall?: boolean;
  /** The other bays that it starts in. */
  otherBays?: KnownBay[];
  /** Why it cannot start. */
  problem?: string;
  onStart?: () => void;
}

/** The foot of a form. Where a bay has no monitor, starting brings out the swing meter. */
export function StartBar({
  label,
  state,
  sparesRound,
  asksFirst,
  usesBayBall,
  otherBays = [],
  problem,
  onStart,
}: Props) {
  const [askingBall, setAskingBall] = useState(false);
  const otherGame = usesBayBall ? kindOf(state?.ball).game : undefined;
  const endsRound = !sparesRound && state !== undefined && midRound(state);
  const endsDrill = !sparesRound && isUnderWay(state?.drill);
  const leavesGame = !sparesRound && state !== undefined && midGame(state);
  const busyBays = otherBays
    .filter((other) => midRound(other) || isUnderWay(other.drill) || other.game !== null)
    .map(bayTitle);
  const start = () => {
    if (state && !state.monitor.connected) meterOpen.value = true;
    onStart?.();
  };
  const startWithGolfBall = () => {
    changeBay({ conditions: { ball: { profile: server.value?.balls[0] } } });
    // This takes its turn after the change, which a game that decides the ball refuses.
    void command('Not started', ({ ball }) => {
      if (kindOf(ball).game === undefined) start();
      return Promise.resolve();
    });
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
      {!problem && leavesGame && <p>This leaves the game under way.</p>}
      {!problem && busyBays.length > 0 && (
        <p>
          This ends what is being played in <bdi>{busyBays.join(', ')}</bdi>.
        </p>
      )}
      <StartButton
        primary
        state={asksFirst ? state : undefined}
        disabled={!onStart || problem !== undefined}
        onStart={otherGame ? () => setAskingBall(true) : start}
      >
        <Icon name="flag" />
        {label}
      </StartButton>
      {askingBall && (
        <Question
          title="Which ball?"
          action={`Play ${otherGame}`}
          onYes={start}
          other={{ action: 'Use a golf ball', onYes: startWithGolfBall }}
          onClose={() => setAskingBall(false)}
        >
          This bay still has the {state?.conditions.ball.profile} chosen.
        </Question>
      )}
    </footer>
  );
}
