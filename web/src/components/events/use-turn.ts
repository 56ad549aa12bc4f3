import { useEffect, useState } from 'preact/hooks';

/** Counts from 0 to below `count` and round again, a step every `ms`. With nothing to take turns, it runs no timer. */
export function useTurn(count: number, ms: number): number {
  const [steps, setSteps] = useState(0);
  const turning = count > 1;
  useEffect(() => {
    if (!turning) return;
    const timer = setInterval(() => setSteps((before) => before + 1), ms);
    return () => clearInterval(timer);
  }, [turning, ms]);
  return turning ? steps % count : 0;
}
