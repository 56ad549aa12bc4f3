import { findRecipe } from '../../model/recipes';
import { followDefaultUnits } from '../../state/preferences';
import { bay } from '../../state/server-state';
import { PlayerControls } from '../controls/bay-controls';
import { PuttLaunchChoice } from '../settings/putt-launch';
import { Altitude, DefaultUnits } from '../settings/units';
import type { SettingsProps } from '../settings/with-settings';
import { Forward, StepFrame } from './step-frame';

export function PlayerStep({ settings }: SettingsProps) {
  return (
    <StepFrame
      title="Who is playing?"
      lead="Your shots are kept under your name, so that Loftwire can learn how far each club goes."
      back={findRecipe(settings['setup.monitor'].value) ? 'connect' : 'monitor'}
      forward={<Forward to="phone" />}
    >
      <div class="step-columns">
        <div class="card">
          <h3>You</h3>
          {bay.value ? (
            <PlayerControls state={bay.value} />
          ) : (
            <p class="hint">A name and a hand belong to a bay, and yours opens when its monitor connects.</p>
          )}
          <PuttLaunchChoice />
        </div>
        <div class="card">
          <h3>Your units</h3>
          <DefaultUnits settings={settings} onSaved={followDefaultUnits} />
          <Altitude settings={settings} />
        </div>
      </div>
    </StepFrame>
  );
}
