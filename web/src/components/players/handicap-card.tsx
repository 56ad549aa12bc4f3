import { counted, dayWords, fixed } from '../../model/format';
import { handicapWords, type Handicap } from '../../model/handicap';
import type { Profile } from '../../model/players';
import { historyLink } from '../../state/address';
import { useHandicap } from '../../state/ratings';
import { bays } from '../../state/server-state';
import { Icon } from '../controls/icon';

function workingWords({ index, counted: lowest, adjustment, cards }: Handicap): string {
  if (index === null) return `A handicap needs three finished cards. So far: ${cards.length}.`;
  const mean = lowest === 1 ? 'The lowest differential' : `The mean of the ${lowest} lowest differentials`;
  return `${mean} of ${counted(cards.length, 'card')}${adjustment === 0 ? '' : `, less ${-adjustment}`}. It is at most 54.`;
}

function Cards({ handicap: { cards, player } }: { handicap: Handicap }) {
  return (
    <table class="figures-table">
      <thead>
        <tr>
          <th scope="col">Card</th>
          <th scope="col">Strokes</th>
          <th scope="col">Adjusted</th>
          <th scope="col">Rating / slope</th>
          <th scope="col" aria-label="Differential">
            Diff.
          </th>
        </tr>
      </thead>
      <tbody>
        {cards.map((card) => (
          <tr key={card.round} data-counts={card.counts}>
            <th scope="row">
              <a href={`${historyLink(player)}&round=${card.round}`}>
                <bdi>{card.course_name}</bdi>
              </a>
              <small>
                {dayWords(card.played)} · {card.tee && <bdi>{card.tee} · </bdi>}
                {counted(card.holes, 'hole')}
              </small>
            </th>
            <td>{card.strokes}</td>
            <td>{card.adjusted}</td>
            <td>
              {fixed(card.rating, 1)} / {card.slope}
            </td>
            <td class="differential">
              {card.counts && <Icon name="check" />}
              {fixed(card.differential, 1)}
              {card.counts && <span class="unseen">, counts</span>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A player's handicap, and the cards that it was worked out from. */
export function HandicapCard({ profile: { name } }: { profile: Profile }) {
  const finishedRounds = [...bays.value.values()].flatMap(({ round }) =>
    round?.sides.some(({ finished, names }) => finished && names.includes(name)) ? [round.id, round.revision] : [],
  );
  const { answer, failure } = useHandicap(name, {}, finishedRounds);
  return (
    <section class="card handicap-card" aria-label="Handicap">
      <header>
        <h2>Handicap</h2>
        {answer && <b>{answer.index === null ? 'None yet' : handicapWords(answer.index, 1)}</b>}
      </header>
      {failure && <p class="failure">{failure}</p>}
      {answer && (
        <p>
          {workingWords(answer)} {answer.provisional && 'A course is still being rated, so this may change.'}
        </p>
      )}
      {answer && answer.cards.length > 0 && <Cards handicap={answer} />}
      <p class="hint">
        {!!answer?.cards.length &&
          'A differential is (adjusted − rating) × 113 / slope, scaled to 18 holes. Those with a tick count. In the adjusted score no hole is worse than net double bogey. '}
        This is Loftwire's own handicap, and is not official.
      </p>
    </section>
  );
}
