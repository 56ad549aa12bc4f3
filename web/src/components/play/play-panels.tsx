// What the projector, the tiles and the remote show of a round, a game, a drill and the swing meter.
import { computed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { drill, station } from '../../state/drill';
import { boardGame } from '../../state/games';
import { round } from '../../state/round';
import { meterOpen } from '../../state/screen';
import { bay, mayControl, shot } from '../../state/server-state';
import { DrillPanel } from '../drill/drill-panel';
import { GamePanel, LeftOut } from '../game/game-panel';
import { HoleMap } from '../round/hole-map';
import { RoundPanel } from '../round/round-panel';
import { OverheadMap, SideProfile } from '../shot/plots';
import { Suspects } from '../shot/suspects';
import { SwingMeter } from '../swing/meter';

export const swinging = computed(() => meterOpen.value && mayControl.value && !round.value?.finished);
export const playing = computed(
  () => Boolean(round.value ?? drill.value ?? boardGame.value ?? bay.value?.left_out) || swinging.value,
);

/** `children` follow the round's panel. */
export function PlayPanels({ children }: { children?: ComponentChildren }) {
  if (!bay.value || !playing.value) return null;
  return (
    <div class="play-panels">
      {round.value && <RoundPanel round={round.value} />}
      {round.value && children}
      {drill.value && <DrillPanel drill={drill.value} />}
      {boardGame.value && <GamePanel game={boardGame.value} state={bay.value} />}
      {swinging.value && <SwingMeter state={bay.value} />}
      {bay.value.left_out && <LeftOut reason={bay.value.left_out.reason} />}
    </div>
  );
}

/** How far the plots reach in a drill that has no target, unless the shot goes farther. */
const LEAST_PLOTTED_M = 50;

interface PlotsProps {
  targetM: number;
  answers?: ComponentChildren;
  children?: ComponentChildren;
}

/** `children` take the side profile's place. In a round that is drawn at the shot's own size, as the target has moved on. */
export function Plots({ targetM: bayTargetM, answers, children }: PlotsProps) {
  const targetM = station.value?.aim === 'none' ? LEAST_PLOTTED_M : bayTargetM;
  return (
    <div class="plots">
      <Suspects />
      {round.value ? (
        <HoleMap round={round.value} />
      ) : (
        <OverheadMap shot={shot.value} targetM={targetM} state={bay.value} station={station.value} />
      )}
      {answers}
      {children ?? (
        <SideProfile shot={shot.value} targetM={round.value && shot.value ? 1 : targetM} state={bay.value} />
      )}
    </div>
  );
}
