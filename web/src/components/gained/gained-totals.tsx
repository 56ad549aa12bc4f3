// Components for strokes gained that both a round's card and the Practice view use.
import { fixed } from '../../model/format';
import { gainedWords, GROUPS, PLAYED_GROUPS, type GainedTotals } from '../../model/gained';
import { benchmark, MOST_HANDICAP } from '../../state/benchmark';
import { Select, type Option } from '../controls/select';
import { GainBar } from './gain-bar';

const BENCHMARKS: Option<number | undefined>[] = [
  [undefined, 'Tour player'],
  [0, 'Scratch'],
  ...Array.from({ length: MOST_HANDICAP }, (_, index): Option<number> => [index + 1, `Handicap ${index + 1}`]),
];

export function BenchmarkSelect() {
  return (
    <Select
      label="Against"
      options={BENCHMARKS}
      chosen={benchmark.value}
      onChoose={(handicap) => (benchmark.value = handicap)}
    />
  );
}

/** Each group's strokes gained, and their sum. */
export function GroupBars({ groups, total }: Pick<GainedTotals, 'groups' | 'total'>) {
  const listed = Math.abs(groups.not_played) < 0.05 ? PLAYED_GROUPS : [...PLAYED_GROUPS, 'not_played' as const];
  const rows = [...listed.map((group) => [GROUPS[group], groups[group]] as const), ['In all', total] as const];
  const most = Math.max(1, ...rows.map(([, gained]) => Math.abs(gained)));
  return (
    <dl class="group-bars">
      {rows.map(([name, gained]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <GainBar gained={gained} most={most} /> <b class="amount">{gainedWords(gained)}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}

const shareWords = ({ hit, of }: GainedTotals['greens']) => (of > 0 ? `${hit} of ${of}` : fixed(undefined, 0));

/** Fairways, greens and putts. `puttsPer18` takes the place of the count of putts. */
export function HitCounts({ totals, puttsPer18 }: { totals: GainedTotals; puttsPer18?: number }) {
  if (totals.holes === 0) return null;
  const counts = {
    Fairways: shareWords(totals.fairways),
    Greens: shareWords(totals.greens),
    ...(puttsPer18 === undefined ? { Putts: totals.putts } : { 'Putts per 18': fixed(puttsPer18, 1) }),
  };
  return (
    <dl class="hit-counts">
      {Object.entries(counts).map(([name, count]) => (
        <div key={name}>
          <dt class="label">{name}</dt>
          <dd>{count}</dd>
        </div>
      ))}
    </dl>
  );
}
