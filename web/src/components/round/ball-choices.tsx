import type { Round } from '../../model/course';
import { counted, inWords, sentence } from '../../model/format';
import { sideOf } from '../../model/formats';
import { toPin } from '../../model/round';
import { notify } from '../../state/notice';
import { sendRoundAction } from '../../state/play-commands';
import { units } from '../../state/preferences';
import { isBlocked } from '../../state/repeat-guard';
import { dialog } from '../../state/screen';
import { mayControl } from '../../state/server-state';
import { firstTap } from '../controls/double-tap';
import { Lettered, LetteredMap } from './lettered-map';
import { useOpenedRound } from './use-opened-round';

/** Whose ball each of the bay's scramble teams plays on from, and the way to change that. */
export function ChosenBalls({ round: { choices, players } }: { round: Round }) {
  const names = choices.filter(({ chosen }) => chosen).map(({ player }) => players[player]?.name);
  if (names.length === 0) return null;
  return (
    <div class="chosen-balls">
      <p>
        {names.length === 1 ? 'Ball' : 'Balls'}: <bdi>{names.join(', ')}</bdi>
      </p>
      {mayControl.value && <button onClick={() => (dialog.value = 'ball')}>Choose a ball</button>}
    </div>
  );
}

/** The balls that a scramble's teams could choose among when the dialog opened. */
export function BallChoices() {
  const round = useOpenedRound('choose', ({ choices }) => choices.length > 0);
  if (!round) return null;
  const { choices, players } = round;
  const severalTeams = new Set(choices.map(({ player }) => sideOf(round, player))).size > 1;
  const choose = ({ player, chosen }: Round['choices'][number]) => {
    if (chosen) dialog.value = null;
    else
      sendRoundAction({ action: 'choose', player }, () =>
        notify('Ball chosen', `The team plays on from ${players[player]?.name ?? ''}'s ball.`, 'done'),
      );
  };
  return (
    <div class="drop-choices">
      <p>A team can change its ball until it next hits.</p>
      <LetteredMap round={round} places={choices.map(({ pos }) => pos)} />
      <div class="options" role="group" aria-label="Balls">
        {choices.map((choice, index) => (
          <button
            key={choice.player}
            aria-pressed={choice.chosen}
            aria-disabled={isBlocked('choose')}
            onClick={firstTap(() => choose(choice))}
          >
            <Lettered index={index}>
              <bdi>{players[choice.player]?.name}</bdi>
            </Lettered>
            <span>
              {sentence(choice.lie)} · {inWords(toPin({ ...choice, on_green: choice.lie === 'green' }, units.value))} to
              the pin
            </span>
            <small>
              {severalTeams && `Team ${players[choice.player]?.team ?? ''} · `}
              {counted(choice.strokes, 'stroke')}
              {choice.chosen && ' · Chosen'}
            </small>
          </button>
        ))}
      </div>
    </div>
  );
}
