import { useState } from 'preact/hooks';
import { hasTeams, usualTeam, type GolfEvent } from '../../model/events';
import { stoppedShort, type Entry } from '../../model/leaderboard';
import { sameName } from '../../model/players';
import { MOST_PLAYERS } from '../../model/round';
import type { Hand } from '../../model/wire';
import { openEvents } from '../../state/events';
import { eventsLink } from '../../state/events-address';
import { useLeaderboard } from '../../state/leaderboards';
import { startRound } from '../../state/play-commands';
import { resumeRound } from '../../state/resume-round';
import { dialog, meterOpen } from '../../state/screen';
import type { KnownBay } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { Select } from '../controls/select';
import { StartBar } from '../play/start-bar';
import { PlayerPicker } from '../players/player-picker';
import { EventSummary } from './event-list';

interface Entrant {
  name: string;
  hand: Hand;
  team?: number;
}

/** Why a player cannot enter again, and the way on for one whose card is unfinished. */
function EnteredAlready({ entry, state }: { entry: Entry; state: KnownBay }) {
  const { name, text, thru, finished, players } = entry.side;
  const resume = () =>
    resumeRound(entry.round, players[0], state, () => {
      dialog.value = null;
      if (!state.monitor.connected) meterOpen.value = true;
    });
  const progress = stoppedShort(entry) ? `stopped after ${thru} of its holes` : 'playing it now';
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

interface FieldsProps {
  entrant: Entrant;
  index: number;
  all: Entrant[];
  onChange: (all: Entrant[]) => void;
}

function EntrantFields({ entrant, index, all, onChange }: FieldsProps) {
  const others = all.filter((_, other) => other !== index);
  const change = (part: Partial<Entrant>) => onChange(all.map((one, at) => (at === index ? { ...one, ...part } : one)));
  return (
    <div class="golfer" role="group" aria-label={`Player ${index + 1}`}>
      <PlayerPicker
        label="Name"
        chosen={entrant.name}
        placeholder="Name"
        except={others.map(({ name }) => name)}
        bare
        compact
        keepTyped
        onChoose={(name, profile) => change({ name, hand: profile?.hand ?? entrant.hand })}
      />
      <Select<Hand>
        bare
        label="Hand"
        options={[
          ['RH', 'Right'],
          ['LH', 'Left'],
        ]}
        chosen={entrant.hand}
        onChoose={(hand) => change({ hand })}
      />
      {entrant.team !== undefined && (
        <Select
          bare
          label="Team"
          options={[1, 2, 3, 4].map((team) => [team, `Team ${team}`])}
          chosen={entrant.team}
          onChoose={(team) => change({ team })}
        />
      )}
      {others.length > 0 && (
        <button class="quiet" aria-label="Remove" onClick={() => onChange(others)}>
          <Icon name="close" />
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
  const [chosen, setChosen] = useState<Entrant[]>([{ name: state.player, hand: state.hand }]);
  const { board } = useLeaderboard(event.id);
  const teams = hasTeams(event.format);
  const players = chosen.map((entrant, index) => ({
    ...entrant,
    team: teams ? (entrant.team ?? usualTeam(event.format, index, chosen.length)) : undefined,
  }));
  const entered = (board?.entries ?? []).filter(({ side }) =>
    side.names.some((name) => players.some((player) => sameName(player.name, name))),
  );
  const ready = entered.length === 0 && players.every(({ name }) => name);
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
          <fieldset class="golfers">
            <legend>Players</legend>
            {players.map((entrant, index) => (
              <EntrantFields key={index} entrant={entrant} index={index} all={players} onChange={setChosen} />
            ))}
            {players.length < MOST_PLAYERS && (
              <button onClick={() => setChosen([...chosen, { name: '', hand: 'RH' }])}>
                <Icon name="plus" />
                Add a player
              </button>
            )}
          </fieldset>
          {entered.map((entry) => (
            <EnteredAlready key={entry.side.name} entry={entry} state={state} />
          ))}
          <p>
            Everyone needs their name, for <a href={eventsLink({ event: event.id })}>the leaderboard</a>, and may enter
            once. The event decides the rules and the weather.
          </p>
        </div>
      </div>
      <StartBar
        label="Enter the event"
        state={state}
        onStart={ready ? () => startRound({ event: event.id, players }) : undefined}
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
