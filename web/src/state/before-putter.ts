// The club and target that the bay on show had before its putter, whichever screen chose that. They outlast a reload.
import { effect } from '@preact/signals';
import { recall, remember } from '../client/storage';
import { PUTTER, type OfferedClub } from '../model/clubs';
import { bay, type KnownBay } from './server-state';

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

/** If this browser has only seen the bay with its putter, that is the driver. */
export function beforePutter({ id, customer }: KnownBay): FullShot {
  return seen?.bay === id && seen.customer === customer ? seen : { club: 'DR' };
}
