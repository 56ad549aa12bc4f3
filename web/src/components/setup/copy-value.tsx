import { useEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../controls/icon';

const OUTCOME_SHOWN_MS = 2500;

/** Copies an element's text. Browsers give the clipboard only to localhost and HTTPS, so elsewhere it copies a selection. */
async function copyText(element: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    getSelection()?.selectAllChildren(element);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else works on a plain HTTP page.
    return document.execCommand('copy');
  }
}

/** Something to type into a connector, with a button that copies it. */
export function CopyValue({ label, value }: { label: string; value: string | number }) {
  const text = useRef<HTMLSpanElement>(null);
  const [outcome, setOutcome] = useState<'Copied' | 'Press Ctrl+C'>();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), OUTCOME_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => {
    if (text.current) setOutcome((await copyText(text.current)) ? 'Copied' : 'Press Ctrl+C');
  };
  return (
    <div class="copy-value" role="group" aria-label={label}>
      <span class="label">{label}</span>
      <span class="value" ref={text}>
        {value}
      </span>
      <button aria-live="polite" onClick={() => void copy()}>
        <Icon name={outcome === 'Copied' ? 'check' : 'copy'} />
        {outcome ?? 'Copy'}
      </button>
    </div>
  );
}
