import { findRecipe, MONITOR_CHOICES, recipesFor, type Recipe } from '../../model/recipes';
import { useSaver } from '../../state/settings';
import { goToStep } from '../../state/setup';
import { firstTap } from '../controls/double-tap';
import { Reasons } from '../settings/fields';
import type { SettingsProps } from '../settings/with-settings';
import { GuideLink } from '../status/guide-link';
import { Forward, StepFrame } from './step-frame';

export function MonitorStep({ settings }: SettingsProps) {
  const saver = useSaver();
  const state = settings['setup.monitor'];
  const chosen = findRecipe(state.value);
  const choose = async ({ id, monitor }: Recipe) => {
    if (monitor === chosen?.monitor || (await saver.save({ 'setup.monitor': id }))) goToStep('connect');
  };
  return (
    <StepFrame
      title="Which launch monitor do you own?"
      lead={
        <>
          Four short steps take you to your first shot, and you can change everything later. The <GuideLink /> has more.
        </>
      }
      forward={chosen ? <Forward to="connect" /> : <Forward to="player" skip />}
    >
      <fieldset class="monitors" aria-label="Monitor" disabled={!state.changeable}>
        {MONITOR_CHOICES.map((recipe) => (
          <button
            key={recipe.id}
            aria-pressed={recipe.monitor === chosen?.monitor}
            onClick={firstTap(() => void choose(recipe))}
          >
            <b>{recipe.monitor}</b>
            <small>
              {recipesFor(recipe.monitor)
                .map(({ connector }) => connector)
                .join(', ')}
            </small>
          </button>
        ))}
      </fieldset>
      <Reasons state={state} saver={saver} />
    </StepFrame>
  );
}
