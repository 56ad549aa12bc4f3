import { signal } from '@preact/signals';
import { choosePlayerOf } from '../../state/player-commands';
import { dialog } from '../../state/screen';
import { server, type KnownBay } from '../../state/server-state';
import { Lock, LockReasons } from '../controls/locks';
import { PlayerPicker } from './player-picker';

/** The bay whose player the wall's dialog chooses. */
export const deskBayId = signal('');

export function openBayPlayer(id: string): void {
  deskBayId.value = id;
  dialog.value = 'player';
}

/** The front desk's way to put someone in a bay, and to end their visit. */
export function BayPlayer({ state: { id, player, locked } }: { state: KnownBay }) {
  return (
    <div class="bay-player">
      <LockReasons locked={locked} settings={['player']} />
      <Lock reason={locked.player}>
        <PlayerPicker label="Player" chosen={player} onChoose={(name, profile) => choosePlayerOf(id, name, profile)} />
        <button onClick={() => choosePlayerOf(id, '', undefined)}>End the visit</button>
      </Lock>
      <p class="hint">
        Ending the visit leaves the bay with no player.
        {server.value?.private_history && ' Its remote can then no longer see the history of those who played here.'}
      </p>
    </div>
  );
}
