// Finds a player again after a rename or a merge. The server knows players by name alone, so this follows one of their shots.
import { useEffect, useRef } from 'preact/hooks';
import { historyApi } from '../client/history';
import type { Summary } from '../model/wire';
import { historyEdits } from './server-state';

export type TracedShot = Pick<Summary, 'shot_id' | 'time' | 'player'>;

/**
 * A shot of the player who was called `player`, under the name that they have now. `known` is what this gave before.
 * It gives nothing for a player who has been erased, or has no shots.
 */
export async function tracePlayer(player: string, known?: TracedShot): Promise<TracedShot | undefined> {
  // Shots since the known one may be those of a new player with the same name.
  const shot =
    !known || (await historyApi.newest({ player, until: known.time }))
      ? await historyApi.newest({ player })
      : (await historyApi.shotsAt(known.time)).shots.find(({ shot_id }) => shot_id === known.shot_id);
  return shot && { shot_id: shot.shot_id, time: shot.time, player: shot.player };
}

/** Calls `onRenamed` when the player on show gets another name, on any screen. */
export function useRenames(player: string | undefined, onRenamed: (name: string) => void): void {
  const known = useRef<{ player: string; shot?: TracedShot }>();
  useEffect(() => {
    if (!player) return;
    let wanted = true;
    const before = known.current?.player === player ? known.current.shot : undefined;
    tracePlayer(player, before).then(
      (shot) => {
        if (!wanted) return;
        known.current = { player, shot };
        if (before && shot?.player && shot.player !== before.player) onRenamed(shot.player);
      },
      // The view's own requests tell of a failure.
      () => undefined,
    );
    return () => void (wanted = false);
  }, [player, historyEdits.value]);
}
