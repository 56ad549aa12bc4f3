import { useId, useState } from 'preact/hooks';
import { fixed } from '../../model/format';
import { Icon } from './icon';

interface Props {
  label: string;
  unit: string;
  value: number;
  min: number;
  max: number;
  step: number;
  onChange: (value: number) => void;
}

/** A comma or a point before three digits groups thousands, as in 5,280 or 1.600. */
export function numberOf(typed: string, unit: string): number {
  const digits = typed
    .replace(unit, '')
    .replace(/[\s°]|[,.](?=\d{3}(?!\d))/g, '')
    .replace(',', '.')
    .replace('−', '-');
  return digits ? Number(digits) : NaN;
}

/** A whole number that can be typed, or nudged by a step. */
export function TypedStepper({ label, unit, value, min, max, step, onChange }: Props) {
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const [refused, setRefused] = useState(false);
  const change = (next: number) => {
    const good = next >= min && next <= max;
    setDraft(undefined);
    setRefused(!good);
    if (good) onChange(Math.round(next));
  };
  const commit = (event: Event) => {
    event.preventDefault();
    if (draft !== undefined) change(numberOf(draft, unit));
  };
  const nudge = (steps: number) => change(Math.min(max, Math.max(min, (Math.round(value / step) + steps) * step)));
  return (
    <form class="typed-stepper" onSubmit={commit}>
      <label class="label" for={id}>
        {label} <span>({unit})</span>
      </label>
      <button type="button" aria-label={`${label}: less`} onClick={() => nudge(-1)}>
        <Icon name="minus" />
      </button>
      <input
        id={id}
        type="text"
        inputMode={min < 0 ? 'text' : 'numeric'}
        value={draft ?? fixed(value, 0)}
        autocomplete="off"
        enterkeyhint="done"
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onBlur={commit}
      />
      <button type="button" aria-label={`${label}: more`} onClick={() => nudge(1)}>
        <Icon name="plus" />
      </button>
      {refused && (
        <p class="failure" role="alert">
          Type a number from {fixed(min, 0)} to {fixed(max, 0)}.
        </p>
      )}
    </form>
  );
}
