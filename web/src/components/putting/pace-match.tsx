import { useState } from 'preact/hooks';
import { deviceName } from '../../model/doctor';
import { LEAST_PACE, matchedPace, MOST_PACE, puttLength } from '../../model/putting';
import { fromSi, groundUnit, toSi } from '../../model/units';
import {
  closePaceMatch,
  paceMatch,
  PUTTS_TO_MATCH,
  setPace,
  startPaceMatch,
  type PaceResult,
} from '../../state/pace-match';
import { units } from '../../state/preferences';
import { isBlocked } from '../../state/repeat-guard';
import { TypedStepper } from '../controls/typed-stepper';

const USUAL_M = 3;
const [SHORTEST_M, LONGEST_M] = [1, 30];

function CloseButton({ label }: { label: string }) {
  return (
    <button class="quiet" onClick={() => isBlocked('pace') || closePaceMatch()} aria-disabled={isBlocked('pace')}>
      {label}
    </button>
  );
}

function Result({ result }: { result: PaceResult }) {
  const { answer, paceThen, paceNow } = result;
  const pace = matchedPace(paceThen, answer);
  const busy = isBlocked('pace');
  return (
    <>
      <p role="status">
        Those putts run {puttLength(answer.ran_m, units.value)} on a level green, and you meant{' '}
        {puttLength(answer.distance_m, units.value)}. The pace of <bdi>{deviceName(answer)}</bdi> is{' '}
        {paceNow !== paceThen && 'now '}
        <b>{paceNow.toFixed(2)}</b>.
      </p>
      {(pace === LEAST_PACE || pace === MOST_PACE) && (
        <p class="remark">A pace goes no further than {pace}. Check the monitor’s unit of speed in the doctor.</p>
      )}
      <div class="row">
        <button class="primary" disabled={paceNow === pace} aria-disabled={busy} onClick={() => setPace(result, pace)}>
          Use {pace.toFixed(2)}
        </button>
        <button disabled={paceNow === 1} aria-disabled={busy} onClick={() => setPace(result, 1)}>
          Put back to 1
        </button>
        <CloseButton label="Close" />
      </div>
    </>
  );
}

/** How far a match has come, and what can be done next. */
function PaceProgress() {
  const match = paceMatch.value;
  if (!match) return null;
  if (match.stage === 'matched') return <Result result={match.result} />;
  if (match.stage === 'failed')
    return (
      <>
        <p class="remark failed" role="alert">
          No match: {match.reason}
        </p>
        <CloseButton label="Close" />
      </>
    );
  return (
    <>
      <p role="status">
        Hit {PUTTS_TO_MATCH} putts that would run {puttLength(match.distanceM, units.value)} on a real green.{' '}
        <b>
          {match.putts} of {PUTTS_TO_MATCH} hit
        </b>
      </p>
      <CloseButton label="Cancel" />
    </>
  );
}

/** Finds the pace at which a monitor's putts run as far as the player means them to. */
export function PaceMatcher() {
  const [distanceM, setDistanceM] = useState(USUAL_M);
  const unit = groundUnit(units.value, true);
  const distance = Math.round(fromSi(distanceM, unit));
  return (
    <fieldset class="pace-match">
      <legend>Match the pace</legend>
      {paceMatch.value ? (
        <PaceProgress />
      ) : (
        <>
          <p class="note">If putts run short or long, name a distance and hit {PUTTS_TO_MATCH} putts to it.</p>
          <TypedStepper
            label="Length of putt"
            unit={unit}
            value={distance}
            min={Math.ceil(fromSi(SHORTEST_M, unit))}
            max={Math.floor(fromSi(LONGEST_M, unit))}
            step={1}
            onChange={(typed) => setDistanceM(toSi(typed, unit))}
          />
          <button aria-disabled={isBlocked('pace')} onClick={() => startPaceMatch(toSi(distance, unit))}>
            Start
          </button>
        </>
      )}
    </fieldset>
  );
}

/** Keeps a match in sight on the projector, once the dialog that started it is closed. */
export function PacePanel() {
  if (!paceMatch.value) return null;
  return (
    <section class="panel answer pace-match" aria-label="Match the pace">
      <PaceProgress />
    </section>
  );
}
