import { useState } from 'preact/hooks';
import type { GolfEvent } from '../../model/events';
import { counted } from '../../model/format';
import { formatProblem } from '../../model/formats';
import { stoppedShort, type Entry } from '../../model/leaderboard';
import { sameName } from '../../model/players';
import { openEvents } from '../../state/events';
import { eventsLink } from '../../state/events-address';
import { useLeaderboard } from '../../state/leaderboards';
import { startRound } from '../../state/play-commands';
import { resumeRound } from '../../state/resume-round';
import { dialog, meterOpen } from '../../state/screen';
import type { KnownBay } from '../../state/server-state';
import { GolferList, plannedGolfers, presentGolfers } from '../play/golfer-list';
import { StartBar } from '../play/start-bar';
import { EventSummary } from './event-list';

/** Why a player cannot enter again, and the way on for one whose card is unfinished. */
function EnteredAlready({ entry, state }: { entry: Entry; state: KnownBay }) {
  const { name, text, thru, finished, players } = entry.side;
  const resume = () =>
    resumeRound(entry.round, players[0], state, () => {
      dialog.value = null;
      if (!state.monitor.connected) meterOpen.value = true;
    });
  const progress = stoppedShort(entry) ? `stopped after ${counted(thru, 'hole')}` : 'playing it now';
  return (
    <div class="callout" data-tone="wait" role="status">
      <div>
        <p>
          Already entered: <bdi>{name}</bdi>, {finished ? `finished with ${text}` : progress}.
        </p>
      </div>
      {stoppedShort(entry) && (
        <button class="primary" onClick={resume}>
          Resume that round
        </button>
      )}
    </div>
  );
}

function EntryFields({
  state,
  event,
  onChoose,
}: {
  state: KnownBay;
  event: GolfEvent;
  onChoose: (id: number) => void;
}) {
  const [drafts, setDrafts] = useState(presentGolfers(state, false));
  const { board } = useLeaderboard(event.id);
  // The event decides the tees and the handicaps, so the list asks for neither.
  const terms = { course: null, net: false, format: event.format };
  const players = plannedGolfers(drafts, terms);
  const entered = (board?.entries ?? []).filter(({ side }) =>
    side.names.some((name) => players.some((player) => sameName(player.name, name))),
  );
  const nameless = players.some(({ name }) => !name) ? 'Each player needs a name.' : undefined;
  return (
    <>
      <div class="play-form">
        <fieldset>
          <legend>Open events</legend>
          <div class="options">
            {openEvents.value.map((one) => (
              <button key={one.id} aria-pressed={one.id === event.id} onClick={() => onChoose(one.id)}>
                <EventSummary event={one} />
              </button>
            ))}
          </div>
        </fieldset>
        <div>
          <GolferList drafts={drafts} terms={terms} onChange={setDrafts} />
          {entered.map((entry) => (
            <EnteredAlready key={entry.side.name} entry={entry} state={state} />
          ))}
          <p>
            Each player may enter once, and goes on <a href={eventsLink({ event: event.id })}>the leaderboard</a>. The
            event decides the rules and the weather.
          </p>
        </div>
      </div>
      <StartBar
        label="Enter the event"
        state={state}
        problem={nameless ?? formatProblem(event.format, players)}
        onStart={entered.length === 0 ? () => startRound({ event: event.id, players }) : undefined}
      />
    </>
  );
}

/** The Play dialog's way into an open event. */
export function EntryForm({ state }: { state: KnownBay }) {
  const [wished, setWished] = useState<number>();
  const event = openEvents.value.find(({ id }) => id === wished) ?? openEvents.value[0];
  if (!event) return <p class="no-event">No event is open now.</p>;
  return <EntryFields state={state} event={event} onChoose={setWished} />;
}
