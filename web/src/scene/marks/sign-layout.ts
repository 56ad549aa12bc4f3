/** A rectangle in pixels from the bottom left of the view. */
export interface Plate {
  left: number;
  bottom: number;
  width: number;
  height: number;
}

const gapPx = 4;

function overlap(a: Plate, b: Plate): boolean {
  const across = a.left < b.left + b.width + gapPx && b.left < a.left + a.width + gapPx;
  return across && a.bottom < b.bottom + b.height + gapPx && b.bottom < a.bottom + a.height + gapPx;
}

/** Raises `plate` just clear of everything in `taken`. */
export function raisedClear(plate: Plate, taken: Plate[]): Plate {
  const raised = { ...plate };
  for (const other of [...taken].sort((a, b) => a.bottom - b.bottom)) {
    if (overlap(raised, other)) raised.bottom = other.bottom + other.height + gapPx;
  }
  return raised;
}
