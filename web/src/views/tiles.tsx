import { COMMON_SHORTCUTS } from '../components/controls/keys';
import { Toolbar } from '../components/controls/toolbar';
import { Dialogs } from '../components/dialogs/dialogs';
import { DrillResult } from '../components/drill/drill-result';
import { PlayPanels, Plots } from '../components/play/play-panels';
import { PacePanel } from '../components/putting/pace-match';
import { PuttPanel } from '../components/putting/putt-panel';
import { Scorecard } from '../components/round/scorecard';
import { Announcer } from '../components/shot/announcer';
import { Tiles } from '../components/shot/tiles';
import { Welcome } from '../components/status/connect';
import { BayHeader, StatusHeader } from '../components/status/headers';
import { SwingReplay } from '../components/video/swing-replay';
import { chosenTiles } from '../state/preferences';
import { awaitingMonitor } from '../state/screen';
import { bay, shot } from '../state/server-state';

export function TilesView() {
  return (
    <main class="board" data-hand={bay.value?.hand}>
      <BayHeader />
      <StatusHeader />
      {awaitingMonitor.value && <Welcome />}
      {!awaitingMonitor.value && bay.value && (
        <>
          <div class="side">
            <PlayPanels>
              <PuttPanel />
            </PlayPanels>
            <Tiles shot={shot.value} ids={chosenTiles.value} />
          </div>
          <Plots
            targetM={bay.value.target_m}
            answers={
              <>
                {!bay.value.round && <PuttPanel />}
                <PacePanel />
              </>
            }
          />
        </>
      )}
      <Toolbar />
      <SwingReplay />
      <Scorecard />
      <DrillResult />
      <Announcer />
      <Dialogs shortcuts={COMMON_SHORTCUTS} />
    </main>
  );
}
