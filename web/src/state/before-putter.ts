// The club and target that the bay on show had before its putter, whichever screen chose that. They outlast a reload.
import { effect } from '@preact/signals';
import { historyApi } from '../client/history';
import { recall, remember } from '../client/storage';
import { clubsAtHand, PUTTER, type OfferedClub } from '../model/clubs';
import { NEAR_TARGET_M, USUAL_TARGET_M } from '../model/target';
import { seesShot } from './privacy';
import { bay, server, type KnownBay } from './server-state';

type FullShot = OfferedClub & { target_m?: number };

const KEY = 'before-putter';
let seen = recall(KEY) as (FullShot & { bay: string; customer: KnownBay['customer'] }) | null;

effect(() => {
  if (!bay.value || bay.value.club === PUTTER) return;
  const { id, customer, club, club_label, target_m, round, drill, game } = bay.value;
  const ownTarget = !round && !drill && game === null;
  seen = { bay: id, customer, club, club_label, target_m: ownTarget ? target_m : undefined };
  remember(KEY, seen);
});

const seenIn = ({ id, customer }: KnownBay) => (seen?.bay === id && seen.customer === customer ? seen : undefined);

/** The club that this browser saw, or else that of the player's last full shot in the bay, or else their longest. */
export async function clubBeforePutter(state: KnownBay): Promise<OfferedClub> {
  const known = seenIn(state);
  if (known) return known;
  const own = { bay: state.id, player: state.player };
  const history = seesShot(own) ? await historyApi.latest(own).catch(() => undefined) : undefined;
  const carried = server.value ? clubsAtHand(server.value, state) : [];
  const { club, club_label } =
    [...(history?.shots ?? []), ...carried].find((one) => one.club && one.club !== PUTTER) ?? {};
  return { club: club ?? 'DR', club_label };
}

/** The target that this browser saw. Failing that, a cup a few feet away gives way to the range's usual target. */
export function targetBeforePutter(state: KnownBay): number {
  return seenIn(state)?.target_m ?? (state.target_m < NEAR_TARGET_M ? USUAL_TARGET_M : state.target_m);
}
