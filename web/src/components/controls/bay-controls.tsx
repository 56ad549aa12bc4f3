import type { ComponentChildren } from 'preact';
import { straightDeg } from '../../model/aim';
import { PUTTER } from '../../model/clubs';
import { isUnderWay } from '../../model/drills';
import { fromSi, groundUnit, toSi } from '../../model/units';
import type { ServerInfo } from '../../model/wire';
import { changeBay } from '../../state/commands';
import { choosePlayer } from '../../state/player-commands';
import { units } from '../../state/preferences';
import { bay, mayControl, server, type KnownBay } from '../../state/server-state';
import { RiseStepper } from '../answers/plays-like';
import { PlayerPicker } from '../players/player-picker';
import { PaceMatcher } from '../putting/pace-match';
import { TokenForm } from '../status/token-form';
import { BallControls, NetChoice } from './ball-controls';
import { Choice } from './choice';
import { dialsFor } from './dials';
import { Clubs, ShotMarks } from './equipment';
import { Lock, LockReasons } from './locks';
import { Stepper } from './stepper';
import { SurfaceChoice, TurfControls } from './turf-controls';
import { WeatherControls } from './weather-controls';

/** Usual distances in one tap: those of putts while the putter is in hand. */
function TargetPresets({ state }: { state: KnownBay }) {
  const putting = state.club === PUTTER;
  const unit = groundUnit(units.value, putting);
  const putts = unit === 'ft' ? [3, 6, 10, 20, 30] : [1, 2, 3, 6, 10];
  return (
    <Choice
      label={`Distance (${unit})`}
      options={putting ? putts : [50, 100, 150, 200, 250]}
      chosen={Math.round(fromSi(state.target_m, unit))}
      onChoose={(distance) => changeBay({ target_m: toSi(distance, unit) })}
    />
  );
}

export function PlayerControls({ state }: { state: KnownBay }) {
  const { locked } = state;
  return (
    <>
      <LockReasons locked={locked} settings={['player', 'hand']} />
      <Lock reason={locked.player}>
        <PlayerPicker
          label="Player"
          chosen={state.player}
          nobody={server.value?.private_history ? 'Nobody (ends the visit)' : 'Nobody'}
          placeholder="Find or type a name"
          keepTyped
          onChoose={choosePlayer}
        />
      </Lock>
      <Lock reason={locked.hand}>
        <Choice
          label="Hand"
          options={['LH', 'RH'] as const}
          chosen={state.hand}
          name={(hand) => (hand === 'LH' ? 'Left' : 'Right')}
          onChoose={(hand) => changeBay({ hand })}
        />
      </Lock>
    </>
  );
}

export function GroundControls({ state, info }: { state: KnownBay; info: ServerInfo }) {
  const {
    locked,
    conditions: { ground },
  } = state;
  return (
    <section class="card">
      <LockReasons
        locked={locked}
        settings={['ground.surface', 'ground.firmness', 'ground.stimp_ft', 'ground.nets', 'ball']}
      />
      <SurfaceChoice state={state} surfaces={info.surfaces} />
      <TurfControls state={state} />
      <Lock reason={locked['ground.nets']}>
        <NetChoice nets={ground.nets} locked={locked['ground.nets'] !== undefined} />
      </Lock>
      <Lock reason={locked.ball}>
        <BallControls state={state} balls={info.balls} />
      </Lock>
    </section>
  );
}

/** In a round the pin is the target, and the aim is among the round's own controls. */
export function TargetControls({ state }: { state: KnownBay }) {
  const dials = dialsFor(state, units.value);
  const { locked } = state;
  const practising = state.practice_green.in_play;
  return (
    <>
      <LockReasons locked={locked} settings={['target_m', 'practice_green', 'aim_deg']} />
      <Lock reason={locked.target_m}>
        <TargetPresets state={state} />
        <Stepper state={state} dial={dials.target} onChange={changeBay} />
      </Lock>
      {practising ? (
        <Lock reason={locked.practice_green}>
          <Stepper state={state} dial={dials.greenRise} onChange={changeBay} />
          <Stepper state={state} dial={dials.greenBreak} onChange={changeBay} />
        </Lock>
      ) : (
        !isUnderWay(state.drill) && <RiseStepper state={state} />
      )}
      <Lock reason={locked.aim_deg}>
        <Stepper state={state} dial={dials.aim} onChange={changeBay} />
      </Lock>
      {practising && !state.drill && <PaceMatcher />}
    </>
  );
}

export function BayWeather({ state }: { state: KnownBay }) {
  return <WeatherControls state={state} locked={state.locked} aheadDeg={straightDeg(state)} onChange={changeBay} />;
}

/** Controls for the bay on show, or else how to get control of it. */
export function WithControl({ children }: { children: (state: KnownBay, info: ServerInfo) => ComponentChildren }) {
  if (!server.value) return null;
  if (!mayControl.value)
    return (
      <section class="card">
        <TokenForm />
      </section>
    );
  if (!bay.value) return <p class="card">This bay opens when its monitor connects.</p>;
  return <div class="bay-controls">{children(bay.value, server.value)}</div>;
}

/** All that can be changed in the bay on show. */
export function BayControls() {
  return (
    <WithControl>
      {(state, info) => (
        <>
          <div class="card-stack">
            <Clubs state={state} info={info} />
            <section class="card">
              <ShotMarks state={state} />
            </section>
          </div>
          <section class="card">
            {!state.round && <TargetControls state={state} />}
            <PlayerControls state={state} />
          </section>
          <BayWeather state={state} />
          <GroundControls state={state} info={info} />
        </>
      )}
    </WithControl>
  );
}
