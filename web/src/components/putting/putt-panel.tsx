import { wrapped } from '../../model/aim';
import { aimWords } from '../../model/answers';
import { PUTTER } from '../../model/clubs';
import { greenSlopeWords, lineWords, puttLength, type PuttRead } from '../../model/putting';
import { groundUnit, toSi } from '../../model/units';
import type { BayChange } from '../../model/wire';
import { changeBay } from '../../state/commands';
import { units } from '../../state/preferences';
import { mayReadPutt, puttRead, togglePuttRead } from '../../state/putt-read';
import { isBlocked } from '../../state/repeat-guard';
import { bay, mayControl, type KnownBay } from '../../state/server-state';
import { Remarks } from '../answers/remarks';

/** The practice green's cup moves with the aim, so only a round can take the line as its aim. */
function Read({ read, state }: { read: PuttRead; state: KnownBay }) {
  const taken = state.club === PUTTER && Math.abs(wrapped(read.aim_deg - state.aim_deg)) < 0.05;
  // A command first skips the shot on show, which may end the turn that was read.
  const lineIfCurrent = (): BayChange =>
    puttRead.value?.answer === read ? { club: PUTTER, aim_deg: read.aim_deg } : {};
  return (
    <>
      <div role="status">
        <p class="line">{lineWords(read, units.value)}</p>
        <p class="pace">Hit it like {puttLength(read.plays_like_m, units.value)} on the level</p>
      </div>
      {!read.holes && <p class="remark">No putt from here was found to drop. This one stops nearest.</p>}
      {state.round && mayControl.value && (
        <button aria-pressed={taken} onClick={() => changeBay(lineIfCurrent)}>
          Take this line · {aimWords(read.aim_off_deg)}
        </button>
      )}
    </>
  );
}

/** The target of a full shot is no place for a cup, so this offers a usual putt. */
function NearerCup() {
  const unit = groundUnit(units.value, true);
  const distance = unit === 'ft' ? 10 : 3;
  return (
    <button disabled={!mayControl.value} onClick={() => changeBay({ target_m: toSi(distance, unit) })}>
      Put the cup at {distance} {unit}
    </button>
  );
}

/** Offers to read the putt that is to be played, and says how the practice green lies. */
export function PuttPanel() {
  const state = bay.value;
  if (!state || !(mayReadPutt.value || state.practice_green.in_play)) return null;
  const { answer, failure } = puttRead.value ?? {};
  return (
    <section class="panel answer putt" aria-label="Putt">
      <header>
        <h3 class="label">{state.round ? 'Line and pace' : 'Practice green'}</h3>
        {mayReadPutt.value && (
          <button aria-pressed={answer !== undefined} aria-disabled={isBlocked('read_putt')} onClick={togglePuttRead}>
            Read the putt
          </button>
        )}
      </header>
      {!state.round && mayReadPutt.value && (
        <p class="green-slope">
          {puttLength(state.target_m, units.value)} · {greenSlopeWords(state.practice_green)}
        </p>
      )}
      {!mayReadPutt.value && <NearerCup />}
      {answer && <Read read={answer} state={state} />}
      <Remarks failure={failure} />
    </section>
  );
}
