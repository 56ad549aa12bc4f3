import { inWords, momentWords } from '../../model/format';
import type { ShotPage, ShotRecord } from '../../model/history';
import { LONG_AGO } from '../../model/shot';
import { factsAt, TILES, type TileId } from '../../model/tiles';
import { cursors, turnTo } from '../../state/history';
import { openShot } from '../../state/history-commands';
import { units } from '../../state/preferences';
import { ClubTag } from './club-colour';
import { Pager } from './pager';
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

/** `named` is for a list of several players' shots. */
export function ShotList({ page, named }: { page: ShotPage; named: boolean }) {
  return (
    <Section
      title="Shots"
      note="As played, in the weather of the time. Tap one to open it."
      tools={<Pager cursors={cursors.value} next={page.next} onTurn={turnTo} />}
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
