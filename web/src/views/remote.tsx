import { BayControls } from '../components/controls/bay-controls';
import { HistoryLink, Tool } from '../components/controls/toolbar';
import { Dialogs } from '../components/dialogs/dialogs';
import { Announcer } from '../components/shot/announcer';
import { Tiles } from '../components/shot/tiles';
import { Who } from '../components/status/headers';
import { Light } from '../components/status/light';
import { playTestShot, replayEverywhere } from '../state/commands';
import { dialog } from '../state/screen';
import { bay, mayControl, shot } from '../state/store';

export function RemoteView() {
  return (
    <main class="remote">
      <header>
        {bay.value && <Who state={bay.value} />}
        <Light monitor={bay.value?.monitor} />
      </header>
      <div class="card compact">
        <Tiles shot={shot.value} ids={['total', 'offline', 'ball_speed']} />
      </div>
      <BayControls />
      <nav class="toolbar" aria-label="Tools">
        <Tool icon="replay" label="Replay" onClick={replayEverywhere} disabled={!mayControl.value || !shot.value} />
        <Tool icon="play" label="Test shot" onClick={playTestShot} disabled={!mayControl.value || !bay.value} />
        <HistoryLink />
        <Tool icon="settings" label="Settings" onClick={() => (dialog.value = 'settings')} />
      </nav>
      <Announcer />
      <Dialogs />
    </main>
  );
}
