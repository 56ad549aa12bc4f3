import { scaleLinear, type ScaleLinear } from 'd3-scale';
import { clubKey } from '../../model/clubs';
import { counted, inWords, measure } from '../../model/format';
import type { ClubStats, Spread } from '../../model/history';
import { fromSi } from '../../model/units';
import { units } from '../../state/preferences';
import { clubColour, ClubTag } from './club-colour';
import { Section } from '../layout/section';

const TICKS = 4;
const FLAGS = { small: 'Close', large: 'Wide' };

/** From the display's distance unit to a percentage of the column. */
type Scale = ScaleLinear<number, number>;

function Box({ club, carry, scale }: { club: ClubStats; carry: Spread; scale: Scale }) {
  const unit = units.value.distance;
  const at = (metres: number) => scale(fromSi(metres, unit));
  const half = `Middle half: ${measure(carry.q1, unit).digits} to ${inWords(measure(carry.q3, unit))}`;
  return (
    <svg role="img" aria-label={half} style={{ '--club': clubColour(club) }}>
      <title>{half}</title>
      {scale.ticks(TICKS).map((tick) => (
        <line key={tick} class="grid" x1={`${scale(tick)}%`} x2={`${scale(tick)}%`} y2="100%" />
      ))}
      <rect x={`${at(carry.q1)}%`} width={`${at(carry.q3) - at(carry.q1)}%`} y="26%" height="48%" rx="2" />
      <line class="median" x1={`${at(carry.median)}%`} x2={`${at(carry.median)}%`} y1="16%" y2="84%" />
    </svg>
  );
}

function Row({ stats, scale }: { stats: ClubStats; scale: Scale }) {
  const { carry_m, count, mishits, excluded, gap_m, gap } = stats;
  const unit = units.value.distance;
  const asides = [mishits > 0 && counted(mishits, 'mishit'), excluded > 0 && `${excluded} excluded`];
  return (
    <tr>
      <th scope="row">
        <ClubTag of={stats} />
      </th>
      <td class="lead">{measure(carry_m?.median, unit, 0).digits}</td>
      <td class="box">{carry_m && <Box club={stats} carry={carry_m} scale={scale} />}</td>
      <td class="count">{count}</td>
      <td class="wide note words">{asides.filter(Boolean).join(', ')}</td>
      <td>
        {gap && <span class="flag">{FLAGS[gap]}</span>}{' '}
        <span class="gap">{measure(gap_m ?? undefined, unit, 0).digits}</span>
      </td>
    </tr>
  );
}

export function Gapping({ clubs }: { clubs: ClubStats[] }) {
  const unit = units.value.distance;
  const ends = clubs.flatMap(({ carry_m }) => (carry_m ? [fromSi(carry_m.q1, unit), fromSi(carry_m.q3, unit)] : []));
  const domain = ends.length > 0 ? [Math.max(Math.min(...ends) - 5, 0), Math.max(...ends) + 5] : [0, 100];
  const scale = scaleLinear(domain, [4, 96]);
  const limits = unit === 'yd' ? 'under 7 yd or over 20' : 'under 6.4 m or over 18.3';
  return (
    <Section title="Gapping" note={`Median carry in ${unit}. A gap to the next club ${limits} is flagged.`}>
      <table>
        <thead>
          <tr>
            <th>Club</th>
            <th>Carry</th>
            <th class="box">
              <span class="unseen">Middle half</span>
              <svg aria-hidden="true">
                {scale.ticks(TICKS).map((tick) => (
                  <text key={tick} x={`${scale(tick)}%`} y="70%" text-anchor="middle">
                    {tick}
                  </text>
                ))}
              </svg>
            </th>
            <th>Shots</th>
            <td class="wide" />
            <th>Gap</th>
          </tr>
        </thead>
        <tbody>
          {clubs.map((stats) => (
            <Row key={clubKey(stats)} stats={stats} scale={scale} />
          ))}
        </tbody>
      </table>
      <p class="note">The box holds the middle half of a club's shots.</p>
    </Section>
  );
}
