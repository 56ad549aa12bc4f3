// The second tap of a double one does nothing more.
import { useRef } from 'preact/hooks';

/** A click handler that ignores the second tap. */
export const firstTap =
  (run: () => unknown) =>
  ({ detail: clicks }: MouseEvent): void => {
    if (clicks < 2) run();
  };

/** A capturing click handler that keeps the second tap from a button which the first has put under the finger. */
export function useStrayTapGuard(): (event: MouseEvent) => void {
  const tapped = useRef<Element | null>(null);
  return (event) => {
    const button = (event.target as Element).closest('button');
    if (event.detail < 2) tapped.current = button;
    else if (button && button !== tapped.current) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
}
