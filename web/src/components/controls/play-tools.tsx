import type { Round } from '../../model/course';
import { dropSituation } from '../../model/drops';
import { sendRoundAction } from '../../state/play-commands';
import { isBlocked } from '../../state/repeat-guard';
import { round } from '../../state/round';
import { cardUp, showCard } from '../../state/scorecard';
import { dialog, meterOpen } from '../../state/screen';
import { mayControl } from '../../state/server-state';
import { Tool } from './tool';

/** What a player reaches for between strokes. */
export function StrokeTools({ round: { can_mulligan, turn, practice, format, finished } }: { round: Round }) {
  return (
    <>
      {mayControl.value && (
        <>
          <Tool
            icon="mulligan"
            label="Mulligan"
            disabled={!can_mulligan}
            busy={isBlocked('mulligan')}
            onClick={() => sendRoundAction({ action: 'mulligan' })}
          />
          {turn && turn.drops.length > 0 && (
            <Tool icon="drop" label={dropSituation(turn).label} onClick={() => (dialog.value = 'drop')} />
          )}
          {format === 'match' && (
            <Tool icon="check" label="Concede" disabled={finished} onClick={() => (dialog.value = 'concede')} />
          )}
          {format !== 'match' && !practice && (
            <Tool
              icon="upload"
              label="Pick up"
              disabled={!turn}
              busy={isBlocked('pick_up')}
              onClick={() => sendRoundAction({ action: 'pick_up' })}
            />
          )}
        </>
      )}
      {!practice && (
        <Tool icon="card" label="Scorecard" pressed={cardUp.value} onClick={() => showCard(!cardUp.value)} />
      )}
    </>
  );
}

export function openPlay(): void {
  dialog.value = round.value ? 'round' : 'play';
}

export function openPractice(): void {
  dialog.value = 'practice';
}

export function toggleMeter(): void {
  meterOpen.value = !meterOpen.value;
}
