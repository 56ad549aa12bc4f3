import { useStrayTapGuard } from '../components/controls/double-tap';
import { DeskBay } from '../components/desk/desk-bay';
import { SavedRounds } from '../components/desk/saved-rounds';
import { Dialogs } from '../components/dialogs/dialogs';
import { VenueSettings } from '../components/settings/venue';
import { WithSettings } from '../components/settings/with-settings';
import { TokenForm } from '../components/status/token-form';
import { ViewHeader } from '../components/layout/view-header';
import { baysInOrder, connection, controlsVenue, server } from '../state/server-state';

function Desk() {
  const all = baysInOrder.value;
  const guardTaps = useStrayTapGuard();
  return (
    <div class="desk" onClickCapture={guardTaps}>
      <div class="desk-bays">
        {all.length === 0 && connection.value === 'online' && (
          <p class="card">Each bay appears here when its monitor connects.</p>
        )}
        {all.map((state) => (
          <DeskBay key={state.id} state={state} />
        ))}
      </div>
      <div class="desk-side">
        <SavedRounds />
        <section class="card" aria-label="Venue">
          <h2>Venue</h2>
          <WithSettings>{({ settings }) => <VenueSettings settings={settings} />}</WithSettings>
        </section>
      </div>
    </div>
  );
}

/** The front desk, which starts, extends and ends each bay's booking. */
export function DeskView() {
  return (
    <main class="venue-view">
      <ViewHeader title="Front desk" venue />
      {controlsVenue.value && <Desk />}
      {server.value && !controlsVenue.value && (
        <div class="card locked">
          <TokenForm everyBay title="The desk needs control of every bay" />
        </div>
      )}
      <Dialogs />
    </main>
  );
}
