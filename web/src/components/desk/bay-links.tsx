import { useState } from 'preact/hooks';
import { api } from '../../client/api';
import { bookingsApi } from '../../client/bookings';
import { viewLink } from '../../state/address';
import { dialog } from '../../state/screen';
import { server, type KnownBay } from '../../state/server-state';
import { useRequest } from '../../state/use-request';
import { Choice } from '../controls/choice';
import { deskBayId } from '../players/bay-player';
import { CopyValue } from '../setup/copy-value';
import { QrCode } from '../status/remote-code';

export function openBayLinks(id: string): void {
  deskBayId.value = id;
  dialog.value = 'bay-links';
}

function purpose({ booking }: KnownBay, forScreen: boolean): string {
  if (forScreen)
    return 'Open this once on the bay’s own projector or tablet. It controls the bay through every booking, so keep it from customers.';
  return booking
    ? 'This makes a phone the bay’s remote, until this booking ends.'
    : 'This makes a phone the bay’s remote, until a booking starts. For a customer, start their booking first.';
}

function BayLink({ state, forScreen }: { state: KnownBay; forScreen: boolean }) {
  const ask = forScreen ? bookingsApi.screenLink : api.remoteLink;
  const { answer: link, failure } = useRequest(() => ask(state.id), server.value?.monitor.address);
  if (failure) return <p class="failure">No link: {failure}</p>;
  return (
    <div class="remote-code">
      {link && <QrCode rows={link.qr} label={forScreen ? 'QR code for the bay’s screen' : undefined} />}
      <div class="remote-words">
        <p>{purpose(state, forScreen)}</p>
        {link && <CopyValue label="Link" value={link.url} />}
      </div>
    </div>
  );
}

/** The customer's link to a bay, or the lasting one of its own screen. They are never on show together. */
export function BayLinks({ state }: { state: KnownBay }) {
  const [forScreen, setForScreen] = useState(false);
  if (server.value?.loopback_only)
    return (
      <p>
        Only this computer can connect for now. For a phone or a bay’s screen,{' '}
        <a href={viewLink('/settings')}>let other devices in</a>.
      </p>
    );
  return (
    <div class="bay-links">
      <div class="tabs">
        <Choice
          label="Whose link"
          options={[false, true]}
          chosen={forScreen}
          name={(screen) => (screen ? 'The bay’s screen' : 'The customer')}
          onChoose={setForScreen}
        />
      </div>
      <BayLink key={forScreen ? 'screen' : state.customer} state={state} forScreen={forScreen} />
    </div>
  );
}
