import { useState } from 'preact/hooks';
import { isBlocked, runOnce } from '../../state/repeat-guard';

/** A button that asks first. It acts on a second tap, unless that comes within half a second of the first. */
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
      aria-disabled={isBlocked('confirm')}
      onClick={() => runOnce('confirm', tap)}
      onBlur={() => setAsked(false)}
    >
      {asked ? `${label}? Tap again` : label}
    </button>
  );
}
