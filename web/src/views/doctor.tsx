import { useEffect } from 'preact/hooks';
import { Icon } from '../components/controls/icon';
import { Tool } from '../components/controls/tool';
import { Dialogs } from '../components/dialogs/dialogs';
import { ConnectionCard, Listening } from '../components/doctor/connections';
import { DeviceCard } from '../components/doctor/device';
import { Verdict } from '../components/doctor/findings';
import { TokenForm } from '../components/status/token-form';
import { ViewHeader } from '../components/layout/view-header';
import type { DoctorReport } from '../model/doctor';
import { doctorReport, doctorFailure, downloadBugReport, followDoctorReport, paused } from '../state/doctor';
import { runOnce } from '../state/repeat-guard';
import { connection, controlsVenue, server } from '../state/server-state';

function BugReport() {
  return (
    <div class="card bug-report">
      <button onClick={() => runOnce('bug report', downloadBugReport)}>
        <Icon name="download" />
        Download a report for a bug
      </button>
      <p class="note">
        It holds the settings and all that is shown here, with addresses, so read it before you share it.
      </p>
    </div>
  );
}

function Report({ report }: { report: DoctorReport }) {
  const stale = connection.value !== 'online' || doctorFailure.value !== null;
  return (
    <div class="doctor-report" data-stale={stale}>
      <Verdict report={report} />
      <section aria-label="Connections">
        <h2 class="label">Connections</h2>
        {report.connections.length === 0 && <p class="card note">Nothing has connected since the server started.</p>}
        {report.connections.map((one) => (
          <ConnectionCard key={one.id} connection={one} now={report.time} />
        ))}
      </section>
      <section aria-label="Server and devices">
        <h2 class="label">This server</h2>
        <Listening report={report} />
        <BugReport />
        {report.devices.length > 0 && <h2 class="label">Devices and their corrections</h2>}
        {report.devices.map((device) => (
          <DeviceCard key={JSON.stringify([device.bay, device.device])} device={device} />
        ))}
      </section>
    </div>
  );
}

function Body() {
  if (server.value && !controlsVenue.value)
    return (
      <div class="card locked">
        <p>The doctor shows what every monitor sends, so it needs control of every bay.</p>
        <TokenForm everyBay />
      </div>
    );
  return (
    <>
      {doctorFailure.value && connection.value === 'online' && (
        <div class="notice" role="alert">
          <p>
            <b>No word from the doctor</b> {doctorFailure.value}
          </p>
        </div>
      )}
      {doctorReport.value && <Report report={doctorReport.value} />}
    </>
  );
}

/** Why nothing happens, or why the numbers are wrong. */
export function DoctorView() {
  useEffect(followDoctorReport, []);
  return (
    <main class="doctor">
      <ViewHeader
        title="Monitor doctor"
        tools={
          <Tool
            icon="pause"
            label="Pause"
            pressed={paused.value}
            disabled={!doctorReport.value}
            onClick={() => (paused.value = !paused.value)}
          />
        }
      />
      <Body />
      <Dialogs />
    </main>
  );
}
