import { protocolsOn } from '../../model/protocols';
import type { ServerInfo } from '../../model/wire';
import { viewLink } from '../../state/address';
import { playTestShot } from '../../state/commands';
import { dialog, meterOpen } from '../../state/screen';
import { bay, controlsVenue, mayControl, server } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { DoctorLink } from './doctor-link';
import { RemoteCode } from './remote-code';
import { TokenForm } from './token-form';

const LIST = new Intl.ListFormat('en-GB');

function PhoneRemote({ info }: { info: ServerInfo }) {
  if (!mayControl.value) return <TokenForm />;
  return (
    <>
      <h2>Phone remote</h2>
      {info.loopback_only && (
        <p>
          Only this computer can connect for now. For a phone, or a monitor on another device,{' '}
          <a href={viewLink('/settings')}>let other devices in</a>. A QR code then appears here.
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
  const others = protocolsOn(info);
  return (
    <div class="connect">
      <section>
        <h2>Connect your launch monitor</h2>
        {port === undefined ? (
          <p class="warning">
            No monitor can connect{others.length > 0 && ' by Open Connect'}, because Loftwire could open none of its
            ports. <a href={viewLink('/settings')}>See why, or choose another, in Settings</a>.
          </p>
        ) : (
          <>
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
          </>
        )}
        {others.length > 0 && (
          <p class="other-protocols">
            Loftwire also listens for {LIST.format(others.map(({ name, port }) => `${name} on port ${port}`))}.
          </p>
        )}
        <div class="links">
          {controlsVenue.value && (
            <a class="doctor-link" href={viewLink('/setup')}>
              <Icon name="help" />
              Steps for your monitor
            </a>
          )}
          <DoctorLink />
        </div>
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
