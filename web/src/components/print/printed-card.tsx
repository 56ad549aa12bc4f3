// A round's card on paper.
import type { ComponentChildren } from 'preact';
import type { Round, RoundPlayer } from '../../model/course';
import { scoringWords } from '../../model/events';
import { counted, measure, momentWords } from '../../model/format';
import { handicapWords } from '../../model/handicap';
import { sumOf } from '../../model/round';
import { units } from '../../state/preferences';
import { PrintAndCsv } from './print-and-csv';

const NINE = 9;

interface Row {
  kind: 'course' | 'player' | 'side' | 'marks';
  title: string;
  /** One for each hole. */
  cells: ComponentChildren[];
  /** What the row's sums add up, if it has any. */
  numbers?: (number | null)[];
}

const numberRow = (kind: Row['kind'], title: string, numbers: (number | null)[]): Row => ({
  kind,
  title,
  cells: numbers,
  numbers,
});

function playerRow({ holes, rules }: Round, player: RoundPlayer): Row {
  const { name, handicap, scores, picked_up, strokes_received, retired } = player;
  const cells = holes.map(({ par }, index) => {
    const [score, received = 0] = [scores[index], strokes_received[index]];
    return (
      <>
        {score && (
          <span class="mark" data-to-par={Math.sign(score - par)}>
            {score}
            {picked_up[index] && '*'}
          </span>
        )}
        <sup>{(received < 0 ? '+' : '•').repeat(Math.abs(received))}</sup>
      </>
    );
  });
  const title = `${name}${rules.net ? ` (${handicapWords(handicap)})` : ''}${retired ? ', left' : ''}`;
  return { kind: 'player', title, cells, numbers: scores };
}

/** Each side's players, then the scores that count where those differ, and then what the format made of them. */
function rowsOf(round: Round): Row[] {
  const { holes, sides, players, rules } = round;
  const { distance } = units.value;
  const lengths = holes.map(({ length_m }) => Number(measure(length_m, distance, 0).digits));
  const pars = holes.map(({ par }) => par);
  const rows: Row[] = [
    numberRow('course', distance === 'yd' ? 'Yards' : 'Metres', lengths),
    numberRow('course', 'Par', pars),
    { kind: 'course', title: 'Stroke index', cells: holes.map(({ stroke_index }) => stroke_index) },
  ];
  for (const side of sides) {
    const members = side.players.flatMap((index) => players[index] ?? []);
    rows.push(...members.map((player) => playerRow(round, player)));
    if (members.length > 1) rows.push(numberRow('side', rules.net ? 'Team, net' : 'Team', side.scores));
    else if (rules.net) rows.push(numberRow('side', 'Net', side.scores));
    const title = { stableford: 'Points', match: 'Match', skins: 'Skins' }[round.format as string] ?? '';
    if (side.marks.some(Boolean)) rows.push({ kind: 'marks', title, cells: side.marks });
  }
  return rows;
}

function Nine({ round: { holes }, rows, from }: { round: Round; rows: Row[]; from: number }) {
  const part = <Value,>(all: Value[]) => all.slice(from, from + NINE);
  const split = holes.length > NINE;
  const last = from + NINE >= holes.length;
  return (
    <table class="printed-card">
      <thead>
        <tr>
          <th scope="row">Hole</th>
          {part(holes).map(({ number }, at) => (
            <th key={at}>{number}</th>
          ))}
          {split && <th>{from === 0 ? 'Out' : 'In'}</th>}
          <th>{last && 'Total'}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ kind, title, cells, numbers = [] }, index) => (
          <tr key={index} data-kind={kind}>
            <th scope="row">
              <bdi>{title}</bdi>
            </th>
            {part(holes).map((_, at) => (
              <td key={at}>{cells[from + at]}</td>
            ))}
            {split && <td class="sum">{sumOf(part(numbers))}</td>}
            <td class="sum">{last && sumOf(numbers)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PrintedCard({ round }: { round: Round }) {
  const { holes, sides, players, standing, rules, credit } = round;
  const rows = rowsOf(round);
  const notes = [
    'A ring is under par, and a box over it.',
    rules.net && 'Handicap strokes are in brackets: • is one received, and + one given back.',
    players.some(({ picked_up }) => picked_up.includes(true)) && '* Picked up.',
    credit,
  ];
  return (
    <>
      {holes.map((_, from) => from % NINE === 0 && <Nine key={from} round={round} rows={rows} from={from} />)}
      {standing && <h2>{standing}</h2>}
      <table class="result-table" aria-label="Result">
        <tbody>
          {[...sides]
            .sort((a, b) => a.position - b.position)
            .map(({ position, name, text, thru, finished }, index) => (
              <tr key={index}>
                {sides.length > 1 && <td>{position}</td>}
                <th scope="row" class="name">
                  <bdi>{name}</bdi> {!finished && <small>after {counted(thru, 'hole')}</small>}
                </th>
                <td>{text}</td>
              </tr>
            ))}
        </tbody>
      </table>
      <p class="hint">{notes.filter(Boolean).join(' ')}</p>
    </>
  );
}

/** The buttons that print a round's card and download it. */
export function CardPrintAndCsv({ round }: { round: Round }) {
  const terms = `${counted(round.holes.length, 'hole')} · ${scoringWords(round.format, round.rules.net)}`;
  return (
    <PrintAndCsv title={round.course_name} lines={[terms, momentWords(round.started)]} path={`rounds/${round.id}`}>
      <PrintedCard round={round} />
    </PrintAndCsv>
  );
}
