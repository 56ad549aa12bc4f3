import type { ComponentChildren } from 'preact';
import { deviceName, isCurrent, isOpen, type DoctorReport, type Connection } from '../../model/doctor';
import { agoWords } from '../../model/format';
import { protocolName } from '../../model/protocols';
import { server } from '../../state/server-state';
import { bayWords, Findings } from './findings';
import { Messages } from './messages';

function Fact({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div>
      <dt class="label">{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The state of a connection that the server makes itself. */
function Outbound({ to, up, problem }: { to: string; up: boolean; problem: string }) {
  return (
    <>
      {to}{' '}
      <span class="chip" data-level={up ? 'well' : 'problem'}>
        {up ? 'Up' : 'Down'}
      </span>
      {!up && <span class="note">{problem}</span>}
    </>
  );
}

/** `now` is by the server's clock, which may differ from this one. */
export function ConnectionCard({ connection, now }: { connection: Connection; now: string }) {
  const { from, port, dialled, bay, connected_at, last_heard, closed, relay, findings, messages } = connection;
  const ago = (time: string) => agoWords(Date.parse(now) - Date.parse(time));
  const open = isOpen(connection);
  return (
    <article class="card connection">
      <header>
        <h3>
          <bdi>{deviceName(connection)}</bdi>
        </h3>
        <span class="chip" data-level={open ? 'well' : undefined}>
          {open ? 'Connected' : 'Closed'}
        </span>
      </header>
      {closed && <p>Why it closed: {closed}</p>}
      <dl class="facts">
        <Fact label={dialled ? 'Dialled' : 'From'}>
          {from}
          {!dialled && <span class="note">to port {port}</span>}
        </Fact>
        <Fact label="Protocol">{protocolName(connection.protocol, server.value)}</Fact>
        <Fact label="Bay">{bay === null ? 'None yet' : <bdi>{bayWords(bay)}</bdi>}</Fact>
        <Fact label="Opened">{ago(connected_at)}</Fact>
        <Fact label="Last heard">{last_heard === null ? 'Never' : ago(last_heard)}</Fact>
        {relay && open && (
          <Fact label="Relay">
            <Outbound {...relay} />
          </Fact>
        )}
      </dl>
      {/* Those of a current one are in the verdict. */}
      {!isCurrent(connection, now) && <Findings found={findings.map((finding) => ({ finding }))} />}
      <Messages messages={messages} />
    </article>
  );
}

/** Where a connector can reach the server, and which monitors the server calls. */
export function Listening({ report: { listening, dials } }: { report: DoctorReport }) {
  return (
    <dl class="card facts">
      <Fact label="Listening on">{listening.addresses.join(', ') || 'Nothing'}</Fact>
      <Fact label="Open Connect">{listening.ports.join(', ') || 'No port'}</Fact>
      {Object.entries(listening.other_ports).map(([id, port]) => (
        <Fact key={id} label={protocolName(id, server.value)}>
          {port}
        </Fact>
      ))}
      {dials.map(({ address, connected, problem }) => (
        <Fact key={address} label="Dialling">
          <Outbound to={address} up={connected} problem={problem} />
        </Fact>
      ))}
    </dl>
  );
}
