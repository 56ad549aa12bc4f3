import { COMMON_SHORTCUTS } from '../components/controls/keys';
import { Toolbar } from '../components/controls/toolbar';
import { Dialogs } from '../components/dialogs/dialogs';
import { Announcer } from '../components/shot/announcer';
import { OverheadMap, SideProfile } from '../components/shot/plots';
import { Tiles } from '../components/shot/tiles';
import { Welcome } from '../components/status/connect';
import { BayHeader, StatusHeader } from '../components/status/headers';
import { chosenTiles } from '../state/preferences';
import { awaitingMonitor } from '../state/screen';
import { bay, shot } from '../state/store';

export function TilesView() {
  return (
    <main class="board" data-hand={bay.value?.hand}>
      <BayHeader />
      <StatusHeader />
      {awaitingMonitor.value && <Welcome />}
      {!awaitingMonitor.value && bay.value && (
        <>
          <Tiles shot={shot.value} ids={chosenTiles.value} />
          <div class="plots">
            <OverheadMap shot={shot.value} targetM={bay.value.target_m} />
            <SideProfile shot={shot.value} targetM={bay.value.target_m} />
          </div>
        </>
      )}
      <Toolbar />
      <Announcer />
      <Dialogs shortcuts={COMMON_SHORTCUTS} />
    </main>
  );
}
