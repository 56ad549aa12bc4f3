import { useState } from 'preact/hooks';
import { across, counted, inWords, measure, momentWords } from '../../model/format';
import type { Session, Spread } from '../../model/history';
import type { Unit } from '../../model/units';
import { units } from '../../state/preferences';
import { ClubTag } from './club-colour';
import { Section } from './section';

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

function SessionRows({ session: { start, player, count, clubs } }: { session: Session }) {
  const { distance, speed } = units.value;
  return (
    <tbody>
      <tr>
        <th class="session" scope="rowgroup" colSpan={6}>
          {momentWords(start)}{' '}
          <span class="note">
            {player && (
              <>
                <bdi>{player}</bdi> ·{' '}
              </>
            )}
            {counted(count, 'shot')}
          </span>
        </th>
      </tr>
      {clubs.map((club) => (
        <tr key={club.club}>
          <th scope="row">
            <ClubTag club={club.club} />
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

export function Sessions({ sessions }: { sessions: Session[] }) {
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
          <SessionRows key={session.session} session={session} />
        ))}
      </table>
      {sessions.length > most && (
        <button onClick={() => setMost(2 * most)}>Earlier sessions ({sessions.length - most})</button>
      )}
    </Section>
  );
}
