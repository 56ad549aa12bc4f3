import { RANGE_SHORTCUTS } from '../components/controls/keys';
import { Dialogs } from '../components/dialogs/dialogs';
import { SceneView } from '../components/shot/scene-view';
import { Tiles } from '../components/shot/tiles';
import { Who } from '../components/status/headers';
import { drillProgressWords } from '../model/drills';
import { chosenTiles } from '../state/preferences';
import { bay, shot } from '../state/server-state';

const SHORTCUTS = RANGE_SHORTCUTS.filter(({ keys }) => !keys.some((key) => 'LAH'.includes(key)));

/** The tracer and a strip of figures on a transparent page, to lay over a camera's picture. */
export function OverlayView() {
  return (
    <main class="overlay">
      <SceneView transparent />
      {bay.value && (
        <div class="panel strip">
          <Who state={bay.value} />
          {bay.value.drill && <b class="panel drill-progress">{drillProgressWords(bay.value.drill)}</b>}
          <Tiles shot={shot.value} ids={chosenTiles.value} />
        </div>
      )}
      <Dialogs shortcuts={SHORTCUTS} />
    </main>
  );
}
