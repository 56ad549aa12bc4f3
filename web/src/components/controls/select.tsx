import { useId } from 'preact/hooks';

export type Option<Value> = [value: Value, name: string];

/** "All", and then the values. The chosen one stays although its last shot has gone. */
export function optionsWithAll<Value>(
  all: string,
  values: Value[],
  chosen: Value | undefined,
  name: (value: Value) => string,
) {
  const listed = chosen === undefined || values.includes(chosen) ? values : [chosen, ...values];
  return [[undefined, all], ...listed.map((value) => [value, name(value)])] as Option<Value | undefined>[];
}

interface Props<Value> {
  label: string;
  options: Option<Value>[];
  chosen: Value;
  onChoose: (value: Value) => void;
  /** Keeps the label for screen readers alone. */
  bare?: boolean;
}

/** One of many, as a drop-down list. */
export function Select<Value>({ label, options, chosen, onChoose, bare }: Props<Value>) {
  const id = useId();
  const choose = (index: number) => {
    const option = options[index];
    if (option) onChoose(option[0]);
  };
  return (
    <div class="field">
      <label class={bare ? 'unseen' : 'label'} for={id}>
        {label}
      </label>
      <select
        id={id}
        value={options.findIndex(([value]) => value === chosen)}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {options.map(([, name], index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
