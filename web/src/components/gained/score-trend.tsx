import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import { dayWords, fixed } from '../../model/format';
import { useSize, type Size } from '../history/size';

export interface TrendPoint {
  /** ISO 8601. */
  time: string;
  value: number;
  words: string;
}

interface Props {
  label: string;
  /** The oldest first. */
  points: TrendPoint[];
}

function Chart({ label, points, size: { width, height, em } }: Props & { size: Size }) {
  const values = points.map(({ value }) => value);
  const x = scaleLinear([0, values.length - 1], [2.8 * em, width - 0.5 * em]);
  const y = scaleLinear([Math.min(...values) - 1, Math.max(...values) + 1], [height - 0.5 * em, 0.5 * em]).nice(2);
  return (
    <svg role="img" aria-label={`${label}: ${points.map(({ words }) => words).join(', ')}`}>
      {y.ticks(2).map((tick) => (
        <g key={tick}>
          <path class="grid" d={`M${2.3 * em} ${y(tick)}H${width}`} />
          <text x={2 * em} y={y(tick)} dy="0.35em" text-anchor="end">
            {fixed(tick, 0)}
          </text>
        </g>
      ))}
      <path class="line" d={line<number>((_, index) => x(index), y)(values) ?? ''} />
      {points.map(({ time, value, words }, index) => (
        <circle key={index} class="dot" cx={x(index)} cy={y(value)} r={0.22 * em}>
          <title>{`${dayWords(time)}: ${words}`}</title>
        </circle>
      ))}
    </svg>
  );
}

/** A score each time that it was played, with the first and the last date. It belongs in a `.multiples` grid. */
export function ScoreTrend({ label, points }: Props) {
  const [element, size] = useSize();
  const [first, last] = [points[0], points.at(-1)];
  return (
    <div class="score-trend">
      <div class="chart" ref={element}>
        {size && <Chart label={label} points={points} size={size} />}
      </div>
      <p class="note">
        <span>{first && dayWords(first.time)}</span> <span>{last && dayWords(last.time)}</span>
      </p>
    </div>
  );
}
