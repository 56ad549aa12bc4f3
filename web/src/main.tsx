import { options, render, type FunctionComponent } from 'preact';
import { DropZone } from './components/import/drop-zone';
import { Brand } from './components/status/connect';
import { Notices } from './components/status/notices';
import { TokenCancelled } from './components/status/token-cancelled';
import { TokenForm } from './components/status/token-form';
import { inBayView, onOverlay, onProjector } from './state/address';
import { warnBeforeBookingEnds } from './state/booking-warnings';
import { cancelledToken, watchForCancelledToken } from './state/cancelled-token';
import { stayConnected } from './state/connection';
import { departures } from './state/customer-signal';
import { tidyKeptRecords } from './state/kept-records';
import { connection } from './state/server-state';
import { leadToSetup } from './state/setup';
import './styles/index.css';
import { CompareView } from './views/compare';
import { DeskView } from './views/desk';
import { DoctorView } from './views/doctor';
import { EventsView } from './views/events';
import { HistoryView } from './views/history';
import { VIEW_NAMES, type ViewPath } from './views/names';
import { OverlayView } from './views/overlay';
import { PlayersView } from './views/players';
import { PracticeView } from './views/practice';
import { ProjectorView } from './views/projector';
import { RemoteView } from './views/remote';
import { ReportView } from './views/report';
import { SettingsView } from './views/settings';
import { SetupView } from './views/setup';
import { TilesView } from './views/tiles';
import { WallView } from './views/wall';

const VIEWS: Record<ViewPath, FunctionComponent> = {
  '/': ProjectorView,
  '/tiles': TilesView,
  '/remote': RemoteView,
  '/history': HistoryView,
  '/compare': CompareView,
  '/report': ReportView,
  '/players': PlayersView,
  '/practice': PracticeView,
  '/overlay': OverlayView,
  '/wall': WallView,
  '/desk': DeskView,
  '/events': EventsView,
  '/doctor': DoctorView,
  '/settings': SettingsView,
  '/setup': SetupView,
};

const path = location.pathname in VIEWS ? (location.pathname as ViewPath) : '/';
const View = VIEWS[path];

function App() {
  if (cancelledToken.value) return <TokenCancelled {...cancelledToken.value} />;
  if (connection.value !== 'locked')
    return (
      <>
        {/* The remote's fields are always on show, and must not keep what the last customer was typing. */}
        <View key={path === '/remote' && departures.value} />
        {!onOverlay && <DropZone />}
      </>
    );
  return (
    <main class="card locked">
      <Brand />
      <TokenForm />
      <Notices />
    </main>
  );
}

document.title = `${VIEW_NAMES[path]} · Loftwire`;
document.documentElement.dataset.view = path;
if (onProjector) leadToSetup();
if (inBayView && !onOverlay) warnBeforeBookingEnds();
watchForCancelledToken();
tidyKeptRecords();
// By default effects wait for the next frame, and on a busy screen a tap can come first and be undone by them.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);
void stayConnected(!inBayView);
render(<App />, document.body);
