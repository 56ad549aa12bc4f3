import { useEffect } from 'preact/hooks';
import { PUTT_LAUNCHES, type PuttLaunch } from '../../model/putting';
import { bay } from '../../state/server-state';
import { changeAllBays, loadVenueConditions, venueConditions } from '../../state/venue-conditions';
import { Choice } from '../controls/choice';

/** How putts start in every bay. */
export function PuttLaunchChoice() {
  // A change on another screen shows in the bay, which is the sign to ask again.
  useEffect(loadVenueConditions, [bay.value?.conditions.putting.launch]);
  return (
    <div class="setting">
      <Choice
        label="Putts should run"
        options={Object.keys(PUTT_LAUNCHES) as PuttLaunch[]}
        chosen={venueConditions.value?.putting.launch}
        name={(launch) => PUTT_LAUNCHES[launch]}
        onChoose={(launch) => changeAllBays(() => ({ conditions: { putting: { launch } } }))}
      />
      <p class="hint">
        A real putt skids before it rolls. In GSPro it rolls from the start, so the same stroke runs much farther.
      </p>
    </div>
  );
}
