// A game in words.
import type { Game, GameKind } from './course';
import { counted, inWords, measure, plain, sentence, windWords, type Figure } from './format';
import { groundWords } from './ground';
import { lengthWords } from './round';
import { inDisplayUnits } from './server-text';
import { fromCelsius, groundUnit, type Units } from './units';
import type { Conditions } from './wire';

export const GAMES: Record<GameKind, { name: string; rule: string }> = {
  closest_to_pin: { name: 'Closest to the pin', rule: 'The ball that stops nearest wins.' },
  long_drive: { name: 'Long drive', rule: 'The longest that stays in the grid wins.' },
  target_points: { name: 'Target points', rule: 'Every target scores. The most points win.' },
};

export function scoreFigure(kind: GameKind, score: number | null, units: Units): Figure {
  if (kind === 'target_points') return plain(score ?? undefined, 'pts', 0);
  return measure(score ?? undefined, groundUnit(units, kind === 'closest_to_pin'));
}

/** A shot's score, or the server's words where it has none or is a hole in one. */
export function lastShotWords(
  kind: GameKind,
  { score, text }: { score: number | null; text: string },
  units: Units,
): string {
  const holed = kind === 'closest_to_pin' && score === 0;
  return score === null || holed ? inDisplayUnits(text, units) : inWords(scoreFigure(kind, score, units));
}

/** "150 yd · 5 shots each". */
export function termsWords({ pin, grid, shots }: Game, units: Units): string {
  const where = pin ? lengthWords(Math.hypot(...pin), units) : grid && `${lengthWords(grid.width_m, units)} wide`;
  return [where, `${counted(shots, 'shot')} each`].filter(Boolean).join(' · ');
}

/** The conditions of a game, as a label and a text for each part. */
export function conditionRows({ air, wind, ground, ball }: Conditions, units: Units): [string, string][] {
  const temperature = plain(fromCelsius(air.temperature_c, units.temperature), units.temperature, 0);
  const density =
    air.pressure_hpa === null ? measure(air.altitude_m, units.height, 0) : plain(air.pressure_hpa, 'hPa', 0);
  const windSpeed = wind.speed_mps > 0 && inWords(measure(wind.speed_mps, units.speed, 0));
  const nets = ground.nets?.length ? counted(ground.nets.length, 'net') : undefined;
  const joined = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' · ');
  return [
    ['Wind', joined(windSpeed, windWords(wind))],
    ['Air', joined(inWords(temperature), inWords(density))],
    ['Ground', joined(groundWords(ground), nets)],
    ['Ball', sentence(ball.profile)],
  ];
}

/** The shot that Undo would take back in one bay of a game: its last counted one, if it has any. */
export function undoInGame({ entries, finished }: Game, bay: string): { text: string; shotId: number } | undefined {
  const [last] = entries.filter((entry) => entry.bay === bay).sort((a, b) => b.last_shot_id - a.last_shot_id);
  if (finished || !last) return undefined;
  return { text: last.player ? `${last.player}'s last shot` : 'the last shot', shotId: last.last_shot_id };
}
