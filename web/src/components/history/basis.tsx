import { counted } from '../../model/format';
import { chartedClubs, isNarrowed, PART_SWING, whoseShots, type Filter } from '../../model/history';
import { comparisonLink } from '../../state/comparison';
import type { LeftOutKind } from '../../state/counting';
import type { Shown } from '../../state/history';
import { exportShots } from '../../state/history-commands';
import { reportLink } from '../../state/history-filter';
import { Counting } from '../controls/counting';
import { Icon } from '../controls/icon';

/** A filter that picks out a kind of shot makes that kind count. */
function kindsAskedFor({ source, tag }: Filter): LeftOutKind[] {
  const kinds: LeftOutKind[] = [];
  if (source === 'test') kinds.push('tests');
  if (tag?.toLowerCase() === PART_SWING) kinds.push('part_swings');
  return kinds;
}

/** Which shots the figures stand on, and what can be made of them. */
export function Basis({ filter, stats }: Shown) {
  const whose = `${whoseShots(filter.player)}${isNarrowed(filter) ? ', as filtered' : ''}`;
  return (
    <div class="card basis">
      <div>
        <p>
          <b>
            {stats.truncated && 'The latest '}
            {counted(stats.shots.length, 'shot')}
          </b>
          , flown again in calm standard air on level ground, whatever the weather was.
          {stats.clubs.length === 0 && ' None of them counts, so there are no charts.'}
          {chartedClubs(stats.clubs).length < stats.clubs.length && ' To chart putts, choose the putter.'}
        </p>
        <Counting
          counting={stats.counting}
          mishits={stats.shots.filter(({ mishit }) => mishit).length}
          forced={kindsAskedFor(filter)}
        />
      </div>
      {stats.clubs.length > 0 && (
        <div class="coach-links">
          <a class="button" href={comparisonLink('/compare', { a: filter, b: filter })}>
            <Icon name="compare" />
            Compare
          </a>
          <a class="button" href={reportLink(filter)}>
            <Icon name="print" />
            Report
          </a>
        </div>
      )}
      <div class="exports">
        <button onClick={() => exportShots(filter, 'csv')}>
          <Icon name="download" />
          <span>Export {whose}</span> <small>as CSV</small>
        </button>
        <button aria-label={`Export ${whose} as JSON`} onClick={() => exportShots(filter, 'json')}>
          JSON
        </button>
      </div>
    </div>
  );
}
