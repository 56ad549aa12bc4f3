import { useState } from 'preact/hooks';
import {
  afterClub,
  aimWords,
  percent,
  roundedToSum,
  SWING_MARKS,
  SWING_WORDS,
  whole,
  type PlaysLike as Answer,
} from '../../model/answers';
import { clubKey, clubMark, clubTitle, PUTTER, takeClub } from '../../model/clubs';
import { signed } from '../../model/format';
import { fromSi, toSi } from '../../model/units';
import { riseM, useAnswer } from '../../state/answers';
import { changeBay } from '../../state/commands';
import { station } from '../../state/drill';
import { units } from '../../state/preferences';
import { seesBay } from '../../state/privacy';
import { bay, mayControl, shot, type KnownBay } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { Steps } from '../controls/stepper';
import { Basis, StandInSign } from './basis';
import { Remarks } from './remarks';

/** Nearer than this, a shot is a matter of touch. */
const LEAST_M = 15;
/** Just inside the steepest slope that the server takes. */
const MOST_SLOPE = 0.49;
/** A target this far beyond the longest club is not one to play at. */
const MOST_POWER = 1.25;

const within = (value: number, limit: number) => Math.max(-limit, Math.min(limit, value));
const riseTo = ({ target_m }: KnownBay) => within(riseM.value, Math.min(60, MOST_SLOPE * target_m));

export function RiseStepper({ state }: { state: KnownBay }) {
  const unit = units.value.height;
  const step = unit === 'ft' ? 5 : 2;
  const rise = fromSi(riseTo(state), unit);
  const move = (steps: number) => (riseM.value = toSi((Math.round(rise / step) + steps) * step, unit));
  return <Steps label="Rise" value={`${signed(rise)} ${unit}`} ends={['less', 'more']} onStep={move} />;
}

function Parts({ answer }: { answer: Answer }) {
  const { distance_m, plays_like_m, parts, power, reaches } = answer;
  const unit = units.value.distance;
  const causes = { Air: parts.air_m, Lie: parts.lie_m, Rise: parts.rise_m, Wind: parts.wind_m };
  const amounts = roundedToSum(
    Object.values(causes).map((metres) => fromSi(metres, unit)),
    Number(whole(plays_like_m, unit)) - Number(whole(distance_m, unit)),
  );
  return (
    <>
      <dl class="parts">
        <div>
          <dt>Distance</dt>
          <dd>{whole(distance_m, unit)}</dd>
        </div>
        {Object.keys(causes).map((name, index) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{signed(amounts[index] ?? 0)}</dd>
          </div>
        ))}
      </dl>
      {reaches && (
        <p class="note">
          {percent(power)} of a {SWING_WORDS[answer.swing ?? 'full']} with <bdi>{clubTitle(answer)}</bdi>
        </p>
      )}
    </>
  );
}

function Line({ state, steady }: { state: KnownBay; steady?: boolean }) {
  const { id, round, target_m, aim_deg, conditions, player, bag, bag_clubs } = state;
  const [open, setOpen] = useState(false);
  // On the range the target is on the aim line. An aim taken from here must not be allowed for a second time.
  const [taken, setTaken] = useState<{ aimDeg: number; bearingDeg: number }>();
  const bearingDeg = taken && Math.abs(taken.aimDeg - aim_deg) < 0.05 ? taken.bearingDeg : aim_deg;
  const question = round
    ? { bay: id }
    : { bay: id, distance_m: target_m, rise_m: station.value ? 0 : riseTo(state), aim_deg: bearingDeg };
  const basis = [conditions, player, bag, bag_clubs, round?.turn ?? shot.value?.strike.shot_id];
  const { answer } = useAnswer('plays-like', question, basis);
  if (!answer || answer.power > MOST_POWER) return null;
  const differs = Math.abs(answer.plays_like_m - answer.distance_m) >= 1 || Math.abs(answer.aim_off_m) >= 1;
  if (!differs && !open && !steady) return null;

  const unit = units.value.distance;
  const inHand =
    takeClub(state, answer).club_label === undefined ? state.club === answer.club : clubKey(state) === clubKey(answer);
  const take = () => {
    setTaken({ aimDeg: answer.aim_deg, bearingDeg });
    changeBay((now) => ({ ...takeClub(now, answer), aim_deg: answer.aim_deg }));
  };
  return (
    <section class="panel answer plays-like" aria-label="Plays like">
      <header>
        <button class="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
          Plays <b>{whole(answer.plays_like_m, unit)}</b> {unit}
          <Icon name="next" turnDeg={open ? -90 : 90} />
        </button>
        <button
          title={`${clubTitle(answer)}${afterClub(answer.swing)}, aim ${aimWords(answer.aim_off_deg)}`}
          aria-pressed={inHand && Math.abs(answer.aim_deg - aim_deg) < 0.05}
          disabled={!mayControl.value}
          onClick={take}
        >
          <span class="unseen">Take </span>
          <span>
            {clubMark(answer.club)}
            <StandInSign club={answer} /> {SWING_MARKS[answer.swing ?? 'full']}
          </span>
          {answer.club_label && <bdi>{answer.club_label}</bdi>}
          <span>· {aimWords(answer.aim_off_deg)}</span>
        </button>
      </header>
      {afterClub(answer.swing) && !open && (
        <p class="note">
          <bdi>{clubTitle(answer)}</bdi>
          {afterClub(answer.swing)}
        </p>
      )}
      {!answer.reaches && <p class="note">Beyond the longest club</p>}
      {open && <Parts answer={answer} />}
      {open && !round && !station.value && <RiseStepper state={state} />}
      {open && <Remarks answer={answer} />}
      {open && <Basis counting={answer.counting} clubs={[answer]} />}
    </section>
  );
}

/**
 * Shows when the target does not play as it measures. With `steady` it always shows, so that controls do not move under
 * a thumb.
 */
export function PlaysLike({ steady }: { steady?: boolean }) {
  const state = bay.value;
  if (!state || !seesBay(state.id) || (station.value && station.value.aim !== 'green')) return null;
  const { round, club, target_m } = state;
  const turn = round?.turn;
  const wanted = round ? turn && !turn.on_green && turn.to_pin_m >= LEAST_M : club !== PUTTER && target_m >= LEAST_M;
  return wanted ? <Line key={JSON.stringify([turn?.player, turn?.pos])} state={state} steady={steady} /> : null;
}
