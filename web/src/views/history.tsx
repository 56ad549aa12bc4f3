import { useEffect } from 'preact/hooks';
import { HistoryAnswers } from '../components/answers/history-answers';
import { Icon } from '../components/controls/icon';
import { Tool } from '../components/controls/tool';
import { Basis } from '../components/history/basis';
import { ClubFigures } from '../components/history/club-figures';
import { Dispersion } from '../components/history/dispersion';
import { Filters } from '../components/history/filters';
import { Gapping } from '../components/history/gapping';
import { PastPlay } from '../components/history/past-play';
import { RecordsFrame } from '../components/layout/records-frame';
import { SelectionBar } from '../components/history/selection-bar';
import { Sessions } from '../components/history/sessions';
import { ShotList } from '../components/history/shot-list';
import { Trends } from '../components/history/trends';
import { UndoBar } from '../components/history/undo-bar';
import { chartedClubs, isNarrowed, playerLabel, type Filter } from '../model/history';
import { followHistory, loadFailure, refresh, shown, type Shown } from '../state/history';
import { followOpenedShot } from '../state/history-commands';
import { followEdits } from '../state/history-edits';
import { choosePlayer } from '../state/history-filter';
import { followLabels } from '../state/history-labels';
import { followSelection } from '../state/history-selection';
import { openImporter } from '../state/import';
import { followOpenedPlay } from '../state/past-play';
import { dialog } from '../state/screen';
import { controlsAnyBay, controlsVenue } from '../state/server-state';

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

function NoMatch({ filter }: { filter: Filter }) {
  return (
    <section class="card empty">
      {isNarrowed(filter) ? (
        <>
          <p>No shots match these filters.</p>
          <button class="primary" onClick={() => choosePlayer(filter.player)}>
            Clear the filters
          </button>
        </>
      ) : (
        <p>
          <bdi>{playerLabel(filter.player)}</bdi> has no shots. Hit some, or choose another player above.
        </p>
      )}
    </section>
  );
}

function Figures(history: Shown) {
  const { filter, overview, stats, page } = history;
  if (stats.shots.length === 0 && page.shots.length === 0) return <NoMatch filter={filter} />;
  const clubs = chartedClubs(stats.clubs);
  const sessions = <Sessions sessions={stats.sessions} filter={filter} />;
  return (
    <>
      <Basis {...history} />
      {clubs.length > 0 ? (
        <div class="overview">
          <Gapping clubs={clubs} />
          <Dispersion clubs={clubs} shots={stats.shots} />
          <Trends clubs={clubs} />
          {sessions}
        </div>
      ) : (
        sessions
      )}
      {clubs.length > 0 && <ClubFigures clubs={clubs} stats={stats} />}
      <HistoryAnswers filter={filter} overview={overview} />
      <ShotList page={page} named={filter.player === undefined} />
    </>
  );
}

/** The view's contents, for a page that is allowed to read the history. */
function Contents() {
  useEffect(followOpenedPlay, []);
  const history = shown.value;
  return (
    <>
      {loadFailure.value && (
        <div class="notice">
          <p>
            <b>History not loaded</b> {loadFailure.value}
          </p>
          <button onClick={refresh}>Try again</button>
        </div>
      )}
      {history && history.players.length > 0 && <Filters {...history} />}
      {history && <PastPlay {...history} />}
      {history && (history.players.length > 0 ? <Figures {...history} /> : <Empty />)}
      <div class="history-bars">
        {dialog.value !== 'shot' && <UndoBar />}
        {history && <SelectionBar {...history} />}
      </div>
    </>
  );
}

export function HistoryView() {
  useEffect(followHistory, []);
  useEffect(followOpenedShot, []);
  useEffect(followSelection, []);
  useEffect(followEdits, []);
  useEffect(followLabels, []);
  const tools = (
    <>
      {controlsVenue.value && <Tool icon="upload" label="Import" onClick={openImporter} />}
      {controlsAnyBay.value && <Tool icon="undo" label="Changes" onClick={() => (dialog.value = 'changes')} />}
    </>
  );
  return (
    <RecordsFrame title="History" player={shown.value?.filter.player} tools={tools}>
      <Contents />
    </RecordsFrame>
  );
}
