import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  onYes: () => void;
  /** A second way to go ahead, which is then the usual one. */
  other?: { action: string; onYes: () => void };
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before something that is hard to take back. Cancel has the focus, so a second press of Enter does no harm. */
export function Question({ title, action, onYes, other, onClose, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  const answer = ({ detail: clicks }: MouseEvent, run?: () => void) => {
    // The second click of a double click was meant for the button that opened this.
    if (clicks > 1) return;
    element.current?.close();
    run?.();
  };
  return (
    <dialog class="question" ref={element} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      <p>{children}</p>
      <div class="row">
        <button onClick={(event) => answer(event)}>Cancel</button>
        <button class={other ? undefined : 'danger'} onClick={(event) => answer(event, onYes)}>
          {action}
        </button>
        {other && (
          <button class="primary" onClick={(event) => answer(event, other.onYes)}>
            {other.action}
          </button>
        )}
      </div>
    </dialog>
  );
}
