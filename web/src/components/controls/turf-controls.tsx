import { sentence } from '../../model/format';
import { FIRMNESSES, firmnessOf, FIXED_FAIRWAYS, type Firmness } from '../../model/ground';
import type { BayChange, Surface } from '../../model/wire';
import { changeBay } from '../../state/commands';
import { units } from '../../state/preferences';
import type { KnownBay } from '../../state/server-state';
import { Choice } from './choice';
import { dialsFor } from './dials';
import { Lock } from './locks';
import { Stepper } from './stepper';

/** A range of a fixed firmness would take no notice of the choice, so it becomes a plain fairway. */
function firmnessChange({ conditions, locked }: KnownBay, firmness: Firmness): BayChange {
  const fixed = conditions.ground.surface in FIXED_FAIRWAYS && !locked['ground.surface'];
  return { conditions: { ground: { firmness, ...(fixed && { surface: 'fairway' }) } } };
}

/** What the range is covered with. */
export function SurfaceChoice({ state, surfaces }: { state: KnownBay; surfaces: Surface[] }) {
  const { surface } = state.conditions.ground;
  return (
    <Lock reason={state.locked['ground.surface']}>
      <Choice<Surface>
        label="Surface"
        options={surfaces.filter((option) => !(option in FIXED_FAIRWAYS))}
        chosen={surface in FIXED_FAIRWAYS ? 'fairway' : surface}
        name={sentence}
        columns={3}
        onChoose={(chosen) => changeBay({ conditions: { ground: { surface: chosen } } })}
      />
    </Lock>
  );
}

/** The bay's firmness and green speed, which hold on the range and on every course. */
export function TurfControls({ state }: { state: KnownBay }) {
  const { locked } = state;
  return (
    <>
      <Lock reason={locked['ground.firmness']}>
        <Choice
          label="Firmness"
          options={FIRMNESSES}
          chosen={firmnessOf(state)}
          name={sentence}
          onChoose={(firmness) => changeBay((now) => firmnessChange(now, firmness))}
        />
      </Lock>
      <Lock reason={locked['ground.stimp_ft']}>
        <Stepper state={state} dial={dialsFor(state, units.value).stimp} onChange={changeBay} />
      </Lock>
    </>
  );
}
