import { historyApi } from '../../client/history';
import { drillScoreWords, measuresClubs, SCORE_UNITS, shotCounts, type Drill } from '../../model/drills';
import { dayWords, fixed } from '../../model/format';
import { countingQuery } from '../../state/counting';
import { seesShot } from '../../state/privacy';
import { historyEdits } from '../../state/server-state';
import { useRequest } from '../../state/use-request';
import { YardageCard } from '../answers/yardage-card';
import { Icon } from '../controls/icon';
import { Gapping } from '../history/gapping';
import { ClubTable, DistanceTable } from './station-tables';

/** How a drill stands against the best before it. */
function standingWords(drill: Drill): string {
  const { finished, previous_best: best, is_best, unit } = drill;
  const { hit, of } = shotCounts(drill);
  if (!finished) return `${drill.ended === null ? 'Under way' : 'Stopped'} after ${hit} of ${of} shots.`;
  if (drill.score === null) return 'Too few shots for a score.';
  const beats = !best || (SCORE_UNITS[unit].lessIsBetter ? drill.score < best.score : drill.score > best.score);
  if (beats && !is_best) return 'A drill with a skip, a test shot or the swing meter sets no personal best.';
  if (!best) return 'The first of its kind, and the score to beat.';
  return `${is_best ? 'It beat' : 'The best was'} ${drillScoreWords(unit, best.score)}, from ${dayWords(best.played)}.`;
}

function Score({ drill }: { drill: Drill }) {
  const { unit, score, margin, is_best } = drill;
  return (
    <div class="drill-score">
      <dl>
        <dt class="label">{SCORE_UNITS[unit].name}</dt>
        <dd>
          <b>{drillScoreWords(unit, score)}</b> {margin !== null && `± ${fixed(margin, 1)}`}
          {unit === 'putts_holed' && `of ${shotCounts(drill).hit}`}
        </dd>
      </dl>
      <div>
        {is_best && (
          <p class="personal-best">
            <Icon name="trophy" />
            Personal best
          </p>
        )}
        <p>{standingWords(drill)}</p>
        <p class="note">
          {SCORE_UNITS[unit].meaning}
          {margin !== null && ` Luck can move this score by about ${fixed(margin, 1)} either way.`}
        </p>
      </div>
    </div>
  );
}

/** The gapping and the yardage card of one drill's shots. If none of them counts, the drill's own medians stand in. */
function MappedBag({ drill }: { drill: Drill }) {
  const filter = { drill: drill.id };
  const { answer: stats, failure } = useRequest(
    () => historyApi.stats({ ...filter, player: drill.player }, countingQuery.value),
    [drill.id, drill.revision, countingQuery.value, historyEdits.value],
  );
  if (!stats && !failure) return <p class="note">Working out the gapping…</p>;
  if (!stats?.clubs.some(({ carry_m }) => carry_m))
    return (
      <>
        <p class="note">
          {failure ??
            'These shots count in no statistics, as is so with the swing meter, so there is no gapping or card.'}
        </p>
        <ClubTable drill={drill} />
      </>
    );
  return (
    <div class="mapped-bag">
      <Gapping clubs={stats.clubs} />
      <YardageCard player={drill.player} filter={filter} basis={drill.revision} />
    </div>
  );
}

interface Props {
  drill: Drill;
  /** The page is known to be allowed to read this player's shots. */
  seesShots?: boolean;
}

/** A drill's score and what it found. The bay's result and those in the Practice view share it. */
export function DrillDetails({ drill, seesShots = seesShot(drill) }: Props) {
  const Table = measuresClubs(drill.kind) ? ClubTable : DistanceTable;
  return (
    <div class="history drill-details">
      <Score drill={drill} />
      {shotCounts(drill).hit > 0 &&
        (drill.kind === 'bag_map' && seesShots ? <MappedBag drill={drill} /> : <Table drill={drill} />)}
    </div>
  );
}
