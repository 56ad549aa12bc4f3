import { comparesPutts, differenceWords, SIDES, type Comparison, type Difference } from '../../model/comparison';
import { counted, inWords } from '../../model/format';
import { QUANTITIES } from '../../model/quantities';
import { units } from '../../state/preferences';
import { EstimateMark } from '../club/estimate-mark';
import { IntervalBar, VerdictFlag } from './interval';
import { SetMark } from './set-mark';

function Row({ row, putts }: { row: Difference; putts: boolean }) {
  const { label, figure } = QUANTITIES[row.measure];
  const { amount, interval } = differenceWords(row, units.value, putts);
  return (
    <tr data-quantity={row.measure}>
      <th scope="row">
        {label} {row.estimated && <EstimateMark />}
      </th>
      {SIDES.map((side) => (
        <td key={side} title={counted(row[side].count, 'shot')}>
          {inWords(figure(row[side].mean, units.value, putts))}
        </td>
      ))}
      <td class="lead">{amount}</td>
      <td class="bar">
        <IntervalBar {...row} />
        <small>{interval}</small>
      </td>
      <td class="words">
        <VerdictFlag verdict={row.verdict} />{' '}
        {row.more_shots !== null && <small>{counted(row.more_shots, 'more shot')} each</small>}
      </td>
    </tr>
  );
}

/** The main difference, in large words. */
export function Headline({ comparison }: { comparison: Comparison }) {
  const [main] = comparison.differences;
  if (!main) return null;
  const { amount, interval } = differenceWords(main, units.value, comparesPutts(comparison));
  return (
    <div class="headline">
      <p>
        <b>
          {QUANTITIES[main.measure].label}: {amount} with B
        </b>{' '}
        {interval && <span class="note">{interval}</span>} <VerdictFlag verdict={main.verdict} />
      </p>
      <p>{main.text}</p>
    </div>
  );
}

/** What the reader should know before trusting the figures. */
export function Cautions({ comparison: { note, shared } }: { comparison: Comparison }) {
  const overlap = shared > 0 && `The sets have ${counted(shared, 'shot')} in common, counted only in the smaller.`;
  return note || overlap ? <p class="remark">{[note, overlap].filter(Boolean).join(' ')}</p> : null;
}

export function DifferenceTable({ comparison }: { comparison: Comparison }) {
  const putts = comparesPutts(comparison);
  return (
    <>
      <table class="difference-table">
        <thead>
          <tr>
            <th scope="col">Average</th>
            {SIDES.map((side) => (
              <th key={side} scope="col">
                <SetMark side={side} /> {side.toUpperCase()}
              </th>
            ))}
            <th scope="col">B less A</th>
            <th scope="col" class="bar">
              95% interval
            </th>
            <th scope="col" class="words">
              Is it real?
            </th>
          </tr>
        </thead>
        <tbody>
          {comparison.differences.map((row) => (
            <Row key={`${row.measure} ${String(row.estimated)}`} row={row} putts={putts} />
          ))}
        </tbody>
      </table>
      <p class="note">
        <b>Clear</b> is more than noise. <b>Possible</b> would be clear if it were the only thing compared. The upright
        line is no difference. Beside a verdict is how many more shots would probably tell, if the difference is as
        large as it looks.
        {comparison.differences.some(({ estimated }) => estimated) && (
          <>
            {' '}
            <EstimateMark /> is worked out from the ball, in both sets.
          </>
        )}
      </p>
    </>
  );
}
