import type { ComponentChildren } from 'preact';
import type { GolfEvent } from '../../model/events';
import { DASH } from '../../model/format';
import { hasTeams } from '../../model/formats';
import { entryKey, stoppedShort, thruWords, type Entry } from '../../model/leaderboard';

interface Props {
  event: GolfEvent;
  entries: Entry[];
  /** If given, each row ends with a cell that holds what this returns. */
  action?: (entry: Entry) => ComponentChildren;
}

/** The rows of an event's leaderboard, as the Events view, the wall and paper show them. */
export function EntryTable({ event, entries, action }: Props) {
  return (
    <table class="result-table" aria-label="Leaderboard">
      <thead>
        <tr>
          <th scope="col">Pos</th>
          <th scope="col" class="name">
            {hasTeams(event.format, entries.length) ? 'Team' : 'Player'}
          </th>
          <th scope="col">Thru</th>
          <th scope="col" class="strokes">
            {event.net ? 'Net' : 'Strokes'}
          </th>
          <th scope="col">Score</th>
          {action && <td />}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => {
          const { position, name, thru, total, text, finished } = entry.side;
          const stopped = stoppedShort(entry);
          return (
            <tr key={entryKey(entry)} data-leads={position === 1 && !stopped && thru > 0}>
              <td class="muted">{stopped ? DASH : position}</td>
              <th scope="row" class="name">
                <bdi>{name}</bdi> {!finished && <small>{stopped ? 'Stopped' : 'Playing'}</small>}
              </th>
              <td class="muted">{thruWords(entry)}</td>
              <td class="muted strokes">{thru > 0 ? total : DASH}</td>
              <td>{text}</td>
              {action && <td class="action">{action(entry)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
