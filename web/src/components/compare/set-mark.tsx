import type { Side } from '../../model/comparison';

/** Set A is a circle and set B a square, so that they differ without colour. */
export function SetMark({ side }: { side: Side }) {
  return <i class="set-mark" data-set={side} aria-hidden="true" />;
}
