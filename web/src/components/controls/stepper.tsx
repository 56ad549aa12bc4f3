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
  write: (value: number, state: State) => BayChange;
}

interface Props<State> {
  state: State;
  dial: Dial<State>;
  onChange: (change: (now: State) => BayChange) => void;
}

interface StepsProps {
  label: string;
  value: string;
  /** What a step each way is called. */
  ends?: [string, string];
  onStep: (step: 1 | -1) => void;
}

/** Two big buttons, since a glove cannot hold a slider. */
export function Steps({ label, value, ends: [down, up] = ['left', 'right'], onStep }: StepsProps) {
  return (
    <div class="stepper" role="group" aria-label={label}>
      <button aria-label={`${label}: ${down}`} onClick={() => onStep(-1)}>
        <Icon name={down === 'less' ? 'minus' : 'previous'} />
      </button>
      <div>
        <span class="label">{label}</span>
        <output>{value}</output>
      </div>
      <button aria-label={`${label}: ${up}`} onClick={() => onStep(1)}>
        <Icon name={up === 'more' ? 'plus' : 'next'} />
      </button>
    </div>
  );
}

export function Stepper<State>({ state, dial, onChange }: Props<State>) {
  const { label, unit, min, max, step, lateral, read, write } = dial;
  const move = (steps: number) =>
    onChange((now) => write(Math.min(max, Math.max(min, (Math.round(read(now) / step) + steps) * step)), now));
  const value = inWords((lateral ? sided : plain)(read(state), unit, Number.isInteger(step) ? 0 : 1));
  return <Steps label={label} value={value} ends={lateral ? undefined : ['less', 'more']} onStep={move} />;
}
