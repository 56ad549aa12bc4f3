import { useState } from 'preact/hooks';
import { Caddie } from '../components/answers/caddie';
import { PlaysLike } from '../components/answers/plays-like';
import { LastWhy, WhyTool } from '../components/answers/why';
import { Icon } from '../components/controls/icon';
import { RANGE_SHORTCUTS } from '../components/controls/keys';
import { Tool } from '../components/controls/tool';
import { Toolbar } from '../components/controls/toolbar';
import { Dialogs } from '../components/dialogs/dialogs';
import { DrillResult } from '../components/drill/drill-result';
import { LabDiagnostics } from '../components/lab/diagnostics';
import { LabSliders } from '../components/lab/sliders';
import { PlayPanels, Plots, swinging } from '../components/play/play-panels';
import { PacePanel } from '../components/putting/pace-match';
import { PuttPanel } from '../components/putting/putt-panel';
import { Scorecard } from '../components/round/scorecard';
import { Announcer } from '../components/shot/announcer';
import { SideProfile } from '../components/shot/plots';
import { Squash } from '../components/shot/squash';
import { SceneView } from '../components/shot/scene-view';
import { Tiles } from '../components/shot/tiles';
import { Welcome } from '../components/status/connect';
import { BayHeader, StatusHeader } from '../components/status/headers';
import { SwingReplay } from '../components/video/swing-replay';
import { LONG_AGO, type Shot } from '../model/shot';
import { BRIEF_TILES } from '../model/tiles';
import { caddieWanted, toggleCaddie } from '../state/answers';
import { labInput, labResult, toggleLab, type LabInput } from '../state/lab';
import { notify } from '../state/notice';
import { chosenTiles } from '../state/preferences';
import { seesBay } from '../state/privacy';
import { awaitingMonitor, camera, nextCamera, panelsHidden } from '../state/screen';
import { bay, shot } from '../state/server-state';
import { TilesView } from './tiles';

function Lab({ input }: { input: LabInput }) {
  const result = labResult.value;
  // The lab's shot was never played, so it has no id, bay or time of its own.
  const strike = result && { ...result, shot_id: 0, bay: '', time: '' };
  const flown: Shot | null = strike && { strike, outcome: result, path: result.path, startedAt: LONG_AGO };
  return (
    <>
      <LabSliders input={input} />
      {result && flown && (
        <div class="plots">
          <LabDiagnostics shot={flown} diagnostics={result.diagnostics} />
          <SideProfile shot={flown} targetM={bay.value?.target_m ?? 0} state={bay.value} />
        </div>
      )}
    </>
  );
}

function Panels() {
  if (labInput.value) return <Lab input={labInput.value} />;
  if (awaitingMonitor.value) return <Welcome />;
  if (!bay.value) return null;
  // In a round the map and the caddie fill their column, so the figures give way instead.
  const whyAtSide = bay.value.round !== null && !swinging.value;
  const nothingHit = !shot.value && Boolean(bay.value.round ?? bay.value.drill ?? bay.value.game);
  const answers = (
    <>
      {bay.value.round ? caddieWanted.value && <Caddie /> : <PlaysLike />}
      {!bay.value.round && <PuttPanel />}
      <PacePanel />
      {!whyAtSide && <LastWhy />}
    </>
  );
  // The swing meter takes the figures' room, so a few of them move across.
  const brief = (
    <div class="panel compact">
      <Tiles shot={shot.value} ids={BRIEF_TILES} />
    </div>
  );
  return (
    <>
      <div class="side">
        <PlayPanels>
          <PlaysLike />
          <PuttPanel />
        </PlayPanels>
        {whyAtSide && <LastWhy />}
        {!swinging.value && !nothingHit && (
          <div class="panel figures">
            <Tiles shot={shot.value} ids={chosenTiles.value} />
          </div>
        )}
      </div>
      <Plots targetM={bay.value.target_m} answers={answers}>
        {nothingHit ? false : swinging.value ? brief : undefined}
      </Plots>
      <Squash shot={shot.value} />
    </>
  );
}

export function ProjectorView() {
  const [drawable, setDrawable] = useState(true);
  if (!drawable) return <TilesView />;

  const fallBack = () => {
    setDrawable(false);
    notify('No 3D range', 'This browser gives no WebGL, so it shows the tiles alone.');
  };
  return (
    <main class="projector" data-hand={bay.value?.hand} data-bare={panelsHidden.value}>
      <SceneView onUnavailable={fallBack} />
      <BayHeader />
      <StatusHeader />
      <Panels />
      <Toolbar>
        <button data-repeats onClick={nextCamera}>
          <Icon name="camera" />
          Camera: {camera.value}
        </button>
        <WhyTool />
        {bay.value?.round && seesBay(bay.value.id) && (
          <Tool icon="help" label="Caddie" pressed={caddieWanted.value} onClick={toggleCaddie} />
        )}
        <Tool icon="lab" label="Shot lab" pressed={labInput.value !== null} onClick={toggleLab} />
      </Toolbar>
      <SwingReplay />
      <Scorecard />
      <DrillResult />
      <Announcer />
      <Dialogs shortcuts={RANGE_SHORTCUTS} />
    </main>
  );
}
