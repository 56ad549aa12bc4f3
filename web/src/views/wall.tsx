import { Tool } from '../components/controls/tool';
import { Dialogs } from '../components/dialogs/dialogs';
import { useTurn } from '../components/events/use-turn';
import { WallEvent } from '../components/events/wall-event';
import { Leaderboard } from '../components/game/leaderboard';
import { BayCard } from '../components/status/bay-card';
import { DoctorLink } from '../components/status/doctor-link';
import { ViewHeader } from '../components/layout/view-header';
import { openEvents } from '../state/events';
import { games } from '../state/games';
import { dialog } from '../state/screen';
import { baysInOrder } from '../state/server-state';

/** Past this many bays the cards show less, and show it larger. */
const MOST_FULL_CARDS = 12;
const MOST_FULL_BESIDE_GAME = 2;
/** Once there are this many columns the cards keep their size, and the wall scrolls. */
const MOST_COLUMNS = 8;

/** The rows that one leaderboard has room for. */
const MOST_ROWS = 7;
const MOST_EVENT_ROWS = 10;
/** More open events than this take turns. */
const MOST_EVENTS = 2;
const EVENT_TURN_MS = 30_000;

/** The games that are up, the newest first, and then the open events. */
function Leaderboards() {
  const all = [...games.value].reverse();
  const open = openEvents.value;
  const turn = useTurn(Math.ceil(open.length / MOST_EVENTS), EVENT_TURN_MS);
  const shownEvents = open.slice(turn * MOST_EVENTS, (turn + 1) * MOST_EVENTS);
  const count = all.length + shownEvents.length;
  if (count === 0) return null;
  const eventRows = [MOST_EVENT_ROWS, MOST_ROWS][count - 1] ?? 3;
  return (
    <div class="leaderboards" style={{ '--games': count }}>
      {all.map((game) => (
        <Leaderboard key={game.id} game={game} rows={count > 2 ? 3 : MOST_ROWS} />
      ))}
      {open.map((event) => (
        <WallEvent key={`event ${event.id}`} event={event} rows={eventRows} hidden={!shownEvents.includes(event)} />
      ))}
    </div>
  );
}

export function WallView() {
  const all = baysInOrder.value;
  const narrow = games.value.length + openEvents.value.length > 0;
  const dense = all.length > (narrow ? MOST_FULL_BESIDE_GAME : MOST_FULL_CARDS);
  const columns = Math.min(Math.ceil(Math.sqrt(all.length * (dense ? 1.5 : 1) * (narrow ? 0.4 : 1))), MOST_COLUMNS);
  const connected = all.filter(({ monitor }) => monitor.connected).length;
  const tools = (
    <>
      <Tool icon="flag" label="Game" onClick={() => (dialog.value = 'game')} />
      <Tool icon="wind" label="Weather" onClick={() => (dialog.value = 'weather')} />
      <DoctorLink label="Doctor" button />
    </>
  );
  return (
    <main class="wall">
      <ViewHeader title={`${connected} of ${all.length} in play`} venue tools={tools} />
      {all.length === 0 && <p class="card">Each bay appears here when its monitor connects.</p>}
      <div class="wall-floor">
        <Leaderboards />
        <ul class={dense ? 'dense' : undefined} style={{ '--columns': Math.max(columns, narrow ? 1 : 2) }}>
          {all.map((state) => (
            <BayCard key={state.id} state={state} dense={dense} />
          ))}
        </ul>
      </div>
      <Dialogs />
    </main>
  );
}
