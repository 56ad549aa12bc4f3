import { useState } from 'preact/hooks';

/** A button that asks first: it acts only on a second tap. */
export function Confirm({ label, name, onConfirm }: { label: string; name?: string; onConfirm: () => void }) {
  const [asked, setAsked] = useState(false);
  const tap = () => {
    setAsked(!asked);
    if (asked) onConfirm();
  };
  return (
    <button
      class={asked ? 'danger' : undefined}
      aria-label={asked ? undefined : name}
      onClick={tap}
      onBlur={() => setAsked(false)}
    >
      {asked ? `${label}? Tap again` : label}
    </button>
  );
}
