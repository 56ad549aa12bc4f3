// Numbers that a user types or nudges.

/** NaN for what is no number. A comma or a point before three digits groups thousands, as in 5,280 or 1.600. */
export function numberOf(typed: string, unit: string): number {
  const digits = typed
    .replace(unit, '')
    .replace(/[\s°]|[,.](?=\d{3}(?!\d))/g, '')
    .replace(',', '.')
    .replace('−', '-');
  return digits ? Number(digits) : NaN;
}

/** Rounds a value to a whole number of steps, moves it by `steps` of them, and keeps it in range. */
export function nudged(
  value: number,
  steps: number,
  { min, max, step }: Record<'min' | 'max' | 'step', number>,
): number {
  return Math.min(max, Math.max(min, (Math.round(value / step) + steps) * step));
}
