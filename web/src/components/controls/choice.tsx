import type { ComponentChildren } from 'preact';

interface Props<Option> {
  label: string;
  options: readonly Option[];
  chosen: Option | undefined;
  onChoose: (option: Option) => void;
  /** An option's name, which is also its face unless `face` is given. */
  name?: (option: Option) => string;
  face?: (option: Option) => ComponentChildren;
  columns?: number;
}

/** One of a few, as a grid of buttons. */
export function Choice<Option>({
  label,
  options,
  chosen,
  onChoose,
  name = String,
  face,
  columns = options.length,
}: Props<Option>) {
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="choices" style={{ '--columns': columns }}>
        {options.map((option) => (
          <button
            key={String(option)}
            aria-pressed={option === chosen}
            aria-label={face && name(option)}
            onClick={() => onChoose(option)}
          >
            {(face ?? name)(option)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
