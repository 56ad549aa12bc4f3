// Handicaps as golfers write them, in which "+2" is two strokes better than scratch.
import type { Schemas } from './schema';

export type Handicap = Schemas['Handicap'];

/** The most strokes that the server lets a player give back, and receive. */
const [MOST_GIVEN, MOST_RECEIVED] = [80, 432];

export function handicapWords(handicap: number, decimals = 0): string {
  const digits = Math.abs(handicap).toFixed(decimals);
  return handicap < 0 && Number(digits) > 0 ? `+${digits}` : digits;
}

/** The strokes that a typed handicap stands for. It is undefined for no text, and NaN for text that is no handicap. */
export function readHandicap(text = ''): number | undefined {
  if (text.trim() === '') return undefined;
  const [, sign, digits] = /^([-+−]?)\s*(\d+(?:[.,]\d+)?)$/.exec(text.trim()) ?? [];
  const strokes = Math.round(Number(digits?.replace(',', '.')));
  if (strokes > (sign ? MOST_GIVEN : MOST_RECEIVED)) return NaN;
  return sign ? 0 - strokes : strokes;
}

export function handicapProblem(players: { handicap?: number }[]): string | undefined {
  return players.some(({ handicap }) => Number.isNaN(handicap))
    ? 'A handicap is a number of strokes, such as 12, or +2 for a plus handicap.'
    : undefined;
}
