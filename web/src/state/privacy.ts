// What private history lets this page read. The page asks for nothing that it would be refused.
import { computed } from '@preact/signals';
import { sameName } from '../model/players';
import { isActive } from '../model/round-bays';
import type { Strike } from '../model/wire';
import { bays, controlsAnyBay, controlsVenue, server } from './server-state';

/** Whether this page may read everyone's history. */
export const seesEveryone = computed(() => server.value?.private_history === false || controlsVenue.value);

/** Whether this page may read any history. With a bay's token, that may be only its present players'. */
export const seesHistory = computed(() => seesEveryone.value || controlsAnyBay.value);

/** Whether this page may ask for answers that use the stored shots of a bay's player. */
export const seesBay = (id: string): boolean => seesEveryone.value || server.value?.access.bay === id;

/** Whether this page is sure to be allowed to read a stored shot. */
export function seesShot({ bay, player = '' }: Pick<Strike, 'bay' | 'player'>): boolean {
  if (seesEveryone.value) return true;
  const state = seesBay(bay) ? bays.value.get(bay) : undefined;
  const inRound = state?.round?.players.filter((other) => other.bay === bay && isActive(other)) ?? [];
  const present = state ? [state.player, ...inRound.map(({ name }) => name)] : [];
  return present.some((name) => sameName(name, player));
}
