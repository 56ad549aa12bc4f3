import { playApi } from '../client/play';
import { bayTitle } from '../model/format';
import { notify, notifyFailure } from './notice';
import { runOnce } from './repeat-guard';
import type { KnownBay } from './server-state';

/** Puts a saved round in a bay, or the part of it that has `player`. `onDone` is called only if that was done. */
export function resumeRound(round: number, player: number | undefined, bay: KnownBay, onDone?: () => void): void {
  runOnce('resume', () =>
    playApi.changeStoredRound(round, { action: 'resume', bay: bay.id, player }).then(() => {
      onDone?.();
      notify('Round resumed', `It goes on in ${bayTitle(bay)}.`, 'done');
    }, notifyFailure('Round not resumed')),
  );
}
