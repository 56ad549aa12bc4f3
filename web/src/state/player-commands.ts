// What a user can ask of players: who is in a bay, and changes to a profile.
import { api } from '../client/api';
import { playersApi } from '../client/players';
import { saveFile } from '../client/save-file';
import { bayTitle, counted } from '../model/format';
import type { Profile, ProfileChange } from '../model/players';
import type { BayChange } from '../model/wire';
import { applyBayChange, command } from './commands';
import { notify, notifyFailure } from './notice';
import { ensurePlayer, loadProfiles, putProfile } from './players';
import { dialog } from './screen';
import { bays, type KnownBay } from './server-state';

function playerChange({ locked }: KnownBay, player: string, profile: Profile | undefined): BayChange {
  return profile && locked.hand === undefined ? { player, hand: profile.hand } : { player };
}

/**
 * Makes someone the player of the bay on show. A new name gets its profile afterwards, because with private history a
 * bay may name only a player who is new or present.
 */
export function choosePlayer(name: string, profile: Profile | undefined): void {
  void command('Player not changed', async (state) => {
    if (name === state.player) return;
    await applyBayChange(state.id, playerChange(state, name, profile));
    if (!profile) void ensurePlayer(name).catch(notifyFailure('Player not added'));
  });
}

/** The same for any bay, from the venue wall. */
export function choosePlayerOf(id: string, name: string, profile: Profile | undefined): void {
  const state = bays.value.get(id);
  if (!state) return;
  api.changeBay(id, playerChange(state, name, profile)).then(({ player }) => {
    dialog.value = null;
    notify(bayTitle(state), player ? `${player} is playing.` : 'Nobody is playing.', 'done');
    if (!profile) void ensurePlayer(name).catch(notifyFailure('Player not added'));
  }, notifyFailure('Player not changed'));
}

/** Rejects with the server's reason, after asking for the profile as it now is. */
export async function changeProfile({ name }: Profile, change: ProfileChange): Promise<Profile> {
  try {
    const changed = await playersApi.change(name, change);
    putProfile(changed, name);
    return changed;
  } catch (error) {
    void loadProfiles();
    throw error;
  }
}

export async function mergePlayer({ name }: Profile, into: string): Promise<Profile> {
  const remaining = await playersApi.merge(name, into);
  await loadProfiles();
  notify('Merged', `What was ${name}’s is now ${remaining.name}’s.`, 'done');
  return remaining;
}

export async function erasePlayer({ name }: Profile): Promise<void> {
  const { shots } = await playersApi.erase(name);
  await loadProfiles();
  notify('Erased', `The player and ${counted(shots, 'shot')} are gone.`, 'done');
}

export async function downloadPlayer({ name }: Profile): Promise<void> {
  saveFile(await playersApi.download(name), `loftwire-${name.replace(/[^\p{L}\p{N}]+/gu, '-')}.json`);
}
