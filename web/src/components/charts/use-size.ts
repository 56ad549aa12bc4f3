import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export interface Size {
  width: number;
  height: number;
  /** The size of the element's font. */
  em: number;
}

/** An element's size in pixels, so that a chart is drawn to fit and its text is not stretched. */
export function useSize(): [RefObject<HTMLDivElement>, Size | undefined] {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver((entries) => {
      // What is hidden, as in print, keeps its last size.
      for (const { contentRect, target } of entries.filter((entry) => entry.contentRect.width > 0))
        setSize({
          width: contentRect.width,
          height: contentRect.height,
          em: parseFloat(getComputedStyle(target).fontSize),
        });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, size];
}
