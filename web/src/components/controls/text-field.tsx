import { useState } from 'preact/hooks';
import { tidyName } from '../../model/players';

interface Props {
  label: string;
  /** The saved text. */
  text: string;
  placeholder?: string;
  maxLength: number;
  onCommit: (text: string) => void;
}

/** Commits on Enter or on leaving the field. What is being typed is kept apart, so that news cannot wipe it. */
export function TextField({ label, text, placeholder, maxLength, onCommit }: Props) {
  const [draft, setDraft] = useState<string>();
  const commit = (event: Event) => {
    event.preventDefault();
    if (draft !== undefined && tidyName(draft) !== text) onCommit(tidyName(draft));
    setDraft(undefined);
  };
  return (
    <form onSubmit={commit}>
      <label>
        <span class="label">{label}</span>
        <input
          type="text"
          value={draft ?? text}
          maxLength={maxLength}
          placeholder={placeholder}
          autocomplete="off"
          enterkeyhint="done"
          onInput={(event) => setDraft(event.currentTarget.value)}
          onBlur={commit}
        />
      </label>
    </form>
  );
}
