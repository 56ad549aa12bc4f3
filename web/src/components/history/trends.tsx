import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import { clubKey, clubTitle } from '../../model/clubs';
import { counted, dayWords, fixed, inWords, measure, momentWords } from '../../model/format';
import type { ClubStats } from '../../model/history';
import { fromSi } from '../../model/units';
import { units } from '../../state/preferences';
import { clubColour, ClubTag } from './club-colour';
import { Section } from './section';
import { useSize, type Size } from './size';

/** The chart keeps at least this margin round its points, so that a change of a yard does not look like a cliff. */
const LEAST_MARGIN = 4;

function Chart({ stats, size: { width, height, em } }: { stats: ClubStats; size: Size }) {
  const unit = units.value.distance;
  const { trend } = stats;
  const carries = trend.map(({ carry_m }) => fromSi(carry_m, unit));
  const x = scaleLinear([0, trend.length - 1], [2.8 * em, width - 0.5 * em]);
  const y = scaleLinear(
    [Math.min(...carries) - LEAST_MARGIN, Math.max(...carries) + LEAST_MARGIN],
    [height - 0.5 * em, 0.5 * em],
  ).nice(2);
  return (
    <svg role="img" aria-label={`${clubTitle(stats)}: carry by session`} style={{ '--club': clubColour(stats) }}>
      {y.ticks(2).map((tick) => (
        <g key={tick}>
          <path class="grid" d={`M${2.3 * em} ${y(tick)}H${width}`} />
          <text x={2 * em} y={y(tick)} dy="0.35em" text-anchor="end">
            {tick}
          </text>
        </g>
      ))}
      <path class="line" d={line<number>((_, index) => x(index), y)(carries) ?? ''} />
      {trend.map(({ session, time, count, carry_m }, index) => (
        <circle key={session} class="dot" cx={x(index)} cy={y(fromSi(carry_m, unit))} r={0.22 * em}>
          <title>{`${momentWords(time)}: ${inWords(measure(carry_m, unit))} from ${counted(count, 'shot')}`}</title>
        </circle>
      ))}
    </svg>
  );
}

function Trend({ stats }: { stats: ClubStats }) {
  const [element, size] = useSize();
  const unit = units.value.distance;
  const [first, last] = [stats.trend[0], stats.trend.at(-1)];
  const change = first && last ? fromSi(last.carry_m - first.carry_m, unit) : 0;
  return (
    <figure>
      <figcaption>
        <ClubTag of={stats} />
        <b>
          {change >= 0.5 && '+'}
          {fixed(change, 0)} {unit}
        </b>
      </figcaption>
      <div class="chart" ref={element}>
        {size && <Chart stats={stats} size={size} />}
      </div>
      <p class="note">
        <span>{first && dayWords(first.time)}</span> <span>{last && dayWords(last.time)}</span>
      </p>
    </figure>
  );
}

export function Trends({ clubs }: { clubs: ClubStats[] }) {
  const moving = clubs.filter(({ trend }) => trend.length > 1);
  const note =
    moving.length > 0
      ? `Median carry in each session, in ${units.value.distance}, and its change from the first to the latest.`
      : "A club's trend appears here once it has been hit in two sessions.";
  return (
    <Section title="Trends" note={note}>
      {moving.length > 0 && (
        <div class="multiples">
          {moving.map((stats) => (
            <Trend key={clubKey(stats)} stats={stats} />
          ))}
        </div>
      )}
    </Section>
  );
}
