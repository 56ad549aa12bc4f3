import type { Round } from '../../model/course';
import { measure } from '../../model/format';
import { scoreName, sumOf, toParWords } from '../../model/round';
import { units } from '../../state/preferences';

/** One box of the card, as indexes into the round's players and holes. */
export interface Box {
  player: number;
  hole_index: number;
}

interface Props {
  round: Round;
  /** The box that is being corrected. */
  chosen?: Box;
  /** With this, each score is a button. */
  onChoose?: (box: Box) => void;
}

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
function Nine({ round, chosen, onChoose, from }: Props & { from: number }) {
  const { holes, players, hole, finished } = round;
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
          {part(holes).map(({ number }, at) => (
            <th key={at} scope="col" aria-current={number === hole && !finished}>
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
          {part(holes).map(({ length_m }, at) => (
            <td key={at}>{length(length_m)}</td>
          ))}
          {sums(
            holes.map(({ length_m }) => length_m),
            length,
          )}
        </tr>
        <tr class="pars">
          <th scope="row">Par</th>
          {part(holes).map(({ par }, at) => (
            <td key={at}>{par}</td>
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
              const hole_index = from + at;
              const score = scores[hole_index];
              if (!score) return <td key={at} />;
              const mark = <Score score={score} par={par} pickedUp={!!picked_up[hole_index]} />;
              return (
                <td key={at}>
                  {onChoose ? (
                    <button
                      aria-label={`${name}, hole ${number}: ${score}. Correct it`}
                      aria-expanded={chosen?.player === index && chosen.hole_index === hole_index}
                      onClick={() => onChoose({ player: index, hole_index })}
                    >
                      {mark}
                    </button>
                  ) : (
                    mark
                  )}
                </td>
              );
            })}
            {sums(scores)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A round's card, as a table for each nine holes. */
export function ScoreTable(props: Props) {
  return <>{props.round.holes.map((_, from) => from % NINE === 0 && <Nine key={from} {...props} from={from} />)}</>;
}
