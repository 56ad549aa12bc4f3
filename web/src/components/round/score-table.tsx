import type { ComponentChildren } from 'preact';
import { cardRows, type CardRow } from '../../model/card-rows';
import type { Round } from '../../model/course';
import { measure } from '../../model/format';
import { briefly, scoreWords } from '../../model/formats';
import { handicapWords } from '../../model/handicap';
import { scoreName, sumOf } from '../../model/round';
import { units } from '../../state/preferences';
import { StrokeDots, whereWords } from './player-marks';

/** One box of the card, as indexes into the round's players and holes. */
export interface Box {
  player: number;
  hole_index: number;
}

interface Props {
  round: Round;
  /** The boxes that can be corrected. Each is a button. */
  boxes?: Box[];
  /** The box that is being corrected. */
  chosen?: Box;
  onChoose?: (box: Box) => void;
}

const NINE = 9;
/** A name with more letters than this is set smaller. */
const LONG_NAME = 12;
/** With more rows than this, a wide screen has the nines side by side. */
const MOST_STACKED_ROWS = 3;

const nineOf = <Value,>(all: Value[], from: number) => all.slice(from, from + NINE);
const endsCard = ({ holes }: Round, from: number) => from + NINE >= holes.length;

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

interface SumsProps {
  round: Round;
  from: number;
  values: (number | null)[];
  show?: (sum: number) => string;
  /** What stands under a sum. It is given the means to pick that sum's holes out of all. */
  under?: (pick: <Value>(all: Value[]) => Value[]) => ComponentChildren;
}

/** The sum of a nine, where there are several, and the card's total in the last. */
function Sums({ round, from, values, show = String, under }: SumsProps) {
  const cell = (pick: <Value>(all: Value[]) => Value[]) => {
    const sum = sumOf(pick(values));
    return (
      <td class="sum">
        {sum !== undefined && show(sum)}
        {sum !== undefined && under?.(pick)}
      </td>
    );
  };
  return (
    <>
      {round.holes.length > NINE && cell((all) => nineOf(all, from))}
      {cell((all) => (endsCard(round, from) ? all : []))}
    </>
  );
}

const Mark = ({ text }: { text: string | undefined }) => (text ? <small class="mark"> {briefly(text)}</small> : null);

function RowName({ round, row, withResult }: { round: Round; row: CardRow; withResult: boolean }) {
  const players = round.players.filter((_, index) => row.players.includes(index));
  const strokes = sumOf(row.strokesReceived) ?? 0;
  const notes = [
    round.rules.net && players.length > 0 && `Hcp ${handicapWords(strokes)}`,
    ...new Set(players.map((player) => whereWords(round, player))),
    ...players.map(({ name, retired }) => retired && (players.length > 1 ? `${name} left` : 'Left')),
  ].filter(Boolean);
  return (
    <th scope="row" title={row.name}>
      <span class="row-name">
        <bdi data-long={row.name.length > LONG_NAME}>{row.name}</bdi>{' '}
        {notes.length > 0 && <small>{notes.join(' · ')}</small>}{' '}
        {withResult && row.side && <b>{scoreWords(round, row.side)}</b>}
      </span>
    </th>
  );
}

function Row({ round, boxes = [], chosen, onChoose, row, from }: Props & { row: CardRow; from: number }) {
  const { name, scores, pickedUp, strokesReceived, side } = row;
  const nets = scores.map((score, index) => score && score - (strokesReceived[index] ?? 0));
  const under: SumsProps['under'] = (pick) => {
    if (round.format === 'stableford') return <Mark text={`${sumOf(pick(side?.marks ?? []).map(Number)) ?? 0} pts`} />;
    return round.rules.net && row.players.length > 0 && <Mark text={`net ${sumOf(pick(nets)) ?? ''}`} />;
  };
  return (
    <tr class={row.players.length === 0 ? 'team' : undefined}>
      <RowName round={round} row={row} withResult={endsCard(round, from)} />
      {nineOf(round.holes, from).map(({ number, par }, at) => {
        const hole_index = from + at;
        const score = scores[hole_index] ?? null;
        const box = boxes.find((other) => other.hole_index === hole_index && row.players.includes(other.player));
        const face = (
          <>
            {score !== null && <Score score={score} par={par} pickedUp={!!pickedUp[hole_index]} />}
            <Mark text={side?.marks[hole_index]} />
          </>
        );
        return (
          <td key={at}>
            <StrokeDots strokes={strokesReceived[hole_index]} />
            {box ? (
              <button
                aria-label={`${name}, hole ${number}: ${[score, side?.marks[hole_index]].filter(Boolean).join(', ')}. Correct it`}
                aria-expanded={chosen === box}
                onClick={() => onChoose?.(box)}
              >
                {face}
              </button>
            ) : (
              face
            )}
          </td>
        );
      })}
      <Sums round={round} from={from} values={scores} under={under} />
    </tr>
  );
}

/** Up to nine holes from the one at `from`. The last table ends with the totals. */
function Nine(props: Props & { rows: CardRow[]; from: number }) {
  const { round, rows, from } = props;
  const { holes, hole_index, finished } = round;
  const shown = nineOf(holes, from);
  const length = (metres: number) => measure(metres, units.value.distance, 0).digits;
  return (
    <table>
      <thead>
        <tr>
          <th scope="row">Hole</th>
          {shown.map(({ number }, at) => (
            <th key={at} scope="col" aria-current={from + at === hole_index && !finished}>
              {number}
            </th>
          ))}
          {holes.length > NINE && <th class="sum">{from === 0 ? 'Out' : 'In'}</th>}
          <th class="sum">{endsCard(round, from) && 'Total'}</th>
        </tr>
      </thead>
      <tbody>
        <tr class="lengths">
          <th scope="row">{units.value.distance === 'yd' ? 'Yards' : 'Metres'}</th>
          {shown.map(({ length_m }, at) => (
            <td key={at}>{length(length_m)}</td>
          ))}
          <Sums round={round} from={from} values={holes.map(({ length_m }) => length_m)} show={length} />
        </tr>
        {round.rules.net && (
          <tr class="lengths">
            <th scope="row">Index</th>
            {shown.map(({ stroke_index }, at) => (
              <td key={at}>{stroke_index}</td>
            ))}
            <Sums round={round} from={from} values={[]} />
          </tr>
        )}
        <tr class="pars">
          <th scope="row">Par</th>
          {shown.map(({ par }, at) => (
            <td key={at}>{par}</td>
          ))}
          <Sums round={round} from={from} values={holes.map(({ par }) => par)} />
        </tr>
        {rows.map((row, index) => (
          <Row key={index} {...props} row={row} />
        ))}
      </tbody>
    </table>
  );
}

/** A round's card, as a table for each nine holes. */
export function ScoreTable(props: Props) {
  const { holes } = props.round;
  const rows = cardRows(props.round);
  const many = rows.length > MOST_STACKED_ROWS;
  return (
    <div class="nines" data-many={many} data-wide={many && holes.length > NINE}>
      {holes.map((_, from) => from % NINE === 0 && <Nine key={from} {...props} rows={rows} from={from} />)}
    </div>
  );
}
