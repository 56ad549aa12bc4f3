// Removes the clips and notes that this browser keeps, once their booking has ended or their player has been erased,
// and keeps them with a player who has been renamed. Every view does this when it connects, since the page may have been
// closed at the time.
import { computed, effect, untracked } from '@preact/signals';
import { historyApi } from '../client/history';
import { Refusal } from '../client/http';
import { bookingEndedBetween, type BayVisit } from '../model/bookings';
import type { Clip } from '../model/clips';
import { sameName } from '../model/players';
import { changeClip, clips, loadClips, removeClips } from './clips';
import { departures } from './customer-signal';
import { seesEveryone, seesHistory } from './privacy';
import { tracePlayer } from './renamed-players';
import { attachNotes, forgetNotes, reportNotes } from './report-notes';
import { bays, connection, historyEdits, storeHealth, type KnownBay } from './server-state';

function hasEnded(visit: BayVisit | undefined): boolean {
  const now = visit && bays.value.get(visit.bay);
  return visit !== undefined && now !== undefined && bookingEndedBetween(visit, now);
}

const namesIn = ({ player, round }: KnownBay) => [player, ...(round?.players ?? []).map(({ name }) => name)];

/** Changes when a player leaves a bay, if private history then hides their shots from this page. */
const whoIsPresent = computed(() => seesEveryone.value || JSON.stringify([...bays.value.values()].map(namesIn)));

/** Private history refuses a bay the shots of a player who has left, which counts as their having none. */
const hasShots = (player: string, until: string) =>
  historyApi.newest({ player, until }).then(Boolean, (error: unknown) => {
    if (error instanceof Refusal && error.status === 403) return false;
    throw error;
  });

/** Follows a shot to its new player or club. A clip outlasts the deleting of its shot, since that can be undone. */
async function checkClip(clip: Clip, newestTime: string): Promise<void> {
  const { shot_id, time, bay, player = '' } = clip.strike;
  if (!seesHistory.value) {
    // This page cannot ask who has been erased, so it keeps only the clips of those who are in the bay.
    const state = bays.value.get(bay);
    if (player && state && !namesIn(state).some((name) => sameName(name, player))) await removeClips([clip]);
    return;
  }
  const stored = (await historyApi.shotsAt(time)).shots.find((other) => other.shot_id === shot_id);
  const labels = ({ player, club, club_label }: Clip['strike']) => JSON.stringify([player, club, club_label]);
  if (stored && labels(stored) !== labels(clip.strike)) await changeClip(clip.id, { strike: stored });
  if (stored || !player) return;
  // Shots since the newest clip may be those of a new player with the same name.
  if (!(await hasShots(player, newestTime))) await removeClips([clip]);
}

let turn = 0;

async function followPlayers(): Promise<void> {
  const mine = ++turn;
  await loadClips();
  const all = clips.value;
  for (const clip of all) {
    if (mine !== turn) return;
    const newest = all.find(({ strike }) => strike.player === clip.strike.player) ?? clip;
    await checkClip(clip, newest.strike.time);
  }
  if (!seesEveryone.value) return;
  for (const player of new Set(reportNotes.value.flatMap(({ players }) => players))) {
    const known = reportNotes.value.flatMap(({ shots = [] }) => shots).find((shot) => shot.player === player);
    const shot = await tracePlayer(player, known);
    if (mine !== turn) return;
    if (shot) attachNotes(player, shot);
    else forgetNotes(({ players }) => players.includes(player));
  }
}

/** Changes when notes are begun on another report. */
const latestReport = computed(() => reportNotes.value[0]?.report);

export function tidyKeptRecords(): void {
  // What fails here is tried again after the next edit or connection.
  const ignore = () => undefined;
  effect(() => {
    const ended = clips.value.filter(({ visit }) => hasEnded(visit));
    if (ended.length === 0) return;
    clips.value = clips.value.filter((clip) => !ended.includes(clip));
    removeClips(ended).catch(ignore);
  });
  effect(() => {
    void bays.value;
    forgetNotes(({ visit }) => hasEnded(visit));
  });
  departures.subscribe((count) => count > 0 && forgetNotes(({ visit }) => !visit));
  effect(() => {
    void historyEdits.value;
    void whoIsPresent.value;
    void latestReport.value;
    if (connection.value !== 'online') return;
    // While shots are not being saved, a missing one says nothing of its player.
    untracked(() => (storeHealth.value?.ok === false ? loadClips() : followPlayers())).catch(ignore);
  });
}
