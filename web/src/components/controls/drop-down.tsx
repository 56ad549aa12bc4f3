import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const GAP_PX = 6;

/** Puts a list under its parent, or over it where there is no room below, as when a phone's keyboard is up. */
function place(list: HTMLElement): void {
  const field = list.parentElement?.getBoundingClientRect();
  if (!field) return;
  list.style.width = `${field.width}px`;
  const { offsetTop = 0, height = innerHeight } = visualViewport ?? {};
  const [above, below] = [field.top - offsetTop, offsetTop + height - field.bottom];
  list.style.maxHeight = `${Math.max(above, below) - 2 * GAP_PX}px`;
  const fitsBelow = list.offsetHeight + 2 * GAP_PX <= below || below >= above;
  list.style.top = `${fitsBelow ? field.bottom + GAP_PX : field.top - GAP_PX - list.offsetHeight}px`;
  list.style.left = `${Math.max(0, Math.min(field.left, innerWidth - list.offsetWidth - GAP_PX))}px`;
}

/** A field's list, which no panel or dialog clips. A press on it leaves the focus in the field. */
export function DropDown({ children }: { children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  const follow = () => {
    if (element.current) place(element.current);
  };
  useLayoutEffect(() => {
    // A browser without popovers still shows the list, though a later panel may cover it.
    if ('showPopover' in HTMLElement.prototype) element.current?.showPopover();
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const type of ['scroll', 'resize']) {
      addEventListener(type, follow, options);
      visualViewport?.addEventListener(type, follow, options);
    }
    return () => listening.abort();
  }, []);
  useLayoutEffect(follow);
  return (
    <div ref={element} class="picker-list" popover="manual" onMouseDown={(event) => event.preventDefault()}>
      {children}
    </div>
  );
}
