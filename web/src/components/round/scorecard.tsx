import type { Round } from '../../model/course';
import { measure } from '../../model/format';
import { scoreName, sumOf, toParWords, winnerWords } from '../../model/round';
import { endRound } from '../../state/play-commands';
import { units } from '../../state/preferences';
import { round } from '../../state/round';
import { cardUp, showCard } from '../../state/scorecard';
import { dialog } from '../../state/screen';
import { mayControl } from '../../state/server-state';
import { Icon } from '../controls/icon';

const NINE = 9;

/** Rings under par and boxes over it, as on a paper card. */
function Score({ score, par, pickedUp }: { score: number; par: number; pickedUp: boolean }) {
  return (
    <span
      class="score"
      data-to-par={Math.max(-2, Math.min(2, score - par))}
      title={pickedUp ? 'Picked up' : scoreName(score, par)}
    >
      {score}
      {pickedUp && '*'}
    </span>
  );
}

/** Up to nine holes from the one at `from`. The last table ends with the totals. */
function Nine({ round: { holes, players, hole, finished }, from }: { round: Round; from: number }) {
  const part = <Value,>(all: Value[]) => all.slice(from, from + NINE);
  const split = holes.length > NINE;
  const last = from + NINE >= holes.length;
  const sums = (all: (number | null)[], show: (sum: number) => string = String) => {
    const cell = (sum: number | undefined) => <td class="sum">{sum !== undefined && show(sum)}</td>;
    return (
      <>
        {split && cell(sumOf(part(all)))}
        {cell(last ? sumOf(all) : undefined)}
      </>
    );
  };
  const length = (metres: number) => measure(metres, units.value.distance, 0).digits;
  return (
    <table>
      <thead>
        <tr>
          <th scope="row">Hole</th>
          {part(holes).map(({ number }) => (
            <th key={number} scope="col" aria-current={number === hole && !finished}>
              {number}
            </th>
          ))}
          {split && <th class="sum">{from === 0 ? 'Out' : 'In'}</th>}
          <th class="sum">{last && 'Total'}</th>
        </tr>
      </thead>
      <tbody>
        <tr class="lengths">
          <th scope="row">{units.value.distance === 'yd' ? 'Yards' : 'Metres'}</th>
          {part(holes).map(({ number, length_m }) => (
            <td key={number}>{length(length_m)}</td>
          ))}
          {sums(
            holes.map(({ length_m }) => length_m),
            length,
          )}
        </tr>
        <tr class="pars">
          <th scope="row">Par</th>
          {part(holes).map(({ number, par }) => (
            <td key={number}>{par}</td>
          ))}
          {sums(holes.map(({ par }) => par))}
        </tr>
        {players.map(({ name, scores, picked_up, to_par }, index) => (
          <tr key={index}>
            <th scope="row">
              <span>
                <bdi>{name}</bdi> {last && <b>{toParWords(to_par)}</b>}
              </span>
            </th>
            {part(holes).map(({ number, par }, at) => {
              const score = scores[from + at];
              return (
                <td key={number}>{score && <Score score={score} par={par} pickedUp={!!picked_up[from + at]} />}</td>
              );
            })}
            {sums(scores)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Scorecard() {
  const now = round.value;
  if (!now || !cardUp.value) return null;
  return (
    <section class="panel scorecard" aria-label="Scorecard">
      <header>
        <h2>
          <bdi>{now.course_name}</bdi>
        </h2>
        <p>{now.finished && winnerWords(now.players)}</p>
        <button class="quiet" aria-label="Close the scorecard" onClick={() => showCard(false)}>
          <Icon name="close" />
        </button>
      </header>
      {now.holes.map((_, from) => from % NINE === 0 && <Nine key={from} round={now} from={from} />)}
      <footer>
        <small>
          {now.players.some(({ picked_up }) => picked_up.includes(true)) && '* Picked up. '}
          <bdi>{now.credit}</bdi>
        </small>
        {now.finished && mayControl.value && (
          <>
            <button onClick={endRound}>Back to the range</button>
            <button class="primary" onClick={() => (dialog.value = 'play')}>
              Play again
            </button>
          </>
        )}
      </footer>
    </section>
  );
}
