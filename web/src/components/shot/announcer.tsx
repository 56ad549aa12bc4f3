import { inWords } from '../../model/format';
import { factsAt, netWords, TILES } from '../../model/tiles';
import { units } from '../../state/preferences';
import { shot } from '../../state/server-state';

/** Reads each result to a screen reader once. The tiles cannot, since their figures count up in flight. */
export function Announcer() {
  const facts = factsAt(shot.value, Infinity, units.value);
  const words = [TILES.carry, TILES.total, TILES.offline].map((tile) => `${tile.label} ${inWords(tile.read(facts))}`);
  return (
    <p class="unseen" aria-live="polite">
      {facts.rested &&
        [
          ...(facts.net?.goal ? ['Goal'] : []),
          ...(facts.rested.holed ? ['Holed'] : []),
          ...words,
          ...netWords(facts),
        ].join(', ')}
    </p>
  );
}
