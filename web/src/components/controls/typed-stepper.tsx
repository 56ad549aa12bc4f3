import { useId, useState } from 'preact/hooks';
import { fixed } from '../../model/format';
import { nudged, numberOf } from '../../model/number-entry';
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

/** A whole number in a form, whose field is always open. A bay's numbers use `Stepper`, which opens one on a tap. */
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
  const nudge = (steps: number) => change(nudged(value, steps, { min, max, step }));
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
