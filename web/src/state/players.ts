// The players whom this page may see.
import { computed, effect, signal } from '@preact/signals';
import { Refusal } from '../client/http';
import { playersApi } from '../client/players';
import { CLOCK_MARGIN_MS, serverNow } from '../client/server-clock';
import { findProfile, sameName, searchProfiles, type Profile } from '../model/players';
import type { Hand } from '../model/wire';
import { departures } from './customer-signal';
import { reasonOf } from './notice';
import { seesHistory } from './privacy';
import { bay, bays, connection, historyEdits, server, shots } from './server-state';
import { useRequest } from './use-request';

/** The server lists no more than this many at once. */
const MOST_LISTED = 1000;

/** Changes when a name comes into a bay or leaves it, or has its first shot there. */
const namesInPlay = computed(() =>
  JSON.stringify([
    [...bays.value.values()].map(({ player, round }) => round?.players.map(({ name }) => name) ?? player),
    [...shots.value.values()].map(({ strike }) => strike.player),
  ]),
);
const privateHistory = computed(() => server.value?.private_history);

let stopFollowing: (() => void) | undefined;
let turn = 0;

/** The most recently active first. They are loaded and kept up to date only while something shows them. */
export const profiles = signal<readonly Profile[]>([], {
  watched: () => void (stopFollowing = followProfiles()),
  unwatched: () => stopFollowing?.(),
});
/** False until the first list has come, so that "no players" is not said too soon. */
export const profilesLoaded = signal(false);
export const profilesFailure = signal<string | null>(null);

/** When the bay's last customer left, by the server's clock, if this screen saw that. */
const departedAt = signal<number | null>(null);

departures.subscribe((count) => {
  if (count === 0) return;
  departedAt.value = serverNow() + CLOCK_MARGIN_MS;
  // With private history, the next customer may not see the names that the last one could.
  profiles.value = [];
});

/** Those who are offered with one tap. Once a booking has ended, that is only the bay's player and who has hit since. */
export const recentProfiles = computed(() => {
  const since = departedAt.value;
  if (since === null) return profiles.value;
  const player = bay.value?.player ?? '';
  return profiles.value.filter(
    ({ name, last }) => sameName(name, player) || (last !== null && Date.parse(last) > since),
  );
});

export async function loadProfiles(): Promise<void> {
  const mine = ++turn;
  try {
    const found = seesHistory.peek() ? (await playersApi.list()).profiles : [];
    if (mine !== turn) return;
    profiles.value = found;
    profilesLoaded.value = true;
    profilesFailure.value = null;
  } catch (error) {
    if (mine === turn) profilesFailure.value = reasonOf(error);
  }
}

function followProfiles(): () => void {
  return effect(() => {
    void [historyEdits.value, departures.value, namesInPlay.value, seesHistory.value, privateHistory.value];
    if (connection.value === 'online') queueMicrotask(() => void loadProfiles());
  });
}

/** Shows a profile as the server has just answered it, in place of the one that was called `formerName`. */
export function putProfile(profile: Profile, formerName = profile.name): void {
  // The list may have the new name already, if the stream told of the change first.
  const before = findProfile(profiles.peek(), formerName) ?? findProfile(profiles.peek(), profile.name);
  profiles.value = before
    ? profiles.peek().map((other) => (other === before ? profile : other))
    : [profile, ...profiles.peek()];
  // A list that is on its way may be older than this answer.
  void loadProfiles();
}

/** Gives a newly typed name a profile. It is no failure if the name has one already. */
export async function ensurePlayer(name: string, hand?: Hand): Promise<void> {
  if (!name) return;
  try {
    // The list may be out of date, or too long to hold everyone.
    const known = findProfile(profiles.peek(), name) ?? findProfile((await playersApi.list(name)).profiles, name);
    if (!known) {
      putProfile(await playersApi.add({ name, hand }));
      return;
    }
    // A name is listed as soon as it is on a card, before anyone has said which hand it plays with.
    const hasNoHand = known.revision === 0 && known.last === null;
    if (hasNoHand && hand) putProfile(await playersApi.change(name, { hand }));
    else if (!findProfile(profiles.peek(), name)) putProfile(known);
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 409)) throw error;
  }
}

/** The profiles whose name holds `text`. The server is asked only if it has more players than it lists. */
export function useProfileSearch(text: string): Profile[] {
  const listed = profiles.value;
  const asked = listed.length >= MOST_LISTED ? text.trim() : '';
  const { answer: more = [] } = useRequest(
    async (cancel) => (asked ? (await playersApi.list(asked, cancel)).profiles : undefined),
    [asked, asked && historyEdits.value],
  );
  const names = new Set(listed.map(({ name }) => name));
  return searchProfiles([...listed, ...more.filter(({ name }) => !names.has(name))], text);
}
