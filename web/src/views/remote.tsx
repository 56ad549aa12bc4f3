import { WhyTool } from '../components/answers/why';
import { Tool } from '../components/controls/tool';
import { useStrayTapGuard } from '../components/controls/double-tap';
import { BayNavigation } from '../components/controls/toolbar';
import { Dialogs } from '../components/dialogs/dialogs';
import { DrillResult } from '../components/drill/drill-result';
import { chooseTab, OpenTab, TabBar } from '../components/remote/tabs';
import { Scorecard } from '../components/round/scorecard';
import { Announcer } from '../components/shot/announcer';
import { Suspects } from '../components/shot/suspects';
import { Who } from '../components/status/headers';
import { Light } from '../components/status/light';
import { TimeLeft } from '../components/status/time-left';
import { replayEverywhere } from '../state/commands';
import { bay, mayControl, shot } from '../state/server-state';

export function RemoteView() {
  const guardTaps = useStrayTapGuard();
  return (
    <main class="remote" onClickCapture={guardTaps}>
      <header>
        {bay.value && <Who state={bay.value} />}
        <div>
          <Light monitor={bay.value?.monitor} />
          <TimeLeft booking={bay.value?.booking} />
        </div>
      </header>
      <TabBar />
      <Suspects />
      <OpenTab />
      <BayNavigation onStart={() => chooseTab('shot')}>
        <Tool icon="replay" label="Replay" onClick={replayEverywhere} disabled={!mayControl.value || !shot.value} />
        <WhyTool />
      </BayNavigation>
      <Scorecard />
      <DrillResult />
      <Announcer />
      <Dialogs />
    </main>
  );
}
