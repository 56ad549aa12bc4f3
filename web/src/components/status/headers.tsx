import { aimOffset } from '../../model/aim';
import { kindOf } from '../../model/ball';
import { clubMark, clubTitle } from '../../model/clubs';
import { bayTitle, inWords, measure, plain, sentence, sided, windWords } from '../../model/format';
import { targetUnit } from '../../model/target';
import { fromCelsius } from '../../model/units';
import { station } from '../../state/drill';
import { units } from '../../state/preferences';
import { dialog } from '../../state/screen';
import { bay, bayId, shot, type KnownBay } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { CameraLight } from '../video/swing-replay';
import { DoctorLink } from './doctor-link';
import { Light } from './light';
import { TimeLeft } from './time-left';

/** Bay, player and club. */
export function Who({ state }: { state: KnownBay }) {
  const unusualBall = kindOf(state.ball).game ? [sentence(state.conditions.ball.profile)] : [];
  return (
    <span class="who">
      <span class="club-mark" aria-hidden="true">
        {clubMark(state.club)}
      </span>
      <span class="lines">
        <b>
          <bdi>{state.player || bayTitle(state)}</bdi>
        </b>
        <span>
          {state.player && (
            <>
              <bdi>{bayTitle(state)}</bdi> ·{' '}
            </>
          )}
          <bdi>{[clubTitle(state), ...unusualBall, ...state.tags].join(' · ')}</bdi>
        </span>
      </span>
    </span>
  );
}

export function BayHeader() {
  return (
    <button class="panel bay-header" title="Club, player and weather" onClick={() => (dialog.value = 'bay')}>
      {bay.value ? (
        <Who state={bay.value} />
      ) : (
        <b>{bayId.value ? bayTitle({ id: bayId.value, name: '' }) : 'Loftwire'}</b>
      )}
    </button>
  );
}

function Weather({ state }: { state: KnownBay }) {
  const { air, wind } = state.conditions;
  const { speed, height, temperature } = units.value;
  // Wind is set against the range, and felt against the aim line.
  const felt = { ...wind, from_deg: wind.from_deg - state.aim_deg };
  const thinness = air.pressure_hpa === null ? measure(air.altitude_m, height, 0) : plain(air.pressure_hpa, 'hPa', 0);
  return (
    <dl class="weather">
      <div>
        <dt class="label">Wind</dt>
        {wind.speed_mps > 0 && (
          <dd>
            <Icon name="arrow" turnDeg={felt.from_deg + 180} />
            {inWords(measure(wind.speed_mps, speed, 0))}
          </dd>
        )}
        <dd>{windWords(felt)}</dd>
      </div>
      <div>
        <dt class="label">Air</dt>
        <dd>{inWords(plain(fromCelsius(air.temperature_c, temperature), temperature, 0))}</dd>
        <dd>{inWords(thinness)}</dd>
      </div>
      <div>
        <dt class="label">{state.round ? 'Aim' : 'Target'}</dt>
        {!state.round && (
          <dd>
            {station.value?.aim === 'none'
              ? 'None'
              : inWords(measure(state.target_m, targetUnit(state, units.value), 0))}
          </dd>
        )}
        {(state.round ? state.round.turn : state.aim_deg !== 0) && (
          <dd>{inWords(sided(aimOffset(state), '°', state.round?.turn?.on_green ? 1 : 0))}</dd>
        )}
      </div>
    </dl>
  );
}

/** The monitor light, which opens how to connect, and the wind and air. */
export function StatusHeader() {
  return (
    <section class="panel status-header" aria-label="Monitor and conditions">
      <button title="Connect a monitor or a phone" onClick={() => (dialog.value = 'connect')}>
        <Light monitor={bay.value?.monitor} />
      </button>
      {bay.value?.monitor.connected && !shot.value && <DoctorLink />}
      {bay.value && <Weather state={bay.value} />}
      <CameraLight />
      <TimeLeft booking={bay.value?.booking} />
    </section>
  );
}
