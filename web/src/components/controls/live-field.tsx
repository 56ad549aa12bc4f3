import { useId } from 'preact/hooks';

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  suggestions?: string[];
  /** Keeps the label for screen readers alone. */
  bare?: boolean;
  onType: (text: string) => void;
  /** Called on Enter, on leaving the field, and on picking a suggestion. */
  onDone?: (text: string) => void;
}

/** A text field that reports every keystroke, and can suggest values. */
export function LiveField({ label, value, placeholder, suggestions = [], bare, onType, onDone }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label class={bare ? 'unseen' : 'label'} for={id}>
        {label}
      </label>
      <input
        id={id}
        type="text"
        autocomplete="off"
        list={suggestions.length > 0 ? `${id}-list` : undefined}
        value={value}
        placeholder={placeholder}
        onInput={(event) => onType(event.currentTarget.value)}
        onChange={(event) => onDone?.(event.currentTarget.value)}
      />
      <datalist id={`${id}-list`}>
        {suggestions.map((text) => (
          <option key={text} value={text} />
        ))}
      </datalist>
    </div>
  );
}
