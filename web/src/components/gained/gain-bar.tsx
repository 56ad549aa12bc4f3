/** A bar from the middle, to the right for a gain and to the left for a loss. `most` strokes reach the end. */
export function GainBar({ gained, most }: { gained: number; most: number }) {
  return (
    <span class="gain-bar" aria-hidden="true">
      <i data-gains={gained > 0} style={{ width: `${(50 * Math.abs(gained)) / most}%` }} />
    </span>
  );
}
