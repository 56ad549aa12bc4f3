/** An axis from 0 that holds `extent` in at most `most` round steps. */
export function roundScale(extent: number, most: number): { end: number; ticks: number[] } {
  const least = Math.max(extent / most, 1);
  const decade = 10 ** Math.floor(Math.log10(least));
  const step = decade * ([1, 2, 5].find((factor) => factor * decade >= least) ?? 10);
  const count = Math.max(1, Math.ceil(extent / step));
  return { end: count * step, ticks: Array.from({ length: count }, (_, index) => (index + 1) * step) };
}
