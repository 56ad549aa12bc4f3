// What the card and the hole panel say about a player beside their score.
import type { Round, RoundPlayer } from '../../model/course';
import { counted } from '../../model/format';
import { baysOf } from '../../model/round-bays';
import { titleOf } from '../game/leaderboard';

const MOST_DOTS = 3;

/** A dot for each handicap stroke on a hole, and a plus for each that is given back. */
export function StrokeDots({ strokes = 0 }: { strokes?: number }) {
  if (strokes === 0) return null;
  const [count, mark] = [Math.abs(strokes), strokes > 0 ? '•' : '+'];
  const words = `${strokes > 0 ? 'Gets' : 'Gives back'} ${counted(count, 'stroke')}`;
  return (
    <i class="stroke-dots" role="img" aria-label={words} title={words}>
      {count > MOST_DOTS ? `${mark}${count}` : mark.repeat(count)}
    </i>
  );
}

/** "Recorded", or the player's bay in a round of several. */
export function whereWords(round: Round, { recorded, bay }: RoundPlayer): string {
  if (recorded) return 'Recorded';
  return baysOf(round).length > 1 ? titleOf(bay) : '';
}
