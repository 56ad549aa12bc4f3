import { inWords, plain, sided } from '../../model/format';
import type { BayChange } from '../../model/wire';
import { Icon } from './icon';

/** One number of a bay, in the unit that the user sees. */
export interface Dial<State> {
  label: string;
  unit: string;
  min: number;
  max: number;
  step: number;
  /** Shown as left and right. */
  lateral?: boolean;
  read: (state: State) => number;
  write: (value: number) => BayChange;
}

interface Props<State> {
  state: State;
  dial: Dial<State>;
  onChange: (change: (now: State) => BayChange) => void;
}

/** Two big buttons, since a glove cannot hold a slider. */
export function Stepper<State>({ state, dial, onChange }: Props<State>) {
  const { label, unit, min, max, step, lateral, read, write } = dial;
  const move = (steps: number) =>
    onChange((now) => write(Math.min(max, Math.max(min, (Math.round(read(now) / step) + steps) * step))));
  return (
    <div class="stepper" role="group" aria-label={label}>
      <button aria-label={`${label}: ${lateral ? 'left' : 'less'}`} onClick={() => move(-1)}>
        <Icon name={lateral ? 'previous' : 'minus'} />
      </button>
      <div>
        <span class="label">{label}</span>
        <output>{inWords((lateral ? sided : plain)(read(state), unit, 0))}</output>
      </div>
      <button aria-label={`${label}: ${lateral ? 'right' : 'more'}`} onClick={() => move(1)}>
        <Icon name={lateral ? 'next' : 'plus'} />
      </button>
    </div>
  );
}
