// The set-up's step, which the address holds, and the ways into and out of the set-up.
import { effect, signal } from '@preact/signals';
import { hasFlagForTab, setFlagForTab } from '../client/storage';
import { viewLink } from './address';
import { controlsVenue, server } from './server-state';

export const STEPS = ['monitor', 'connect', 'player', 'phone'] as const;
export type Step = (typeof STEPS)[number];

const LEFT_SETUP = 'left-setup';

function stepInAddress(): Step {
  const asked = new URLSearchParams(location.search).get('step');
  return STEPS.find((name) => name === asked) ?? 'monitor';
}

export const step = signal(stepInAddress());

export function goToStep(next: Step): void {
  if (next === step.value) return;
  const address = new URL(location.href);
  address.searchParams.set('step', next);
  history.pushState(null, '', address);
  step.value = next;
}

/** Follows the browser's Back and Forward. Returns a cleanup function. */
export function followStep(): () => void {
  const follow = () => (step.value = stepInAddress());
  addEventListener('popstate', follow);
  return () => removeEventListener('popstate', follow);
}

/** Leads to the set-up on a first run. It looks only when the page gains control, so it never interrupts play. */
export function leadToSetup(): void {
  effect(() => {
    if (controlsVenue.value && server.peek()?.setup.needed && !hasFlagForTab(LEFT_SETUP))
      location.replace(viewLink('/setup'));
  });
}

/** Goes to the range. If `setup.done` could not be saved, this tab is still not led back. */
export function leaveSetup(doneIsSaved: boolean): void {
  if (!doneIsSaved) setFlagForTab(LEFT_SETUP);
  location.assign(viewLink('/'));
}
