import type { ComponentChildren } from 'preact';
import { BUILT_IN, recipesFor, type Recipe } from '../../model/recipes';
import type { Settings } from '../../model/settings';
import { useSaver } from '../../state/settings';
import { Choice } from '../controls/choice';
import { Icon } from '../controls/icon';
import { Reasons } from '../settings/fields';

export function ConnectorChoice({ recipe, settings }: { recipe: Recipe; settings: Settings }) {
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

/** A recipe's link and steps, with `children` above them. */
export function Instructions({ recipe, children }: { recipe: Recipe; children?: ComponentChildren }) {
  return (
    <div class="card instructions">
      {children}
      {recipe.caution && <p class="caution">{recipe.caution}</p>}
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
