import { useEffect } from 'preact/hooks';
import { firstShot } from '../../model/first-shot';
import { BUILT_IN, recipesFor, type Recipe } from '../../model/recipes';
import { letsOthersIn, type Settings } from '../../model/settings';
import { doctorReport, followDoctorReport } from '../../state/doctor';
import { useSaver } from '../../state/settings';
import { Choice } from '../controls/choice';
import { Icon } from '../controls/icon';
import { Reasons } from '../settings/fields';
import { FirewallHint } from '../settings/other-devices';
import type { SettingsProps } from '../settings/with-settings';
import { AddressToDial, AddressToType } from './connection-details';
import { ShotLight } from './shot-light';
import { Forward, StepFrame } from './step-frame';

function ConnectorChoice({ recipe, settings }: { recipe: Recipe; settings: Settings }) {
  const saver = useSaver();
  const state = settings['setup.monitor'];
  const recipes = recipesFor(recipe.monitor);
  if (recipes.length < 2) return null;
  return (
    <fieldset class="setting" disabled={!state.changeable}>
      <Choice
        label="Connector"
        options={recipes.map(({ id }) => id)}
        chosen={recipe.id}
        name={(id) => recipes.find((each) => each.id === id)?.connector ?? id}
        onChoose={(id) => void saver.save({ 'setup.monitor': id })}
      />
      <Reasons state={state} saver={saver} />
    </fieldset>
  );
}

function Instructions({ recipe, settings }: { recipe: Recipe; settings: Settings }) {
  return (
    <div class="card instructions">
      <ConnectorChoice recipe={recipe} settings={settings} />
      {recipe.link && (
        <a class="button connector-link" href={recipe.link} target="_blank" rel="noreferrer">
          <span>
            {recipe.connector === BUILT_IN ? `${recipe.monitor}’s own page` : `Get ${recipe.connector}`}
            <small>{recipe.link.replace('https://', '')}</small>
          </span>
          <Icon name="external" />
        </a>
      )}
      <ol>
        {recipe.steps.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ol>
      {recipe.tip && <p class="hint">{recipe.tip}</p>}
    </div>
  );
}

export function ConnectStep({ recipe, settings, info }: SettingsProps & { recipe: Recipe }) {
  useEffect(followDoctorReport, []);
  const { listener, dialPort, title = `Connect your ${recipe.monitor}` } = recipe;
  if (!listener && dialPort === undefined)
    return (
      <StepFrame
        title={title}
        lead="The swing meter plays the range, every game and every course."
        back="monitor"
        forward={<Forward to="player" />}
      >
        <Instructions recipe={recipe} settings={settings} />
      </StepFrame>
    );

  const progress = firstShot(doctorReport.value);
  return (
    <StepFrame
      title={title}
      lead={
        listener
          ? 'A connector is the program that passes your monitor’s shots on to Loftwire.'
          : 'This monitor waits to be called, so Loftwire needs its address.'
      }
      back="monitor"
      forward={<Forward to="player" skip={progress.stage !== 'received'} />}
    >
      <div class="step-columns">
        <div>
          <Instructions recipe={recipe} settings={settings} />
          {listener && !recipe.localhostOnly && letsOthersIn(settings) && <FirewallHint />}
        </div>
        <div key={recipe.id}>
          {listener && <AddressToType recipe={recipe} listener={listener} settings={settings} info={info} />}
          {dialPort !== undefined && <AddressToDial port={dialPort} settings={settings} info={info} />}
          <ShotLight progress={progress} />
        </div>
      </div>
    </StepFrame>
  );
}
