import { sendRoundAction } from '../../state/play-commands';
import { round, roundAtRest } from '../../state/round';
import { bayId, mayControl, shot } from '../../state/server-state';
import { dismissSuspect, strikeOut, suspects, type Suspect } from '../../state/suspects';
import { Icon } from '../controls/icon';

export function SuspectFlag({ reason }: { reason: string }) {
  return (
    <span class="flag" title={reason}>
      Suspect
    </span>
  );
}

function Mark({ suspect: { shot_id, reason, struckOut } }: { suspect: Suspect }) {
  const strike = shot.value?.strike;
  const onShow = (strike?.replay_of ?? strike?.shot_id) === shot_id;
  const played = roundAtRest.value ?? round.value;
  const title = struckOut ? 'Struck out' : 'Suspect shot';
  return (
    <section class="suspect" data-struck={struckOut} aria-label="Suspect shot">
      <header>
        <b>{onShow ? title : `Earlier shot: ${struckOut ? 'struck out' : 'suspect'}`}</b>
        <button class="quiet" aria-label="Dismiss" onClick={() => dismissSuspect(shot_id)}>
          <Icon name="close" />
        </button>
      </header>
      <p>{reason}</p>
      {mayControl.value && (
        <div class="row">
          <button class={struckOut ? undefined : 'primary'} onClick={() => strikeOut(shot_id, !struckOut)}>
            {struckOut ? 'Undo' : 'Strike out'}
          </button>
          {played?.can_mulligan && played.last?.shot_id === shot_id && (
            <button onClick={() => sendRoundAction({ action: 'mulligan' })}>Take a mulligan</button>
          )}
        </div>
      )}
    </section>
  );
}

/** Why a shot in the bay on show is doubted, and one tap to leave it out of the history's figures. */
export function Suspects() {
  const here = suspects.value.filter(({ bay }) => bay === bayId.value);
  if (here.length === 0) return null;
  return (
    <div class="suspects" role="status">
      {here.map((suspect) => (
        <Mark key={suspect.shot_id} suspect={suspect} />
      ))}
    </div>
  );
}
