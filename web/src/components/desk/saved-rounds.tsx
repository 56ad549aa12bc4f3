import { useState } from 'preact/hooks';
import { bookingsApi } from '../../client/bookings';
import type { Round } from '../../model/course';
import { isUnderWay } from '../../model/drills';
import { bayTitle, momentWords } from '../../model/format';
import { partsToResume } from '../../model/round-bays';
import { COURSE_DELETED, resumeRound, useRoundsWithoutCourse } from '../../state/resume-round';
import { baysInOrder, historyEdits } from '../../state/server-state';
import { useRequest } from '../../state/use-request';
import { Select } from '../controls/select';
import { StartButton } from '../play/start-button';
import { PlayerPicker } from '../players/player-picker';

interface RowProps {
  round: Round;
  part: ReturnType<typeof partsToResume>[number];
  courseDeleted: boolean;
}

function SavedRow({ round, part, courseDeleted }: RowProps) {
  const hole = round.holes[round.players[part.player]?.hole_index ?? 0]?.number;
  const [wished, setWished] = useState(part.bay);
  const free = baysInOrder.value.filter((state) => !state.round || state.round.finished || state.round.practice);
  const bay = free.find(({ id }) => id === wished) ?? free[0];
  return (
    <li>
      <p>
        <b>
          <bdi>{part.names.join(', ')}</bdi>
        </b>
        <span class="hint">
          <bdi>{round.course_name}</bdi> · Hole {hole} · {momentWords(round.ended ?? round.started)}
        </span>
      </p>
      {bay && !courseDeleted ? (
        <>
          <Select
            bare
            label="Bay to resume in"
            options={free.map((state) => [state.id, bayTitle(state)])}
            chosen={bay.id}
            onChoose={setWished}
          />
          <StartButton
            state={isUnderWay(bay.drill) ? bay : undefined}
            onStart={() => resumeRound(round.id, part.player, bay)}
          >
            Resume
          </StartButton>
        </>
      ) : (
        <span class="hint">{courseDeleted ? COURSE_DELETED : 'Every bay has a round in play.'}</span>
      )}
    </li>
  );
}

/** The latest rounds that left their bays unfinished, as a booking's end leaves them. */
export function SavedRounds() {
  const [player, setPlayer] = useState('');
  const inBays = baysInOrder.value.map(({ round }) => round && [round.id, round.finished, partsToResume(round)]);
  const { answer: page, failure } = useRequest(
    (cancel) => bookingsApi.savedRounds(player || undefined, cancel),
    [player, inBays, historyEdits.value],
  );
  const withoutCourse = useRoundsWithoutCourse(page?.entries ?? []);
  return (
    <section class="card saved-rounds" aria-label="Saved rounds">
      <h2>Saved rounds</h2>
      <PlayerPicker
        label="Whose"
        chosen={player}
        nobody="Anyone"
        placeholder="Anyone"
        compact
        knownOnly
        onChoose={setPlayer}
      />
      {failure && <p class="failure">Not loaded: {failure}</p>}
      {page?.entries.length === 0 && <p class="hint">None. A round that is in play when a booking ends waits here.</p>}
      <ul>
        {page?.entries.flatMap((round) =>
          partsToResume(round).map((part) => (
            <SavedRow
              key={`${round.id} ${part.bay}`}
              round={round}
              part={part}
              courseDeleted={withoutCourse.includes(round)}
            />
          )),
        )}
      </ul>
      {page && page.next !== null && !player && <p class="hint">For an earlier one, find its player.</p>}
    </section>
  );
}
