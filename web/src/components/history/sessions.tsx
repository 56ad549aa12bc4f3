import { useState } from 'preact/hooks';
import { clubKey } from '../../model/clubs';
import { across, counted, inWords, measure, momentWords, sentence } from '../../model/format';
import type { Filter, Session, Spread } from '../../model/history';
import type { Unit } from '../../model/units';
import { shown } from '../../state/history';
import { narrow, reportLink } from '../../state/history-filter';
import { openEditor } from '../../state/history-edits';
import { fitting } from '../../state/history-selection';
import { units } from '../../state/preferences';
import { controls } from '../../state/server-state';
import { ClubTag } from './club-colour';
import { Section } from '../layout/section';

const AT_A_TIME = 3;

function Average({
  spread,
  count,
  unit,
  sided,
}: {
  spread: Spread | null;
  count: number;
  unit: Unit;
  sided?: boolean;
}) {
  return (
    <td>
      {inWords({ ...(sided ? across : measure)(spread?.mean, unit), unit: '' })}{' '}
      <span class="note spread">{count > 1 && `± ${measure(spread?.sd ?? undefined, unit).digits}`}</span>
    </td>
  );
}

interface SessionProps {
  session: Session;
  filter: Filter;
}

/** Edit takes the shots that the heading counts, which are those of the session that fit the filter. */
function Heading({ session: { session, start, player, bay, count, shots }, filter }: SessionProps) {
  const when = momentWords(start);
  const edit = () => {
    const chosen = shown.value && fitting(shown.value, session);
    if (chosen)
      openEditor({ shots: chosen.shots, title: `${sentence(chosen.words)} of the session of ${when}`, player });
  };
  return (
    <div>
      <p>
        {when}{' '}
        <span class="note">
          {player && filter.player === undefined && (
            <>
              <bdi>{player}</bdi> ·{' '}
            </>
          )}
          {counted(shots, 'shot')}
          {count < shots && `, ${count === 0 ? 'none' : count} counted`}
        </span>
      </p>
      {filter.session === undefined && (
        <button aria-label={`Show the session of ${when}`} onClick={() => narrow({ session })}>
          Show
        </button>
      )}
      {count > 0 && (
        <a
          class="button"
          aria-label={`Report on the session of ${when}`}
          href={reportLink({ ...filter, player, session })}
        >
          Report
        </a>
      )}
      {controls(bay) && (
        <button aria-label={`Edit the session of ${when}`} onClick={edit}>
          Edit
        </button>
      )}
    </div>
  );
}

function SessionRows({ session, filter }: SessionProps) {
  const { distance, speed } = units.value;
  return (
    <tbody>
      <tr>
        <th class="session" scope="rowgroup" colSpan={6}>
          <Heading session={session} filter={filter} />
        </th>
      </tr>
      {session.clubs.map((club) => (
        <tr key={clubKey(club)}>
          <th scope="row">
            <ClubTag of={club} />
          </th>
          <td>{club.count}</td>
          <Average spread={club.carry_m} count={club.count} unit={distance} />
          <Average spread={club.total_m} count={club.count} unit={distance} />
          <Average spread={club.offline_m} count={club.count} unit={distance} sided />
          <Average spread={club.speed_mps} count={club.count} unit={speed} />
        </tr>
      ))}
    </tbody>
  );
}

export function Sessions({ sessions, filter }: { sessions: Session[]; filter: Filter }) {
  const [most, setMost] = useState(AT_A_TIME);
  const { distance, speed } = units.value;
  return (
    <Section title="Sessions" note={`Average ± standard deviation, in ${distance} and ${speed}.`}>
      <table>
        <thead>
          <tr>
            {['Club', 'Shots', 'Carry', 'Total', 'Offline', 'Ball speed'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        {sessions.slice(0, most).map((session) => (
          <SessionRows key={session.session} session={session} filter={filter} />
        ))}
      </table>
      {sessions.length > most && (
        <button onClick={() => setMost(2 * most)}>Earlier sessions ({sessions.length - most})</button>
      )}
    </Section>
  );
}
