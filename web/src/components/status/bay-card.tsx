import { signal } from '@preact/signals';
import { clubTitle } from '../../model/clubs';
import { drillProgressWords } from '../../model/drills';
import { agoWords, bayTitle, inWords, measure, monitorWords, plain, windWords } from '../../model/format';
import { progressWords } from '../../model/formats';
import { LONG_AGO, type Shot } from '../../model/shot';
import { BRIEF_TILES } from '../../model/tiles';
import { fromCelsius } from '../../model/units';
import type { Conditions } from '../../model/wire';
import { viewLink } from '../../state/address';
import { units } from '../../state/preferences';
import { connection, controls, refusals, shots, type KnownBay } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { openBayPlayer } from '../players/bay-player';
import { SideProfile } from '../shot/plots';
import { Tiles } from '../shot/tiles';
import { Light } from './light';
import { TimeLeft } from './time-left';

const TICK_MS = 5000;
let ticking: number | undefined;
/** Changes now and then, for as long as something shows an age. */
const ticks = signal(0, {
  watched: () => void (ticking = setInterval(() => ticks.value++, TICK_MS)),
  unwatched: () => clearInterval(ticking),
});

/** `at` is by performance.now(). */
function Ago({ at }: { at: number }) {
  void ticks.value;
  return <time>{agoWords(performance.now() - at)}</time>;
}

/** The server's clock may differ from this one, so it is used only for a shot that this page did not see hit. */
function struckAt({ strike, startedAt }: Shot): number {
  const seen = startedAt !== LONG_AGO && strike.replay_of === undefined;
  return seen ? startedAt : performance.now() - (Date.now() - Date.parse(strike.time));
}

function ShortWeather({ conditions: { wind, air }, withHeight }: { conditions: Conditions; withHeight: boolean }) {
  const { speed, height, temperature } = units.value;
  const parts = [
    wind.speed_mps > 0 ? inWords(measure(wind.speed_mps, speed, 0)) : 'Calm',
    inWords(plain(fromCelsius(air.temperature_c, temperature), temperature, 0)),
  ];
  if (withHeight && air.pressure_hpa !== null) parts.push(inWords(plain(air.pressure_hpa, 'hPa', 0)));
  else if (withHeight && air.altitude_m !== 0) parts.push(inWords(measure(air.altitude_m, height, 0)));
  return (
    <span class="short-weather" title={windWords(wind)}>
      {wind.speed_mps > 0 && <Icon name="arrow" turnDeg={wind.from_deg + 180} />}
      {parts.join(' · ')}
    </span>
  );
}

/** A bay on the venue wall. A `dense` one has room only for its state and its carry. */
export function BayCard({ state, dense }: { state: KnownBay; dense: boolean }) {
  const shot = shots.value.get(state.id);
  const refusal = refusals.value.get(state.id);
  const words = connection.value === 'online' ? monitorWords(state.monitor) : 'No monitor';
  return (
    <li class="card compact" data-state={refusal ? 'Refused' : words}>
      <a href={viewLink('/', state.id)}>
        <span class="who">
          <b>
            <bdi>{bayTitle(state)}</bdi>
          </b>
          <span>
            <bdi>{state.player}</bdi>
            {state.player && ' · '}
            <bdi>{clubTitle(state)}</bdi>
          </span>
        </span>
        <Light monitor={state.monitor} />
      </a>
      {(state.round ?? state.drill ?? state.left_out) && (
        <p class="on-hole" title={state.left_out?.reason}>
          {state.left_out && <b>Not in the game </b>}
          {state.round && progressWords(state.round, dense)}
          {state.drill && drillProgressWords(state.drill)}
        </p>
      )}
      {refusal ? (
        <p class="refusal" title={refusal.reason}>
          <b>Shot not played</b>
          <span>{refusal.reason}</span>
        </p>
      ) : (
        <>
          <Tiles shot={shot} ids={dense ? [] : BRIEF_TILES} />
          {!dense && <SideProfile shot={shot} targetM={state.round && shot ? 1 : state.target_m} state={state} />}
        </>
      )}
      <TimeLeft booking={state.booking} />
      <footer>
        {refusal ? <Ago at={refusal.at} /> : shot ? <Ago at={struckAt(shot)} /> : <span>No shot yet</span>}
        <ShortWeather conditions={state.conditions} withHeight={!dense} />
        {controls(state.id) && (
          <button
            aria-label={`Choose who plays in ${bayTitle(state)}`}
            title="Choose the player"
            onClick={() => openBayPlayer(state.id)}
          >
            <Icon name="players" />
          </button>
        )}
      </footer>
    </li>
  );
}
