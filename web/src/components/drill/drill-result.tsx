import { drillTitle, planOf } from '../../model/drills';
import { practiceLink } from '../../state/address';
import { drill as bayDrill, endDrill, resultUp, showResult, startDrill } from '../../state/drill';
import { seesShot } from '../../state/privacy';
import { isBlocked } from '../../state/repeat-guard';
import { mayControl } from '../../state/server-state';
import { useStrayTapGuard } from '../controls/double-tap';
import { Icon } from '../controls/icon';
import { BayUndo } from '../controls/undo-button';
import { DrillDetails } from './drill-details';

/** The result of the drill that the bay has just finished. It lies over the view until it is closed or a ball is hit. */
export function DrillResult() {
  const guardTaps = useStrayTapGuard();
  const drill = bayDrill.value;
  if (!drill || !resultUp.value) return null;
  return (
    <section class="panel drill-result" aria-label="Drill result" onClickCapture={guardTaps}>
      <header>
        <h2>{drillTitle(drill)}</h2>
        <bdi>{drill.player}</bdi>
        <button class="quiet" aria-label="Close the result" onClick={() => showResult(false)}>
          <Icon name="close" />
        </button>
      </header>
      <DrillDetails drill={drill} />
      <footer>
        <BayUndo />
        {drill.player && seesShot(drill) && (
          <a class="button" href={practiceLink(drill.player)}>
            Progress
          </a>
        )}
        {mayControl.value && (
          <>
            <button onClick={endDrill}>Back to the range</button>
            <button class="primary" aria-disabled={isBlocked('start')} onClick={() => startDrill(planOf(drill))}>
              Again
            </button>
          </>
        )}
      </footer>
    </section>
  );
}
