import { useState } from 'preact/hooks';
import type { GameKind } from '../../model/course';
import { GAMES } from '../../model/game';
import { toSi } from '../../model/units';
import { startGame } from '../../state/play-commands';
import { units } from '../../state/preferences';
import { bays, controlsVenue, type KnownBay } from '../../state/server-state';
import { Choice } from '../controls/choice';
import { Amount } from '../play/rules';
import { StartBar } from '../play/start-bar';
import { TokenForm } from '../status/token-form';
import { GamePreview } from './game-preview';

/** Without a bay, the game is for the whole venue. */
export function GameForm({ state }: { state?: KnownBay }) {
  const unit = units.value.distance;
  const [kind, setKind] = useState<GameKind>('closest_to_pin');
  const [shots, setShots] = useState(5);
  const [target_m, setTarget] = useState(toSi(150, unit));
  const [grid_width_m, setWidth] = useState(toSi(50, unit));
  const [everywhere, setEverywhere] = useState(false);
  const terms = { closest_to_pin: { target_m }, long_drive: { grid_width_m }, target_points: {} }[kind];
  // A game for the venue names no bays, so that it stays open to those that come later.
  const plan = { kind, shots, bays: state && !everywhere ? [state.id] : undefined, ...terms };
  return (
    <>
      <div class="play-form">
        <fieldset>
          <legend>Game</legend>
          <div class="options">
            {(Object.keys(GAMES) as GameKind[]).map((option) => (
              <button key={option} aria-pressed={option === kind} onClick={() => setKind(option)}>
                <b>{GAMES[option].name}</b> <span>{GAMES[option].rule}</span>
              </button>
            ))}
          </div>
        </fieldset>
        <div>
          <Choice label="Shots each" options={[1, 3, 5, 10]} chosen={shots} onChoose={setShots} />
          {kind === 'closest_to_pin' && (
            <Amount label="Pin" unit={unit} options={[50, 100, 125, 150, 200]} value={target_m} onChoose={setTarget} />
          )}
          {kind === 'long_drive' && (
            <Amount
              label="Grid width"
              unit={unit}
              options={[30, 40, 50, 60]}
              value={grid_width_m}
              onChoose={setWidth}
            />
          )}
          {state && controlsVenue.value && bays.value.size > 1 && (
            <Choice
              label="Where"
              options={[false, true]}
              chosen={everywhere}
              name={(all) => (all ? 'Every bay' : 'This bay')}
              onChoose={setEverywhere}
            />
          )}
          <GamePreview plan={plan} />
        </div>
      </div>
      <StartBar label="Start the game" state={state} sparesRound={everywhere} onStart={() => startGame(plan)} />
    </>
  );
}

export function VenueGame() {
  if (!controlsVenue.value) return <TokenForm />;
  return (
    <div class="play">
      <GameForm />
    </div>
  );
}
