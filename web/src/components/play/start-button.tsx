import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { DRILLS, isUnderWay } from '../../model/drills';
import { bayTitle } from '../../model/format';
import { finishedHere } from '../../model/round-bays';
import { games } from '../../state/games';
import { isBlocked } from '../../state/repeat-guard';
import type { KnownBay } from '../../state/server-state';
import { Question } from '../settings/question';

export const midRound = ({ round }: KnownBay): boolean => round !== null && !round.practice && !finishedHere(round);
export const midGame = ({ game }: KnownBay): boolean =>
  games.value.some(({ id, finished }) => id === game && !finished);

/** What starting something else in a bay would cut short, if anything. */
function interruption(state: KnownBay): { title: string; text: string; action?: string } | undefined {
  const where = bayTitle(state);
  if (midRound(state))
    return { title: 'End the round?', text: `${where} is in a round. You can resume it from History.` };
  if (isUnderWay(state.drill))
    return {
      title: 'End the drill?',
      text: `${where} is part of the way through a drill: ${DRILLS[state.drill.kind].name}. It cannot be resumed.`,
    };
  if (midGame(state))
    return {
      title: 'Leave the game?',
      text: `${where} is in a game. Its scores so far stand.`,
      action: 'Leave it and start',
    };
  return undefined;
}

interface Props {
  /** The bay that it starts something in. Without one, it never asks. */
  state: KnownBay | undefined;
  onStart: () => void;
  primary?: boolean;
  disabled?: boolean;
  name?: string;
  children: ComponentChildren;
}

/** A button that starts something in a bay. It asks first if that would end what is under way there. */
export function StartButton({ state, onStart, primary, disabled, name, children }: Props) {
  const [asking, setAsking] = useState(false);
  const ended = state && interruption(state);
  if (asking && !ended) setAsking(false);
  return (
    <>
      <button
        class={primary ? 'primary' : undefined}
        aria-label={name}
        disabled={disabled}
        aria-disabled={isBlocked('start')}
        onClick={() => (ended && !isBlocked('start') ? setAsking(true) : onStart())}
      >
        {children}
      </button>
      {asking && ended && (
        <Question
          title={ended.title}
          action={ended.action ?? 'End it and start'}
          onYes={onStart}
          onClose={() => setAsking(false)}
        >
          <bdi>{ended.text}</bdi>
        </Question>
      )}
    </>
  );
}
