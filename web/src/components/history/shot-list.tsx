import { inWords, momentWords } from '../../model/format';
import type { ShotPage, ShotRecord } from '../../model/history';
import { LONG_AGO } from '../../model/shot';
import { factsAt, TILES, type TileId } from '../../model/tiles';
import { cursors, turnTo } from '../../state/history';
import { openShot } from '../../state/history-commands';
import { units } from '../../state/preferences';
import { Icon } from '../controls/icon';
import { ClubTag } from './club-colour';
import { Section } from './section';
import { Marks, ShotActions } from './shot-actions';

/** A narrow screen leaves the `wide` ones to the shot's dialog. */
const COLUMNS: { id: TileId; class?: 'lead' | 'wide' }[] = [
  { id: 'carry', class: 'lead' },
  { id: 'monitor_carry' },
  { id: 'total', class: 'wide' },
  { id: 'offline' },
  { id: 'ball_speed', class: 'wide' },
  { id: 'launch', class: 'wide' },
  { id: 'spin', class: 'wide' },
];

function Row({ record, named }: { record: ShotRecord; named: boolean }) {
  const facts = factsAt({ strike: record, outcome: record, startedAt: LONG_AGO }, Infinity, units.value);
  return (
    <tr class={record.excluded ? 'excluded' : undefined}>
      <th scope="row">
        <button class="quiet" title="Open this shot" onClick={() => openShot(record.shot_id)}>
          <ClubTag club={record.club} />
          <span class="note">{momentWords(record.time)}</span>
          {named && <bdi class="note">{record.player}</bdi>}
          <Marks record={record} />
        </button>
      </th>
      {COLUMNS.map((column) => (
        <td key={column.id} class={column.class}>
          {inWords(TILES[column.id].read(facts))}
        </td>
      ))}
      <td class="widest">
        <ShotActions record={record} />
      </td>
    </tr>
  );
}

function Pager({ next }: { next: string | null }) {
  const before = cursors.value;
  if (before.length === 0 && next === null) return null;
  const older = () => {
    // A second tap may come before the page that the first asked for.
    if (next !== null && !before.includes(next)) turnTo([...before, next]);
  };
  return (
    <nav class="pager" aria-label="Pages">
      <button aria-label="Newer" disabled={before.length === 0} onClick={() => turnTo(before.slice(0, -1))}>
        <Icon name="previous" />
      </button>
      Page {before.length + 1}
      <button aria-label="Older" disabled={next === null} onClick={older}>
        <Icon name="next" />
      </button>
    </nav>
  );
}

/** `named` is for a list of several players' shots. */
export function ShotList({ page, named }: { page: ShotPage; named: boolean }) {
  return (
    <Section
      title="Shots"
      note="As played, in the weather of the time. Tap one to open it."
      tools={<Pager next={page.next} />}
    >
      <table>
        <thead>
          <tr>
            <th>Shot</th>
            {COLUMNS.map((column) => (
              <th key={column.id} class={column.class}>
                {TILES[column.id].label}
              </th>
            ))}
            <td class="widest" />
          </tr>
        </thead>
        <tbody>
          {page.shots.map((record) => (
            <Row key={record.shot_id} record={record} named={named} />
          ))}
        </tbody>
      </table>
    </Section>
  );
}
