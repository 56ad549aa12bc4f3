// A game in words.
import type { Game, GameKind } from './course';
import { counted, measure, plain, type Figure } from './format';
import { lengthWords } from './round';
import { groundUnit, type Units } from './units';

export const GAMES: Record<GameKind, { name: string; rule: string }> = {
  closest_to_pin: { name: 'Closest to the pin', rule: 'The ball that stops nearest wins.' },
  long_drive: { name: 'Long drive', rule: 'The longest that stays in the grid wins.' },
  target_points: { name: 'Target points', rule: 'Every target scores. The most points win.' },
};

export function scoreFigure(kind: GameKind, score: number | null, units: Units): Figure {
  if (kind === 'target_points') return plain(score ?? undefined, 'pts', 0);
  return measure(score ?? undefined, groundUnit(units, kind === 'closest_to_pin'));
}

/** "150 yd · 5 shots each". */
export function termsWords({ pin, grid, shots }: Game, units: Units): string {
  const where = pin ? lengthWords(Math.hypot(...pin), units) : grid && `${lengthWords(grid.width_m, units)} wide`;
  return [where, `${counted(shots, 'shot')} each`].filter(Boolean).join(' · ');
}
