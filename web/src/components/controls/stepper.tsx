import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { inWords, plain, sided } from '../../model/format';
import { nudged, numberOf } from '../../model/number-entry';
import type { BayChange } from '../../model/wire';
import { notify } from '../../state/notice';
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
  /** With this, a tap on the value lets it be typed. */
  onType?: (text: string) => void;
  /** Whether a minus sign may be typed, which a phone's keypad for numbers lacks. */
  signed?: boolean;
}

/** A field for one number. It closes on Enter, on Escape and when it is left. */
function NumberField({
  label,
  value,
  signed,
  onClose,
}: Pick<StepsProps, 'label' | 'value' | 'signed'> & { onClose: (text: string) => void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    if (event.key === 'Escape') event.currentTarget.value = '';
    event.currentTarget.closest('.stepper')?.querySelector('button')?.focus();
  };
  return (
    <input
      ref={field}
      type="text"
      inputMode={signed ? 'text' : 'decimal'}
      enterkeyhint="done"
      autocomplete="off"
      aria-label={label}
      placeholder={value}
      onKeyDown={onKeyDown}
      onBlur={(event) => onClose(event.currentTarget.value)}
    />
  );
}

function Value({ label, value, onType, signed }: Omit<StepsProps, 'ends' | 'onStep'>) {
  const [typing, setTyping] = useState(false);
  const face = (
    <>
      <span class="label">{label}</span> <output>{value}</output>
    </>
  );
  if (!onType) return <div>{face}</div>;
  const close = (text: string) => {
    setTyping(false);
    if (text.trim()) onType(text);
  };
  return typing ? (
    <NumberField label={label} value={value} signed={signed} onClose={close} />
  ) : (
    <button class="stepper-value" aria-label={`${label} ${value}: type a number`} onClick={() => setTyping(true)}>
      {face}
    </button>
  );
}

/** Two big buttons, since a glove cannot hold a slider. */
export function Steps({ label, value, ends: [down, up] = ['left', 'right'], onStep, onType, signed }: StepsProps) {
  return (
    <div class="stepper" role="group" aria-label={label}>
      <button aria-label={`${label}: ${down}`} onClick={() => onStep(-1)}>
        <Icon name={down === 'less' ? 'minus' : 'previous'} />
      </button>
      <Value label={label} value={value} onType={onType} signed={signed} />
      <button aria-label={`${label}: ${up}`} onClick={() => onStep(1)}>
        <Icon name={up === 'more' ? 'plus' : 'next'} />
      </button>
    </div>
  );
}

export function Stepper<State>({ state, dial, onChange }: Props<State>) {
  const { label, unit, min, max, step, lateral, read, write } = dial;
  const move = (steps: number) => onChange((now) => write(nudged(read(now), steps, dial), now));
  const words = (amount: number) => inWords((lateral ? sided : plain)(amount, unit, Number.isInteger(step) ? 0 : 1));
  if (lateral) return <Steps label={label} value={words(read(state))} onStep={move} />;
  const type = (text: string) => {
    const typed = numberOf(text, unit);
    if (typed >= min && typed <= max) onChange((now) => write(typed, now));
    else notify(`${label} not changed`, `Type a number from ${words(min)} to ${words(max)}.`);
  };
  return (
    <Steps
      label={label}
      value={words(read(state))}
      ends={['less', 'more']}
      onStep={move}
      onType={type}
      signed={min < 0}
    />
  );
}
