// Tables of the results at each station of a drill.
import { SWING_NAMES, whole, type SwingLength } from '../../model/answers';
import { clubKey, clubTitle } from '../../model/clubs';
import {
  drillScoreWords,
  drillShotWords,
  SCORE_UNITS,
  stationWords,
  type Drill,
  type Station,
} from '../../model/drills';
import { DASH } from '../../model/format';
import { greenSlopeWords } from '../../model/putting';
import { units } from '../../state/preferences';
import { GainBar } from '../gained/gain-bar';
import { Section } from '../layout/section';

const SWINGS: SwingLength[] = ['half', 'three_quarter', 'full'];

function Yardage({ station }: { station: Station | undefined }) {
  const unit = units.value.distance;
  if (!station || station.carry_m === null) return <td>{DASH}</td>;
  return (
    <td>
      <b>{whole(station.carry_m, unit)}</b> <span class="note">({whole(station.total_m ?? undefined, unit)})</span>
    </td>
  );
}

/** The carry of each club with each swing that the drill had. */
export function ClubTable({ drill: { stations } }: { drill: Drill }) {
  const swings = SWINGS.filter((swing) => stations.some((station) => station.swing === swing));
  const clubs = [...new Map(stations.map((station) => [clubKey(station), station]))];
  return (
    <Section title="Carries" note={`Median carry in ${units.value.distance}, with the total in brackets.`}>
      <table class="club-table">
        <thead>
          <tr>
            <th scope="col">Club</th>
            {swings.map((swing) => (
              <th key={swing} scope="col">
                {SWING_NAMES[swing]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {clubs.map(([key, club]) => (
            <tr key={key}>
              <th scope="row">
                <bdi>{clubTitle(club)}</bdi>
              </th>
              {swings.map((swing) => (
                <Yardage key={swing} station={stations.find((one) => clubKey(one) === key && one.swing === swing)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

/** Each shot at a pin or a cup, the shortest first. */
export function DistanceTable({ drill: { stations, unit } }: { drill: Drill }) {
  const rows = [...stations]
    .sort((a, b) => (a.distance_m ?? 0) - (b.distance_m ?? 0))
    .flatMap((station) => station.shots.map((shot) => ({ station, shot })));
  const most = Math.max(0.5, ...rows.map(({ shot }) => Math.abs(shot.score ?? 0)));
  return (
    <Section title="By distance" note={`${SCORE_UNITS[unit].name}, for each shot.`}>
      <ul class="by-distance">
        {rows.map(({ station, shot }) => (
          <li key={shot.shot_id}>
            <b>{stationWords(station, units.value)}</b>{' '}
            <span>
              {drillShotWords(station, shot, units.value)}{' '}
              {station.break_pct !== 0 && <small class="note">{greenSlopeWords(station)}</small>}
            </span>{' '}
            {unit === 'strokes_gained' && <GainBar gained={shot.score ?? 0} most={most} />}
            {unit !== 'putts_holed' && <b class="amount">{drillScoreWords(unit, shot.score)}</b>}
          </li>
        ))}
      </ul>
    </Section>
  );
}
