import { clubKey, clubTitle } from '../../model/clubs';
import { counted, inWords, measure, signed } from '../../model/format';
import type { ClubStats } from '../../model/history';
import { fromSi } from '../../model/units';
import { units } from '../../state/preferences';
import { clubColour, ClubTag } from './club-colour';
import { Section } from '../layout/section';
import { TrendChart } from '../charts/trend-chart';

/** In yards or metres. */
const LEAST_MARGIN = 4;

function Trend({ stats }: { stats: ClubStats }) {
  const unit = units.value.distance;
  const points = stats.trend.map(({ time, count, carry_m }) => ({
    time,
    value: fromSi(carry_m, unit),
    words: `${inWords(measure(carry_m, unit))} from ${counted(count, 'shot')}`,
  }));
  const [first, last] = [points[0], points.at(-1)];
  return (
    <figure>
      <figcaption>
        <ClubTag of={stats} />
        <b>
          {signed(first && last ? last.value - first.value : 0)} {unit}
        </b>
      </figcaption>
      <TrendChart
        label={`${clubTitle(stats)}: carry by session`}
        points={points}
        margin={LEAST_MARGIN}
        colour={clubColour(stats)}
      />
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
