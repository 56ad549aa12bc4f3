// Panning and zooming a map by mouse, touch and keyboard.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { between, distance, type Extent } from '../../model/course-draft';
import type { Place } from '../../model/wire';

const METRES_PER_PIXEL = { least: 0.04, most: 20 };
/** A pointer that moves less than this before it lifts has tapped. */
const TAP_SLOP_PX = 6;
const KEY_STEP_PX = 12;
const DOUBLE_TAP_MS = 500;
export const ZOOM_STEP = 1.6;

const ARROWS: Record<string, Place> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The step that an arrow key asks for, which Shift makes ten times as long. It is undefined for any other key. */
export function arrowStep({ key, shiftKey }: KeyboardEvent, length: number): Place | undefined {
  const arrow = ARROWS[key];
  const reach = shiftKey ? 10 * length : length;
  return arrow && [arrow[0] * reach, arrow[1] * reach];
}

interface View {
  centre: Place;
  metresPerPixel: number;
}

const limited = (scale: number) => Math.min(METRES_PER_PIXEL.most, Math.max(METRES_PER_PIXEL.least, scale));

/**
 * The map first shows `home`, and goes back to it whenever `homeKey` changes. `onTap` is told of a tap, and of Enter,
 * which taps the middle. Pixels are counted from the middle of the element.
 */
export function useMapView(home: Extent, homeKey: unknown, onTap: (place: Place, metresPerPixel: number) => void) {
  const element = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState<Place>([0, 0]);
  const [view, setView] = useState<View>();
  const pointers = useRef(new Map<number, Place>());
  const travelledPx = useRef(0);
  const lastTap = useRef({ pixel: [0, 0] as Place, at: -Infinity });

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize([entry.contentRect.width, entry.contentRect.height]);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  const measured = width > 0 && height > 0;
  useLayoutEffect(() => {
    const metresPerPixel = limited(Math.max(home.size[0] / width, home.size[1] / height));
    if (measured) setView({ centre: home.centre, metresPerPixel });
  }, [measured, homeKey]);

  const { centre, metresPerPixel } = view ?? { centre: home.centre, metresPerPixel: 1 };
  const placeAt = ([x, y]: Place): Place => [centre[0] + x * metresPerPixel, centre[1] + y * metresPerPixel];
  const pixelOf = ({ clientX, clientY }: MouseEvent): Place => {
    const { left = 0, top = 0 } = element.current?.getBoundingClientRect() ?? {};
    return [clientX - left - width / 2, clientY - top - height / 2];
  };
  /** Magnifies the map by `factor`, and brings the ground that was under the pixel `from` to the pixel `to`. */
  const shift = (from: Place, to: Place, factor = 1) =>
    setView((old) => {
      if (!old) return old;
      const scale = limited(old.metresPerPixel / factor);
      const along = (axis: 0 | 1) => old.centre[axis] + from[axis] * old.metresPerPixel - to[axis] * scale;
      return { centre: [along(0), along(1)], metresPerPixel: scale };
    });
  const zoom = (factor: number) => shift([0, 0], [0, 0], factor);

  const listeners = {
    onPointerDown: (event: PointerEvent) => {
      if (event.button !== 0) return;
      element.current?.setPointerCapture(event.pointerId);
      travelledPx.current = pointers.current.size === 0 ? 0 : Infinity;
      pointers.current.set(event.pointerId, pixelOf(event));
    },
    onPointerMove: (event: PointerEvent) => {
      const [from, to] = [pointers.current.get(event.pointerId), pixelOf(event)];
      if (!from) return;
      const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
      pointers.current.set(event.pointerId, to);
      travelledPx.current += distance(from, to);
      if (!other) shift(from, to);
      else shift(between(from, other, 0.5), between(to, other, 0.5), distance(to, other) / distance(from, other) || 1);
    },
    onPointerUp: (event: PointerEvent) => {
      if (!pointers.current.delete(event.pointerId) || travelledPx.current > TAP_SLOP_PX) return;
      const [pixel, before] = [pixelOf(event), lastTap.current];
      lastTap.current = { pixel, at: event.timeStamp };
      const repeats = event.timeStamp - before.at < DOUBLE_TAP_MS && distance(pixel, before.pixel) < TAP_SLOP_PX;
      if (!repeats) onTap(placeAt(pixel), metresPerPixel);
    },
    onPointerCancel: (event: PointerEvent) => pointers.current.delete(event.pointerId),
    onWheel: (event: WheelEvent) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
      shift(pixelOf(event), pixelOf(event), Math.exp(-pixels / 400));
    },
    onKeyDown: (event: KeyboardEvent) => {
      if (event.target !== element.current || event.ctrlKey || event.metaKey) return;
      const step = arrowStep(event, KEY_STEP_PX);
      if (step) shift(step, [0, 0]);
      else if (event.key === '+' || event.key === '=') zoom(ZOOM_STEP);
      else if (event.key === '-') zoom(1 / ZOOM_STEP);
      else if (event.key === 'Enter' || event.key === ' ') onTap(centre, metresPerPixel);
      else return;
      event.preventDefault();
    },
  };

  const extent: Extent = { centre, size: [width * metresPerPixel, height * metresPerPixel] };
  const project = ([x, z]: Place): Place => [(x - centre[0]) / metresPerPixel, (z - centre[1]) / metresPerPixel];
  return { element, listeners, ready: view !== undefined, extent, metresPerPixel, project, zoom };
}
