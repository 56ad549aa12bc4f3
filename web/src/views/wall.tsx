import { HistoryLink, Tool } from '../components/controls/toolbar';
import { Dialogs } from '../components/dialogs/dialogs';
import { SideProfile } from '../components/shot/plots';
import { Tiles } from '../components/shot/tiles';
import { Brand } from '../components/status/connect';
import { Who } from '../components/status/headers';
import { Light } from '../components/status/light';
import { viewLink } from '../state/address';
import { dialog } from '../state/screen';
import { bays, shots, type KnownBay } from '../state/store';

/** Past this many bays the cards keep their size and the wall scrolls. */
const MOST_COLUMNS = 6;

function BayCard({ state }: { state: KnownBay }) {
  const shot = shots.value.get(state.id);
  return (
    <li class="card compact">
      <a href={viewLink('/', state.id)}>
        <Who state={state} />
        <Light monitor={state.monitor} />
      </a>
      <Tiles shot={shot} ids={['total', 'offline', 'ball_speed']} />
      <SideProfile shot={shot} targetM={state.target_m} />
    </li>
  );
}

export function WallView() {
  const all = [...bays.value.values()].sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
  const columns = Math.min(Math.ceil(Math.sqrt(all.length)), MOST_COLUMNS);
  return (
    <main class="wall">
      <header>
        <Brand />
        <p>
          {all.filter(({ monitor }) => monitor.connected).length} of {all.length} in play
        </p>
        <nav class="toolbar" aria-label="Tools">
          <HistoryLink />
          <Tool icon="settings" label="Settings" onClick={() => (dialog.value = 'settings')} />
        </nav>
      </header>
      {all.length === 0 && <p class="card">Each bay appears here when its monitor connects.</p>}
      <ul style={{ '--columns': Math.max(columns, 2) }}>
        {all.map((state) => (
          <BayCard key={state.id} state={state} />
        ))}
      </ul>
      <Dialogs />
    </main>
  );
}
