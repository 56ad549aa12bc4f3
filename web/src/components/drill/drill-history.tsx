// A player's drills in the Practice view: each kind's best and trend, and the list of results.
import { useState } from 'preact/hooks';
import { practiceApi } from '../../client/practice';
import {
  DRILL_KINDS,
  DRILLS,
  drillScoreWords,
  drillTitle,
  isComparable,
  SCORE_UNITS,
  shotCounts,
  type Drill,
  type DrillKind,
} from '../../model/drills';
import { momentWords } from '../../model/format';
import { GROUPS } from '../../model/gained';
import { askedProgress, openDrill, resultsBasis, showProgress } from '../../state/progress';
import { useRequest } from '../../state/use-request';
import { Icon } from '../controls/icon';
import { Select, type Option } from '../controls/select';
import { Pager } from '../controls/pager';
import { Section } from '../layout/section';
import { TrendChart } from '../charts/trend-chart';

const TREND_LENGTH = 20;
const PAGE_SIZE = 8;

function KindSummary({ player, kind }: { player: string; kind: DrillKind }) {
  const { answer, failure } = useRequest(
    (cancel) => practiceApi.drills({ player, kind, limit: TREND_LENGTH }, cancel),
    [player, kind, resultsBasis.value],
  );
  const { name, unit, rule } = DRILLS[kind];
  const finished = answer?.drills.filter((drill) => drill.finished) ?? [];
  // The trend has only the results that can be compared with the latest one.
  const [latest] = finished;
  const focus = latest?.focus ?? null;
  const points = finished
    .filter((drill) => latest && isComparable(drill, latest))
    .flatMap(({ started, score }) =>
      score !== null ? { time: started, value: score, words: drillScoreWords(unit, score) } : [],
    )
    .reverse();
  const bests = answer?.bests.filter((best) => best.kind === kind) ?? [];
  return (
    <figure aria-label={name}>
      <figcaption>
        <b>{drillTitle({ kind, focus })}</b>
      </figcaption>
      <p class="note">
        {SCORE_UNITS[unit].name}: {SCORE_UNITS[unit].lessIsBetter ? 'less' : 'more'} is better
      </p>
      {points.length > 1 ? (
        <TrendChart label={name} points={points} />
      ) : (
        <p class="no-trend">{failure ?? (answer && (points.length > 0 ? 'Play it again to see a trend.' : rule))}</p>
      )}
      {bests.map((best) => (
        <button key={best.drill} onClick={() => openDrill(best.drill)}>
          <Icon name="trophy" />
          Best {best.focus && `${GROUPS[best.focus].toLowerCase()} `}
          {drillScoreWords(unit, best.score)}
        </button>
      ))}
    </figure>
  );
}

export function DrillTrends({ player }: { player: string }) {
  return (
    <Section title="Drills" note={`The latest ${TREND_LENGTH} of each kind, and the personal bests.`}>
      <div class="multiples drill-trends">
        {DRILL_KINDS.map((kind) => (
          <KindSummary key={kind} player={player} kind={kind} />
        ))}
      </div>
    </Section>
  );
}

function DrillRow({ drill, isBest }: { drill: Drill; isBest: boolean }) {
  const { hit, of } = shotCounts(drill);
  const state = drill.finished ? '' : ` · ${drill.ended === null ? 'Under way' : 'Stopped'} at ${hit} of ${of}`;
  return (
    <li>
      <button onClick={() => openDrill(drill.id)}>
        <span>
          {drillTitle(drill)} <span class="note">{momentWords(drill.started) + state}</span>
        </span>{' '}
        <span class="results">
          {isBest && <span>Best</span>} <b>{drillScoreWords(drill.unit, drill.score)}</b>
        </span>
      </button>
    </li>
  );
}

const KIND_OPTIONS: Option<DrillKind | undefined>[] = [
  [undefined, 'All drills'],
  ...DRILL_KINDS.map((kind): Option<DrillKind> => [kind, DRILLS[kind].name]),
];

export function DrillResults({ player }: { player: string }) {
  const { kind } = askedProgress.value;
  const [turned, setTurned] = useState({ kind, cursors: [] as number[] });
  const cursors = turned.kind === kind ? turned.cursors : [];
  const filter = { player, kind, limit: PAGE_SIZE, before: cursors.at(-1) };
  const { answer, failure } = useRequest((cancel) => practiceApi.drills(filter, cancel), [filter, resultsBasis.value]);
  const kinds = (
    <Select bare label="Kind" options={KIND_OPTIONS} chosen={kind} onChoose={(next) => showProgress({ kind: next })} />
  );
  return (
    <Section title="Past drills" note="Tap one to open it." tools={kinds}>
      <ul>
        {answer?.drills.map((drill) => (
          <DrillRow key={drill.id} drill={drill} isBest={answer.bests.some((best) => best.drill === drill.id)} />
        ))}
      </ul>
      {answer?.drills.length === 0 && <p class="note">No results here yet. Start a drill, and its score is kept.</p>}
      {failure && <p class="failure">{failure}</p>}
      <Pager cursors={cursors} next={answer?.next ?? null} onTurn={(pages) => setTurned({ kind, cursors: pages })} />
    </Section>
  );
}
