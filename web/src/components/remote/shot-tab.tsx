import type { Round } from '../../model/course';
import { clubMark } from '../../model/clubs';
import { BRIEF_TILES } from '../../model/tiles';
import { changeBay, stepClub } from '../../state/commands';
import { units } from '../../state/preferences';
import { bay, mayControl, shot, type KnownBay } from '../../state/server-state';
import { PlaysLike } from '../answers/plays-like';
import { LastWhy } from '../answers/why';
import { WithControl } from '../controls/bay-controls';
import { dialsFor } from '../controls/dials';
import { Clubs } from '../controls/equipment';
import { StrokeTools } from '../controls/play-tools';
import { Stepper, Steps } from '../controls/stepper';
import { BayUndo } from '../controls/undo-button';
import { playing, PlayPanels, swinging } from '../play/play-panels';
import { PuttPanel } from '../putting/putt-panel';
import { Tiles } from '../shot/tiles';

export function ClubAndAim({ state }: { state: KnownBay }) {
  return (
    <div class="club-and-aim">
      <Steps label="Club" value={clubMark(state.club)} ends={['longer', 'shorter']} onStep={stepClub} />
      <Stepper state={state} dial={dialsFor(state, units.value).aim} onChange={changeBay} />
    </div>
  );
}

function StrokeControls({ state, round }: { state: KnownBay; round: Round }) {
  return (
    <section class="card stroke-controls">
      {round.turn && mayControl.value && !swinging.value && <ClubAndAim state={state} />}
      <div class="toolbar">
        <StrokeTools round={round} />
      </div>
      <BayUndo />
    </section>
  );
}

/** What is needed between two shots. The clubs have a tab of their own while something is being played. */
export function ShotTab() {
  const state = bay.value;
  const advice = state?.round && (
    <>
      <PlaysLike />
      <PuttPanel />
    </>
  );
  // The rows of several players fill the round's column, so its advice then stands with the controls.
  const adviceWithRound = swinging.value || state?.round?.players.length === 1;
  return (
    <div class="remote-columns">
      <PlayPanels>{adviceWithRound && advice}</PlayPanels>
      <div>
        {!adviceWithRound && advice}
        {state?.round && <StrokeControls state={state} round={state.round} />}
        {(shot.value ?? !playing.value) && (
          <div class="card compact">
            <Tiles shot={shot.value} ids={BRIEF_TILES} />
          </div>
        )}
        {!state?.round && <PlaysLike steady />}
        {!state?.round && <PuttPanel />}
        <LastWhy plotted={!state?.round} />
      </div>
      {!(playing.value && mayControl.value) && (
        <WithControl>{(known, info) => <Clubs state={known} info={info} />}</WithControl>
      )}
    </div>
  );
}
