import { useEffect } from 'preact/hooks';
import { HistoryAnswers } from '../components/answers/history-answers';
import { Icon } from '../components/controls/icon';
import { Tool } from '../components/controls/tool';
import { Dialogs } from '../components/dialogs/dialogs';
import { Dispersion } from '../components/history/dispersion';
import { Filters } from '../components/history/filters';
import { Gapping } from '../components/history/gapping';
import { PastPlay } from '../components/history/past-play';
import { Sessions } from '../components/history/sessions';
import { Undo } from '../components/history/shot-actions';
import { ShotList } from '../components/history/shot-list';
import { Trends } from '../components/history/trends';
import { Brand } from '../components/status/connect';
import { counted } from '../model/format';
import { chartedClubs } from '../model/history';
import { viewLink } from '../state/address';
import { followHistory, loadFailure, refresh, shown, type Shown } from '../state/history';
import { exportShots, recheckShotsOnReconnect } from '../state/history-commands';
import { openImporter } from '../state/import';
import { followOpenedPlay } from '../state/past-play';
import { dialog } from '../state/screen';
import { controlsVenue } from '../state/server-state';

function Tools() {
  const filter = shown.value?.filter ?? {};
  const nothing = !shown.value?.stats.shots.length;
  return (
    <nav class="toolbar" aria-label="Tools">
      <a class="button" href={viewLink('/')}>
        <Icon name="previous" />
        Range
      </a>
      {controlsVenue.value && <Tool icon="upload" label="Import" onClick={openImporter} />}
      <Tool
        icon="download"
        label="CSV"
        name="Export CSV"
        disabled={nothing}
        onClick={() => exportShots(filter, 'csv')}
      />
      <Tool
        icon="download"
        label="JSON"
        name="Export JSON"
        disabled={nothing}
        onClick={() => exportShots(filter, 'json')}
      />
      <Tool icon="settings" label="Settings" onClick={() => (dialog.value = 'settings')} />
    </nav>
  );
}

function Empty() {
  return (
    <section class="card empty">
      <Icon name="history" />
      <h2>No shots yet</h2>
      <p>Every shot you hit is kept here, and shows how far each club goes and how widely it scatters.</p>
      {controlsVenue.value && (
        <>
          <p>
            Or begin with those you already have: drop here an export from TrackMan, Garmin, FlightScope, Foresight,
            GSPro, Rapsodo, Square, Uneekor, SkyTrak or Awesome Golf.
          </p>
          <button class="primary" onClick={openImporter}>
            Import a file
          </button>
        </>
      )}
    </section>
  );
}

function Figures({ filter, overview, stats, page }: Shown) {
  if (stats.shots.length === 0 && page.shots.length === 0)
    return <p class="card empty">No shots match these filters.</p>;
  const clubs = chartedClubs(stats.clubs);
  return (
    <>
      <p class="note basis">
        {stats.truncated && 'The latest '}
        {counted(stats.shots.length, 'shot')}, flown again in calm standard air on level ground, whatever the weather
        was.
        {clubs.length < stats.clubs.length && ' To chart putts, choose the putter.'}
      </p>
      <div class="overview">
        <Gapping clubs={clubs} />
        <Dispersion clubs={clubs} shots={stats.shots} />
        <Trends clubs={clubs} />
        <Sessions sessions={stats.sessions} />
      </div>
      <HistoryAnswers filter={filter} overview={overview} />
      <ShotList page={page} named={filter.player === undefined} />
    </>
  );
}

export function HistoryView() {
  useEffect(followHistory, []);
  useEffect(followOpenedPlay, []);
  useEffect(recheckShotsOnReconnect, []);
  const history = shown.value;
  return (
    <main class="history">
      <header>
        <Brand />
        <h1 class="unseen">History</h1>
        {history && history.players.length > 0 && <Filters {...history} />}
        <Tools />
      </header>
      {loadFailure.value && (
        <div class="notice">
          <p>
            <b>History not loaded</b> {loadFailure.value}
          </p>
          <button onClick={refresh}>Try again</button>
        </div>
      )}
      {history && <PastPlay {...history} />}
      {history && (history.players.length > 0 ? <Figures {...history} /> : <Empty />)}
      <Undo />
      <Dialogs />
    </main>
  );
}
