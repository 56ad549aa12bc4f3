import { useEffect } from 'preact/hooks';
import { Dialogs } from '../components/dialogs/dialogs';
import { WithSettings, type SettingsProps } from '../components/settings/with-settings';
import { ConnectStep } from '../components/setup/connect-step';
import { LeaveButton } from '../components/setup/leave-button';
import { MonitorStep } from '../components/setup/monitor-step';
import { PhoneStep } from '../components/setup/phone-step';
import { PlayerStep } from '../components/setup/player-step';
import { Brand } from '../components/status/connect';
import { findRecipe } from '../model/recipes';
import { controlsVenue } from '../state/server-state';
import { settings } from '../state/settings';
import { followStep, goToStep, step, STEPS, type Step } from '../state/setup';

const STEP_NAMES: Record<Step, string> = { monitor: 'Monitor', connect: 'Connect', player: 'You', phone: 'Phone' };

const chosenRecipe = () => findRecipe(settings.value?.['setup.monitor'].value ?? null);
/** There is no recipe to show until a monitor has been chosen. */
const shownStep = (): Step => (step.value === 'connect' && !chosenRecipe() ? 'monitor' : step.value);

function StepList() {
  return (
    <nav class="step-list" aria-label="Steps">
      {STEPS.map((name, index) => (
        <button
          key={name}
          aria-current={name === shownStep() ? 'step' : undefined}
          disabled={name === 'connect' && !chosenRecipe()}
          onClick={() => goToStep(name)}
        >
          <i>{index + 1}</i>
          {STEP_NAMES[name]}
        </button>
      ))}
    </nav>
  );
}

function CurrentStep(props: SettingsProps) {
  const recipe = chosenRecipe();
  if (step.value === 'phone') return <PhoneStep {...props} />;
  if (step.value === 'player') return <PlayerStep {...props} />;
  return step.value === 'connect' && recipe ? <ConnectStep recipe={recipe} {...props} /> : <MonitorStep {...props} />;
}

/** The first run: which monitor, how to connect it, who is playing, and the phone. */
export function SetupView() {
  useEffect(followStep, []);
  return (
    <main class="setup">
      <header>
        <Brand />
        {controlsVenue.value && settings.value && (
          <>
            <StepList />
            <LeaveButton kind="quiet" settings={settings.value}>
              {settings.value['setup.done'].value ? 'Close the set-up' : 'Skip the set-up'}
            </LeaveButton>
          </>
        )}
      </header>
      <WithSettings>{(props) => <CurrentStep {...props} />}</WithSettings>
      <Dialogs />
    </main>
  );
}
