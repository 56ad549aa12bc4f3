import { useState } from 'preact/hooks';
import { practiceApi } from '../../client/practice';
import { drillTitle, planOf } from '../../model/drills';
import { momentWords } from '../../model/format';
import { startDrill } from '../../state/drill';
import { addressOf } from '../../state/history-filter';
import { askedProgress, deleteDrill, resultsBasis } from '../../state/progress';
import { isBlocked } from '../../state/repeat-guard';
import { bay, controls, mayControl } from '../../state/server-state';
import { useRequest } from '../../state/use-request';
import { titleOf } from '../game/leaderboard';
import { StartButton } from '../play/start-button';
import { Question } from '../settings/question';
import { DrillDetails } from './drill-details';

/** The stored drill that the Practice view has open. */
export function PastDrill() {
  const id = askedProgress.value.drill;
  const [asking, setAsking] = useState(false);
  // A drill that is being deleted is not asked for again.
  const deleting = isBlocked('delete_drill');
  const { answer: drill, failure } = useRequest(
    async (cancel) => (id === undefined || deleting ? undefined : practiceApi.drill(id, cancel)),
    [id, deleting, resultsBasis.value],
  );
  if (!drill) return <p class={failure ? 'failure' : 'note'}>{failure ?? 'Loading…'}</p>;
  return (
    <div class="past-drill">
      <p>
        <b>{drillTitle(drill)}</b>{' '}
        <span class="note">
          <bdi>{drill.player}</bdi> · {momentWords(drill.started)} · <bdi>{titleOf(drill.bay)}</bdi>
        </span>
      </p>
      <DrillDetails drill={drill} seesShots />
      <footer>
        {controls(drill.bay) && drill.ended !== null && (
          <button class="erase" onClick={() => setAsking(true)}>
            Delete
          </button>
        )}
        <a class="button" href={addressOf({ player: drill.player, drill: drill.id }).href}>
          Its shots
        </a>
        {mayControl.value && bay.value && (
          <StartButton primary state={bay.value} onStart={() => startDrill(planOf(drill))}>
            Again
          </StartButton>
        )}
      </footer>
      {asking && (
        <Question
          title="Delete this result?"
          action="Delete the result"
          onYes={() => deleteDrill(drill.id)}
          onClose={() => setAsking(false)}
        >
          It leaves the trend and the personal bests, and cannot be brought back. Its shots stay in History.
        </Question>
      )}
    </div>
  );
}
