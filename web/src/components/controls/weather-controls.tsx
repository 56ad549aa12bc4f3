import { useEffect } from 'preact/hooks';
import { WIND_DIRECTIONS, windSector } from '../../model/format';
import type { BayChange, BayState, HasConditions } from '../../model/wire';
import { changeAllBays, loadVenueConditions, venueConditions } from '../../state/venue-conditions';
import { units } from '../../state/preferences';
import { controlsVenue } from '../../state/server-state';
import { TokenForm } from '../status/token-form';
import { Choice } from './choice';
import { weatherDials } from './dials';
import { Icon } from './icon';
import { Lock, LockReasons } from './locks';
import { Stepper } from './stepper';

interface Props {
  state: HasConditions;
  locked?: BayState['locked'];
  /** The bearing that is up for the arrows. */
  aheadDeg?: number;
  onChange: (change: (now: HasConditions) => BayChange) => void;
}

export function WeatherControls({ state, locked = {}, aheadDeg = 0, onChange }: Props) {
  const dials = weatherDials(units.value);
  return (
    <section class="card">
      <LockReasons locked={locked} settings={['wind', 'air', 'air.altitude_m']} />
      <Lock reason={locked.wind}>
        <Stepper state={state} dial={dials.wind} onChange={onChange} />
        <Choice
          label="Wind direction"
          options={[...WIND_DIRECTIONS.keys()]}
          chosen={windSector(state.conditions.wind.from_deg - aheadDeg)}
          columns={4}
          name={(sector) => WIND_DIRECTIONS[sector] ?? ''}
          face={(sector) => <Icon name="arrow" turnDeg={45 * sector + 180} />}
          onChoose={(sector) =>
            onChange(() => ({ conditions: { wind: { from_deg: (45 * sector + aheadDeg + 360) % 360 } } }))
          }
        />
      </Lock>
      <Lock reason={locked.air}>
        <Stepper state={state} dial={dials.temperature} onChange={onChange} />
        <Lock reason={locked['air.altitude_m']}>
          <Stepper state={state} dial={dials.altitude} onChange={onChange} />
        </Lock>
        <Stepper state={state} dial={dials.humidity} onChange={onChange} />
      </Lock>
    </section>
  );
}

/** The weather controls for all bays, or the token form on a page that may not use them. */
export function VenueWeather() {
  useEffect(loadVenueConditions, []);
  const conditions = venueConditions.value;
  if (!controlsVenue.value) return <TokenForm everyBay />;
  return (
    <div class="bay-controls venue-weather">
      <p>
        Changes go to every bay, and to bays that open later. A bay whose round, game or drill decides its weather takes
        them once that has ended.
      </p>
      {conditions && <WeatherControls state={{ conditions }} onChange={changeAllBays} />}
      {/* How putts run was chosen in the set-up, and a reset of the weather must not undo that. */}
      <button
        onClick={() => {
          loadVenueConditions();
          changeAllBays((now) => ({ reset: true, conditions: { putting: now.conditions.putting } }));
        }}
      >
        Reset weather, ground and ball in all bays
      </button>
    </div>
  );
}
