import { useEffect, useState } from 'preact/hooks';
import { duration } from '../../model/path';
import type { Shot } from '../../model/shot';

/** Seconds into a shot. The caller is drawn on every frame until `end`, which is when the ball rests unless given. */
export function usePlayback(shot: Shot | undefined, end = shot?.path ? duration(shot.path) : 0): number {
  const [, setFrame] = useState(0);
  const t = shot ? Math.min((performance.now() - shot.startedAt) / 1000, end) : 0;
  useEffect(() => {
    if (t >= end) return;
    const frame = requestAnimationFrame(setFrame);
    return () => cancelAnimationFrame(frame);
  });
  return t;
}
