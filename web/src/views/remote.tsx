import { Caddie } from '../components/answers/caddie';
import { PlaysLike } from '../components/answers/plays-like';
import { LastWhy, WhyTool } from '../components/answers/why';
import { BayControls } from '../components/controls/bay-controls';
import { dialsFor } from '../components/controls/dials';
import { PlayTools, StrokeTools } from '../components/controls/play-tools';
import { Stepper } from '../components/controls/stepper';
import { Tool } from '../components/controls/tool';
import { HistoryLink } from '../components/controls/toolbar';
import { BayUndo } from '../components/controls/undo-button';
import { Dialogs } from '../components/dialogs/dialogs';
import { DrillResult } from '../components/drill/drill-result';
import { PlayPanels, swinging } from '../components/play/play-panels';
import { PuttPanel } from '../components/putting/putt-panel';
import { HoleMap } from '../components/round/hole-map';
import { Scorecard } from '../components/round/scorecard';
import { Announcer } from '../components/shot/announcer';
import { Suspects } from '../components/shot/suspects';
import { Tiles } from '../components/shot/tiles';
import { Who } from '../components/status/headers';
import { Light } from '../components/status/light';
import { TimeLeft } from '../components/status/time-left';
import { BRIEF_TILES } from '../model/tiles';
import { changeBay, playTestShot, replayEverywhere } from '../state/commands';
import { units } from '../state/preferences';
import { dialog } from '../state/screen';
import { bay, mayControl, shot } from '../state/server-state';

function RoundCards() {
  const state = bay.value;
  if (!state?.round) return null;
  const aims = state.round.turn && mayControl.value && !swinging.value;
  return (
    <>
      <section class="card stroke-controls">
        {aims && <Stepper state={state} dial={dialsFor(state, units.value).aim} onChange={changeBay} />}
        <div class="toolbar">
          <StrokeTools round={state.round} />
        </div>
        <BayUndo />
      </section>
      <Caddie />
      <HoleMap round={state.round} />
    </>
  );
}

export function RemoteView() {
  return (
    <main class="remote">
      <header>
        {bay.value && <Who state={bay.value} />}
        <Light monitor={bay.value?.monitor} />
      </header>
      <TimeLeft booking={bay.value?.booking} />
      <Suspects />
      <PlayPanels>
        <PlaysLike />
        <PuttPanel />
      </PlayPanels>
      <RoundCards />
      <div class="card compact">
        <Tiles shot={shot.value} ids={BRIEF_TILES} />
      </div>
      {!bay.value?.round && <PlaysLike steady />}
      {!bay.value?.round && <PuttPanel />}
      {shot.value && <WhyTool />}
      <LastWhy plotted={!bay.value?.round} />
      <BayControls />
      <nav class="toolbar" aria-label="Tools">
        <PlayTools />
        <Tool icon="replay" label="Replay" onClick={replayEverywhere} disabled={!mayControl.value || !shot.value} />
        <Tool icon="play" label="Test shot" onClick={playTestShot} disabled={!mayControl.value || !bay.value} />
        <HistoryLink />
        <Tool icon="settings" label="Settings" onClick={() => (dialog.value = 'settings')} />
      </nav>
      <Scorecard />
      <DrillResult />
      <Announcer />
      <Dialogs />
    </main>
  );
}
