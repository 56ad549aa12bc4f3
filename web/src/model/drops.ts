// The drops that a player may choose, in words.
import type { Turn } from './course';
import { counted } from './format';
import type { Schemas } from './schema';

export const DROP_KINDS: Record<Schemas['drop_kind'], { name: string; where: string }> = {
  lateral: { name: 'To the side', where: 'Within two club lengths, no nearer the pin' },
  back_on_line: { name: 'Back on the line', where: 'Farther back, on the line from the pin' },
  stroke_and_distance: { name: 'Play it again', where: 'From where the last stroke was played' },
  free: { name: 'Free relief', where: 'The nearest place clear of the building' },
};

export const penaltyWords = (penalty: number): string =>
  penalty === 0 ? 'No added penalty' : counted(penalty, 'penalty stroke');

/** Why a turn has drops: the label of the button that offers them, and a sentence to stand above them. */
export function dropSituation({ drops }: Turn): { label: string; advice: string } {
  if (drops.some(({ reason }) => reason === 'water'))
    return { label: 'Other drops…', advice: 'The penalty for the water is already counted.' };
  if (drops.some(({ reason }) => reason === 'building'))
    return { label: 'Free relief…', advice: 'A building is in the way.' };
  return { label: 'Unplayable…', advice: 'Choose a drop, or close this to play the ball as it lies.' };
}
