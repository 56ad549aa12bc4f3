import { api } from '../../client/api';
import { bays, server } from '../../state/server-state';
import { useRequest } from '../../state/use-request';

/** The blank border that scanners need, in modules. */
const QUIET_ZONE = 4;

export function QrCode({ rows, label = 'QR code for the phone remote' }: { rows: string[]; label?: string }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  return (
    <svg class="qr" viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`} role="img" aria-label={label}>
      <path d={runs.join('')} />
    </svg>
  );
}

/** The QR code that gives a phone control of a bay. `withAddress` adds the address to type on a device with no camera. */
export function RemoteCode({ id, withAddress = false }: { id: string; withAddress?: boolean }) {
  // The bay's token changes with its customer.
  const basis = [id, server.value?.monitor.address, bays.value.get(id)?.customer];
  const { answer: link, failure } = useRequest(() => api.remoteLink(id), basis);
  if (failure) return <p>No QR code: {failure}</p>;
  if (!link) return null;
  return (
    <>
      <QrCode rows={link.qr} />
      <div class="remote-words">
        <p>Scan to choose club, target and weather.</p>
        {withAddress && (
          <p>
            To watch on another screen, open <b class="page-address">{new URL(link.url).origin}</b>
          </p>
        )}
      </div>
    </>
  );
}
