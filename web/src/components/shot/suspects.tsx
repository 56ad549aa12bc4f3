import { undoInDrill } from '../../model/drills';
import { inDisplayUnits } from '../../model/server-text';
import { newestDrill } from '../../state/drill';
import { newestGame } from '../../state/games';
import { units } from '../../state/preferences';
import { newestRound } from '../../state/round';
import { mayControl, shot } from '../../state/server-state';
import { dismissSuspect, strikeOut, suspectsOnShow, takeBackSuspect, type Suspect } from '../../state/suspects';
import { Icon } from '../controls/icon';

export function SuspectFlag({ reason }: { reason: string }) {
  return (
    <span class="flag" title={inDisplayUnits(reason, units.value)}>
      Suspect
    </span>
  );
}

/** How many strokes and decisions "Not a stroke" would take back. It is 0 if the shot is in no round, game or drill in play. */
function takesBack({ shot_id, game }: Suspect): number {
  const inRound = newestRound.value?.suspect;
  if (inRound?.shot_id === shot_id) return inRound.takes_back;
  if (newestDrill.value) return undoInDrill(newestDrill.value)?.shotId === shot_id ? 1 : 0;
  return game !== undefined && game === newestGame.value?.id ? 1 : 0;
}

function Mark({ suspect }: { suspect: Suspect }) {
  const { shot_id, reason, struckOut } = suspect;
  const strike = shot.value?.strike;
  const onShow = (strike?.replay_of ?? strike?.shot_id) === shot_id;
  const steps = takesBack(suspect);
  const title = struckOut ? 'Struck out' : 'Suspect shot';
  return (
    <section class="suspect" data-struck={struckOut} aria-label="Suspect shot">
      <header>
        <b>{onShow ? title : `Earlier shot: ${struckOut ? 'struck out' : 'suspect'}`}</b>
        <button class="quiet" aria-label="Dismiss" onClick={() => dismissSuspect(shot_id)}>
          <Icon name="close" />
        </button>
      </header>
      <p>{inDisplayUnits(reason, units.value)}</p>
      {mayControl.value && (
        <div class="row">
          {steps > 0 && (
            <button class="primary" onClick={() => takeBackSuspect(suspect)}>
              Not a stroke
            </button>
          )}
          <button class={struckOut || steps > 0 ? undefined : 'primary'} onClick={() => strikeOut(suspect, !struckOut)}>
            {struckOut ? 'Undo' : 'Strike out'}
          </button>
        </div>
      )}
      {mayControl.value && steps > 1 && (
        <p class="note">
          “Not a stroke” also takes back{' '}
          {steps === 2 ? 'the stroke or decision' : `the ${steps - 1} strokes or decisions`} after it.
        </p>
      )}
    </section>
  );
}

/** Why a shot in the bay on show is doubted, and one tap to take it out of the round, the game or the figures. */
export function Suspects() {
  const here = suspectsOnShow.value;
  if (here.length === 0) return null;
  return (
    <div class="suspects" role="status">
      {here.map((suspect) => (
        <Mark key={suspect.shot_id} suspect={suspect} />
      ))}
    </div>
  );
}
