import { clubTitle, PUTTER } from '../../model/clubs';
import { inWords, momentWords } from '../../model/format';
import type { ShotPage, ShotRecord } from '../../model/history';
import { LONG_AGO } from '../../model/shot';
import { factsAt, TILES, type TileId } from '../../model/tiles';
import { cursors, turnTo } from '../../state/history';
import { openShot } from '../../state/history-commands';
import { isSelected, tickPage, tickShot } from '../../state/history-selection';
import { units } from '../../state/preferences';
import { controls } from '../../state/server-state';
import { ClubTag } from './club-colour';
import { Pager } from '../controls/pager';
import { Section } from '../layout/section';
import { ShotActions } from './shot-actions';
import { Equipment, Marks } from './shot-marks';

interface Column {
  id: TileId;
  class?: 'lead' | 'wide';
}

/** A narrow screen leaves the `wide` ones to the shot's dialog. */
const COLUMNS: Column[] = [
  { id: 'carry', class: 'lead' },
  { id: 'monitor_carry' },
  { id: 'total', class: 'wide' },
  { id: 'offline' },
  { id: 'ball_speed', class: 'wide' },
  { id: 'launch', class: 'wide' },
  { id: 'spin', class: 'wide' },
];

interface TickProps {
  label: string;
  on: boolean;
  partly?: boolean;
  onTick: (on: boolean, withShift: boolean) => void;
}

function Tick({ label, on, partly = false, onTick }: TickProps) {
  return (
    <label>
      <input
        type="checkbox"
        aria-label={label}
        checked={on}
        indeterminate={partly}
        onClick={(event) => onTick(event.currentTarget.checked, event.shiftKey)}
      />
    </label>
  );
}

interface RowProps {
  record: ShotRecord;
  columns: Column[];
  named: boolean;
  tickable: boolean;
}

function Row({ record, columns, named, tickable }: RowProps) {
  const id = record.shot_id;
  const facts = factsAt({ strike: record, outcome: record, startedAt: LONG_AGO }, Infinity, units.value);
  return (
    <tr class={record.excluded ? 'excluded' : undefined} data-selected={isSelected(record) || undefined}>
      {tickable && (
        <td class="tick">
          {controls(record.bay) && (
            <Tick
              label={`Select ${clubTitle(record)}, ${momentWords(record.time)}`}
              on={isSelected(record)}
              onTick={(on, withShift) => tickShot(id, on, withShift)}
            />
          )}
        </td>
      )}
      <th scope="row" class="words">
        <button class="quiet" title="Open this shot" onClick={() => openShot(id)}>
          <ClubTag of={record} />
          <span class="note">{momentWords(record.time)}</span>
          {named && <bdi class="note">{record.player}</bdi>}
          <Equipment record={record} />
          <Marks record={record} />
        </button>
      </th>
      {columns.map((column) => (
        <td key={column.id} class={column.class}>
          {column.id === 'carry' && record.club === PUTTER ? (
            <>
              <span class="note">Putt</span> {inWords(TILES.total.read(facts))}
            </>
          ) : (
            inWords(TILES[column.id].read(facts))
          )}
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
  const editable = page.shots.filter(({ bay }) => controls(bay));
  const ticked = editable.filter(isSelected).length;
  const tickable = editable.length > 0;
  const monitorGaveCarry = page.shots.some(({ monitor_carry_m }) => typeof monitor_carry_m === 'number');
  const columns = COLUMNS.filter(({ id }) => id !== 'monitor_carry' || monitorGaveCarry);
  return (
    <Section
      title="Shots"
      note={`As played, in the weather of the time. Tap one to open it${tickable ? ', or tick some to edit them' : ''}.`}
      tools={<Pager cursors={cursors.value} next={page.next} onTurn={turnTo} />}
    >
      <table>
        <thead>
          <tr>
            {tickable && (
              <td class="tick">
                <Tick
                  label="Select all on this page"
                  on={ticked === editable.length}
                  partly={ticked > 0 && ticked < editable.length}
                  onTick={tickPage}
                />
              </td>
            )}
            <th class="words">Shot</th>
            {columns.map((column) => (
              <th key={column.id} class={column.class}>
                {TILES[column.id].label}
              </th>
            ))}
            <td class="widest" />
          </tr>
        </thead>
        <tbody>
          {page.shots.map((record) => (
            <Row key={record.shot_id} record={record} columns={columns} named={named} tickable={tickable} />
          ))}
        </tbody>
      </table>
    </Section>
  );
}
