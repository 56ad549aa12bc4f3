import { useState } from 'preact/hooks';
import { historyApi } from '../../client/history';
import { deliveriesOf, mostHitClub } from '../../model/club-delivery';
import { clubKey, clubTitle } from '../../model/clubs';
import { counted, dayWords, momentWords } from '../../model/format';
import {
  chartedClubs,
  playerLabel,
  SOURCE_NAMES,
  type ClubStats,
  type Filter,
  type Session,
  type Stats,
} from '../../model/history';
import { countingQuery } from '../../state/counting';
import { addressOf, correctFilter } from '../../state/history-filter';
import { units } from '../../state/preferences';
import { useRenames } from '../../state/renamed-players';
import { useLiveRequest } from '../../state/use-live-request';
import { FaceAndPathFigures } from '../club/face-and-path';
import {
  CLUB_COLUMNS,
  DISTANCE_COLUMNS,
  EstimateKey,
  FigureTable,
  filledColumns,
  FLIGHT_COLUMNS,
  hasEstimates,
} from '../club/figure-table';
import { ImpactMap } from '../club/impact-map';
import { Select } from '../controls/select';
import { NoReport } from './no-report';
import { Paper } from './paper';
import { PlotAndNotes } from './plot-and-notes';
import { inkOf, SessionPlot } from './session-plot';

/** More clubs than this would not fit on two pages. */
const MOST_CLUBS = 16;

function whenWords(sessions: Session[]): string {
  const [newest, oldest] = [sessions[0], sessions.at(-1)];
  if (!newest || !oldest) return '';
  if (newest === oldest) return momentWords(newest.start);
  const days = new Set([dayWords(oldest.start), dayWords(newest.end)]);
  return `${[...days].join(' to ')} · ${counted(sessions.length, 'session')}`;
}

function filterWords({ ball_label, tag, source, import: id, drill }: Filter): string[] {
  const parts = [ball_label && `Ball: ${ball_label}`, tag && `Tag: ${tag}`, source && SOURCE_NAMES[source]];
  return [...parts, id !== undefined && 'One import', drill !== undefined && 'One drill'].flatMap((part) => part || []);
}

function Pages({ filter, stats, all }: { filter: Filter; stats: Stats; all: ClubStats[] }) {
  const [wished, setWished] = useState<string>();
  const mostHit = [...all].sort((a, b) => b.count - a.count).slice(0, MOST_CLUBS);
  const clubs = all.filter((club) => mostHit.includes(club));
  const pictured = clubs.find((club) => clubKey(club) === wished) ?? mostHitClub(clubs);
  const { measured = [], estimated = [], impacts = [], hand = 'RH' } = pictured ? deliveriesOf(stats, pictured) : {};
  const deliveries = measured.length > 0 ? measured : estimated;
  const clubColumns = filledColumns(CLUB_COLUMNS, clubs);
  const shots = clubs.reduce((sum, { count }) => sum + count, 0);
  const sessions = stats.sessions.filter(({ count }) => count > 0);
  const who = filter.player === undefined ? 'All players' : playerLabel(filter.player);
  const heading = (club: ClubStats) => (
    <bdi class="club-tag" style={{ '--club': inkOf(club, clubs) }}>
      {clubTitle(club)}
    </bdi>
  );
  const parameters = addressOf(filter).searchParams;
  parameters.delete('bay');
  const id = parameters.toString();
  return (
    <Paper
      id={id}
      players={[filter.player]}
      title={sessions.length > 1 ? 'Practice report' : 'Session report'}
      lines={[`${who} · ${whenWords(sessions)}`, [counted(shots, 'shot'), ...filterWords(filter)].join(' · ')]}
      controls={
        clubs.length > 1 && (
          <Select
            label="Face and path of"
            options={clubs.map((club) => [clubKey(club), clubTitle(club)])}
            chosen={pictured && clubKey(pictured)}
            onChoose={setWished}
          />
        )
      }
    >
      <section>
        <h2>Distance and flight</h2>
        <FigureTable
          label="Distance and flight"
          clubs={clubs}
          columns={filledColumns([...DISTANCE_COLUMNS, ...FLIGHT_COLUMNS], clubs)}
          heading={heading}
        />
        <p class="note">
          Average ± standard deviation, flown again in calm standard air on level ground. {stats.counting.rule}
          {stats.mishits_left_out && ' Likely mishits are left out.'}
          {stats.truncated && ' Only the latest shots are used.'}
          {clubs.length < all.length && ` These are the ${MOST_CLUBS} most hit of ${all.length} clubs.`}
        </p>
      </section>
      <PlotAndNotes
        report={id}
        height={Math.min(200 + 20 * clubs.length, 390)}
        plot={(size) => <SessionPlot clubs={clubs} stats={stats} size={size} />}
        unit={units.value.distance}
      />
      {clubColumns.length > 0 && (
        <section>
          <h2>The club</h2>
          <FigureTable label="The club" clubs={clubs} columns={clubColumns} heading={heading} />
          {hasEstimates(clubs) && <EstimateKey />}
        </section>
      )}
      {pictured && deliveries.length + impacts.length > 0 && (
        <section>
          <h2>
            Face and path: <bdi>{clubTitle(pictured)}</bdi>
          </h2>
          <div class="club-pictures" style={{ '--club': inkOf(pictured, clubs) }}>
            {deliveries.length > 0 && <FaceAndPathFigures shots={deliveries} hand={hand} />}
            {impacts.length > 0 && <ImpactMap impacts={impacts} />}
          </div>
        </section>
      )}
    </Paper>
  );
}

/** A report of the shots that one of History's filters matches. */
export function SessionReport({ filter }: { filter: Filter }) {
  const counting = countingQuery.value;
  const { answer: stats, failure } = useLiveRequest(() => historyApi.stats(filter, counting), [filter, counting]);
  useRenames(filter.player, (player) => correctFilter({ ...filter, player }));
  if (!stats) return failure ? <NoReport reason={failure} /> : null;
  const clubs = chartedClubs(stats.clubs.filter(({ count }) => count > 0));
  if (clubs.length === 0) return <NoReport reason="No shots that count fit this choice. History says which count." />;
  return <Pages filter={filter} stats={stats} all={clubs} />;
}
