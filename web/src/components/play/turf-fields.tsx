import type { KnownBay } from '../../state/server-state';
import { LockReasons } from '../controls/locks';
import { TurfControls } from '../controls/turf-controls';

/** Firmness and green speed in a form. They are the bay's own, so they change at once and outlast the round. */
export function TurfFields({ state }: { state: KnownBay }) {
  return (
    <div class="rules turf-fields">
      <LockReasons locked={state.locked} settings={['ground.firmness', 'ground.stimp_ft']} />
      <TurfControls state={state} />
    </div>
  );
}
