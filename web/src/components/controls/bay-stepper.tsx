import { inWords, plain, sided } from '../../model/format';
import type { BayChange } from '../../model/wire';
import { changeBay } from '../../state/commands';
import type { KnownBay } from '../../state/store';
import { Icon } from './icon';

/** One number of a bay, in the unit that the user sees. */
export interface Dial {
  label: string;
  unit: string;
  min: number;
  max: number;
  step: number;
  /** Shown as left and right. */
  lateral?: boolean;
  read: (bay: KnownBay) => number;
  write: (value: number) => BayChange;
}

/** Two big buttons, since a glove cannot hold a slider. */
export function BayStepper({ bay, dial }: { bay: KnownBay; dial: Dial }) {
  const { label, unit, min, max, step, lateral, read, write } = dial;
  const move = (steps: number) =>
    changeBay((now) => write(Math.min(max, Math.max(min, (Math.round(read(now) / step) + steps) * step))));
  return (
    <div class="stepper" role="group" aria-label={label}>
      <button aria-label={`${label}: ${lateral ? 'left' : 'less'}`} onClick={() => move(-1)}>
        <Icon name={lateral ? 'previous' : 'minus'} />
      </button>
      <div>
        <span class="label">{label}</span>
        <output>{inWords((lateral ? sided : plain)(read(bay), unit, 0))}</output>
      </div>
      <button aria-label={`${label}: ${lateral ? 'right' : 'more'}`} onClick={() => move(1)}>
        <Icon name={lateral ? 'next' : 'plus'} />
      </button>
    </div>
  );
}
