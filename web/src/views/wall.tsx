import { HistoryLink, Tool } from '../components/controls/toolbar';
import { Dialogs } from '../components/dialogs/dialogs';
import { BayCard } from '../components/status/bay-card';
import { Brand } from '../components/status/connect';
import { dialog } from '../state/screen';
import { bays } from '../state/store';

/** Past this many bays the cards show less, and show it larger. */
const MOST_FULL_CARDS = 12;
/** Once there are this many columns the cards keep their size, and the wall scrolls. */
const MOST_COLUMNS = 8;

export function WallView() {
  const all = [...bays.value.values()].sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
  const dense = all.length > MOST_FULL_CARDS;
  const columns = Math.min(Math.ceil(Math.sqrt(all.length * (dense ? 1.5 : 1))), MOST_COLUMNS);
  return (
    <main class="wall">
      <header>
        <Brand />
        <p>
          {all.filter(({ monitor }) => monitor.connected).length} of {all.length} in play
        </p>
        <nav class="toolbar" aria-label="Tools">
          <Tool icon="wind" label="Weather" onClick={() => (dialog.value = 'weather')} />
          <HistoryLink />
          <Tool icon="settings" label="Settings" onClick={() => (dialog.value = 'settings')} />
        </nav>
      </header>
      {all.length === 0 && <p class="card">Each bay appears here when its monitor connects.</p>}
      <ul class={dense ? 'dense' : undefined} style={{ '--columns': Math.max(columns, 2) }}>
        {all.map((state) => (
          <BayCard key={state.id} state={state} dense={dense} />
        ))}
      </ul>
      <Dialogs />
    </main>
  );
}
