import { Vector2 } from 'three';

/** Pixels are counted from the bottom left of the element. */
export interface PickerEvents {
  isHandle: (pixel: Vector2) => boolean;
  /** The pixel of the target's foot. */
  foot: () => Vector2;
  onDrag: (pixel: Vector2) => void;
  onDrop: (pixel: Vector2) => void;
  onCancel: () => void;
  /** A tap anywhere but on the handle. */
  onTap: (pixel: Vector2) => void;
}

const doubleTapMs = 400;
const tapPx = 8;

/** Lets the user drag the target by its sign, or double-tap where it should go, until `signal` aborts. */
export function listenForPicks(element: HTMLElement, events: PickerEvents, signal: AbortSignal): void {
  let down = new Vector2();
  let toFoot: Vector2 | null = null;
  let lastTap: { pixel: Vector2; time: number } | null = null;

  const on = (
    type: `pointer${'down' | 'move' | 'up' | 'cancel'}`,
    handle: (pixel: Vector2, event: PointerEvent) => void,
  ) => {
    const listener = (event: PointerEvent) => {
      const { left, bottom } = element.getBoundingClientRect();
      if (event.isPrimary) handle(new Vector2(event.clientX - left, bottom - event.clientY), event);
    };
    element.addEventListener(type, listener, { signal, capture: true });
  };

  on('pointerdown', (pixel, event) => {
    down = pixel;
    if (!events.isHandle(pixel)) return;
    toFoot = events.foot().sub(pixel);
    element.setPointerCapture(event.pointerId);
    event.stopImmediatePropagation(); // or the camera would orbit as well
  });

  on('pointermove', (pixel) => {
    element.style.cursor = toFoot ? 'grabbing' : events.isHandle(pixel) ? 'grab' : '';
    if (toFoot) events.onDrag(pixel.add(toFoot));
  });

  on('pointerup', (pixel, { timeStamp: time, button }) => {
    const tapped = pixel.distanceTo(down) < tapPx;
    const again = lastTap && time - lastTap.time < doubleTapMs && pixel.distanceTo(lastTap.pixel) < 4 * tapPx;
    lastTap = tapped && !again ? { pixel, time } : null;
    if (toFoot && tapped) events.onCancel();
    else if (toFoot) events.onDrop(pixel.add(toFoot));
    else if (tapped && again) events.onDrop(pixel);
    else if (tapped && button === 0) events.onTap(pixel);
    toFoot = null;
  });

  on('pointercancel', () => {
    if (toFoot) events.onCancel();
    toFoot = null;
  });
}
