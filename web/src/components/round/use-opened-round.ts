import { useEffect, useState } from 'preact/hooks';
import type { Round } from '../../model/course';
import { strokeKey } from '../../model/round-bays';
import { isBlocked } from '../../state/repeat-guard';
import { newestRound } from '../../state/round';
import { dialog } from '../../state/screen';

/**
 * The round as it was when a dialog about its next stroke opened. The dialog is closed once this bay has moved on, by
 * `action` or in any other way, and at once if the round `offers` nothing.
 */
export function useOpenedRound(action: string, offers: (round: Round) => boolean): Round | null {
  const [round] = useState(newestRound.value);
  const now = newestRound.value;
  // The dialog outlasts a double tap, so that the second tap cannot land on whatever lies beneath it.
  const over = !round || ((!now || !offers(now) || strokeKey(now) !== strokeKey(round)) && !isBlocked(action));
  useEffect(() => {
    if (over) dialog.value = null;
  }, [over]);
  return round;
}
