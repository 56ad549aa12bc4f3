import { VERDICTS, type Difference } from '../../model/comparison';

type Estimate = Pick<Difference, 'difference' | 'low' | 'high' | 'verdict'>;

/** A difference and its interval, beside an upright line at no difference. Each has its own scale. */
export function IntervalBar({ difference, low, high, verdict }: Estimate) {
  if (low === null || high === null) return null;
  const reach = Math.max(Math.abs(low), Math.abs(high)) || 1;
  const at = (value: number) => `${50 + (45 * value) / reach}%`;
  return (
    <svg class="interval-bar" data-verdict={verdict} aria-hidden="true">
      <line class="zero" x1="50%" x2="50%" y2="100%" />
      <line class="range" x1={at(low)} x2={at(high)} y1="50%" y2="50%" />
      <circle cx={at(difference)} cy="50%" r="0.3em" />
    </svg>
  );
}

export function VerdictFlag({ verdict }: Pick<Difference, 'verdict'>) {
  return (
    <b class="verdict-flag" data-verdict={verdict}>
      {VERDICTS[verdict]}
    </b>
  );
}
