import { useEffect, useState } from 'preact/hooks';
import { api } from '../../client/api';
import type { RemoteLink, ServerInfo } from '../../model/wire';
import { viewLink } from '../../state/address';
import { playTestShot } from '../../state/commands';
import { notifyFailure } from '../../state/notice';
import { dialog, meterOpen } from '../../state/screen';
import { bay, connectionCount, mayControl, server } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { DoctorLink } from './doctor-link';
import { TokenForm } from './token-form';

/** The blank border that scanners need, in modules. */
const QUIET_ZONE = 4;

function QrCode({ rows }: { rows: string[] }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  return (
    <svg
      class="qr"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`}
      role="img"
      aria-label="QR code for the phone remote"
    >
      <path d={runs.join('')} />
    </svg>
  );
}

function RemoteCode({ id }: { id: string }) {
  const [link, setLink] = useState<RemoteLink>();
  useEffect(() => {
    api.remoteLink(id).then(setLink, notifyFailure('No QR code'));
  }, [id, connectionCount.value]);
  return link ? (
    <>
      <QrCode rows={link.qr} />
      <p>Scan to choose club, target and weather.</p>
    </>
  ) : null;
}

function PhoneRemote({ info }: { info: ServerInfo }) {
  if (!mayControl.value) return <TokenForm />;
  return (
    <>
      <h2>Phone remote</h2>
      {info.loopback_only && (
        <p>
          Only this computer can connect for now. For a phone, or a monitor on another device, start with{' '}
          <code>--lan</code>. A QR code then appears here.
        </p>
      )}
      {!info.loopback_only && bay.value && <RemoteCode id={bay.value.id} />}
      <a href={viewLink('/remote')}>Open the remote here</a>
    </>
  );
}

function testShot(): void {
  dialog.value = null;
  playTestShot();
}

function openMeter(): void {
  dialog.value = null;
  meterOpen.value = true;
}

/** What to type into a connector, and how to get the remote onto a phone. */
export function Connect() {
  const info = server.value;
  if (!info) return null;
  const [port, ...otherPorts] = info.monitor.ports;
  return (
    <div class="connect">
      <section>
        <h2>Connect your launch monitor</h2>
        <p>In its connector, choose GSPro Open Connect and type:</p>
        <dl>
          <div>
            <dt class="label">Address</dt>
            <dd>{info.monitor.address ?? location.hostname}</dd>
          </div>
          <div>
            <dt class="label">Port</dt>
            <dd>
              {port}
              {otherPorts.length > 0 && <small> or {otherPorts.join(', ')}</small>}
            </dd>
          </div>
        </dl>
        <DoctorLink />
        {mayControl.value && bay.value && (
          <>
            <p>No monitor? You can play without one.</p>
            <div class="row">
              <button class="primary" onClick={() => (dialog.value = 'play')}>
                <Icon name="flag" />
                Play a course
              </button>
              <button onClick={openMeter}>
                <Icon name="meter" />
                Swing meter
              </button>
              <button onClick={testShot}>
                <Icon name="play" />
                Hit a test shot
              </button>
            </div>
          </>
        )}
      </section>
      <section>
        <PhoneRemote info={info} />
      </section>
    </div>
  );
}

export function Brand() {
  return (
    <h1 class="brand">
      <img src="/icon.svg" alt="" />
      Loftwire
    </h1>
  );
}

/** The first screen. */
export function Welcome() {
  return (
    <div class="panel welcome">
      <Brand />
      <Connect />
    </div>
  );
}
