import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import { dayWords, fixed, momentWords } from '../../model/format';
import { useSize, type Size } from './use-size';

interface Props {
  label: string;
  /** The oldest first. Each time is ISO 8601. */
  points: { time: string; value: number; words: string }[];
  /** The least room above and below the points, so that a small change does not look like a cliff. */
  margin?: number;
  colour?: string;
}

function Chart({ label, points, margin = 1, colour, size: { width, height, em } }: Props & { size: Size }) {
  const values = points.map(({ value }) => value);
  const x = scaleLinear([0, values.length - 1], [2.8 * em, width - 0.5 * em]);
  const y = scaleLinear(
    [Math.min(...values) - margin, Math.max(...values) + margin],
    [height - 0.5 * em, 0.5 * em],
  ).nice(2);
  return (
    <svg
      role="img"
      aria-label={`${label}: ${points.map(({ words }) => words).join(', ')}`}
      style={{ '--club': colour }}
    >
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
          <title>{`${momentWords(time)}: ${words}`}</title>
        </circle>
      ))}
    </svg>
  );
}

/** A figure over time, with the first and the last date. It belongs in a figure of a `.multiples` grid. */
export function TrendChart(props: Props) {
  const [element, size] = useSize();
  const [first, last] = [props.points[0], props.points.at(-1)];
  return (
    <>
      <div class="chart" ref={element}>
        {size && <Chart {...props} size={size} />}
      </div>
      <p class="note">
        <span>{first && dayWords(first.time)}</span> <span>{last && dayWords(last.time)}</span>
      </p>
    </>
  );
}
