// The remote's tabs. The address holds the one that is open.
import { computed } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { sentence } from '../../model/format';
import { setInAddress } from '../../state/address';
import { customerSignal } from '../../state/customer-signal';
import { round } from '../../state/round';
import { bay, mayControl } from '../../state/server-state';
import { Caddie } from '../answers/caddie';
import { BayWeather, GroundControls, PlayerControls, TargetControls, WithControl } from '../controls/bay-controls';
import { Choice } from '../controls/choice';
import { Clubs, ShotMarks } from '../controls/equipment';
import { playing } from '../play/play-panels';
import { PuttPanel } from '../putting/putt-panel';
import { HoleMap } from '../round/hole-map';
import { ClubAndAim, ShotTab } from './shot-tab';

const ClubTab = () => <WithControl>{(state, info) => <Clubs state={state} info={info} />}</WithControl>;

const TargetTab = () => (
  <WithControl>
    {(state) => (
      <section class="card">
        <TargetControls state={state} />
      </section>
    )}
  </WithControl>
);

function MapTab() {
  const state = bay.value;
  if (!state?.round) return null;
  return (
    <div class="remote-columns">
      <HoleMap round={state.round} />
      <div>
        {state.round.turn && mayControl.value && (
          <div class="card">
            <ClubAndAim state={state} />
          </div>
        )}
        <Caddie />
        <PuttPanel />
      </div>
    </div>
  );
}

const PlayerTab = () => (
  <WithControl>
    {(state) => (
      <>
        <section class="card">
          <PlayerControls state={state} />
        </section>
        <section class="card">
          <ShotMarks state={state} />
        </section>
      </>
    )}
  </WithControl>
);

const ConditionsTab = () => (
  <WithControl>
    {(state, info) => (
      <>
        <BayWeather state={state} />
        <GroundControls state={state} info={info} />
      </>
    )}
  </WithControl>
);

const TABS = {
  shot: ShotTab,
  club: ClubTab,
  target: TargetTab,
  map: MapTab,
  player: PlayerTab,
  conditions: ConditionsTab,
};
type Tab = keyof typeof TABS;

const offered = computed((): Tab[] => [
  'shot',
  ...(playing.value ? ['club' as const] : []),
  round.value ? 'map' : 'target',
  'player',
  'conditions',
]);
const asked = customerSignal<string | null>(null);
asked.value = new URLSearchParams(location.search).get('tab');

export function chooseTab(tab: Tab): void {
  asked.value = tab;
}

const shown = computed(() => offered.value.find((tab) => tab === asked.value) ?? 'shot');

export function TabBar() {
  const tab = asked.value;
  useEffect(() => setInAddress({ tab: tab === 'shot' || tab === null ? undefined : tab }), [tab]);
  return (
    <div class="tabs">
      <Choice label="Tabs" options={offered.value} name={sentence} chosen={shown.value} onChoose={chooseTab} />
    </div>
  );
}

export function OpenTab() {
  const Shown = TABS[shown.value];
  return <Shown />;
}
