// What a user can ask of the bay on show.
import { api } from '../client/api';
import { PUTTER, typicalLaunch, usualClubs } from '../model/clubs';
import type { BayChange, Launch } from '../model/wire';
import { notify, notifyFailure } from './notice';
import { newestRound, receiveBay, skipAhead } from './round';
import { bay, bays, mayControl, putBay, putShot, server, shot, type KnownBay } from './server-state';

let queue = Promise.resolve();

/**
 * Runs commands one after another, so that quick taps each build on the last. It shows a failure under the title
 * `failure`, and resolves once the command is over, however that went.
 */
export function command(failure: string, run: (bay: KnownBay) => Promise<unknown>): Promise<void> {
  if (!mayControl.value) {
    notify('This display only watches', 'Control needs the token. Enter it under Settings.');
    return Promise.resolve();
  }
  queue = queue.then(async () => {
    // A command is about the next stroke, so it must start from that.
    if (bay.value) skipAhead(bay.value.id);
    if (bay.value) await run(bay.value).catch(notifyFailure(failure));
  });
  return queue;
}

export function changeBay(change: BayChange | ((bay: KnownBay) => BayChange)): void {
  void command('Not changed', async (before) => {
    const after = await api.changeBay(before.id, typeof change === 'function' ? change(before) : change);
    // The answer waits for the store, so the stream may already have brought a newer round, or newer word of the monitor.
    const newest = newestRound.value;
    if (newest && newest.id === after.round?.id && newest.revision > after.round.revision) return;
    receiveBay({ ...after, monitor: bay.value?.monitor ?? after.monitor });
  });
}

/** Moves through the bag: 1 is the next shorter club. */
export function stepClub(step: 1 | -1): void {
  changeBay(({ club }) => {
    const clubs = server.value ? usualClubs(server.value, club) : [];
    return { club: clubs[clubs.indexOf(club) + step] ?? club };
  });
}

let clubBeforePutter = 'DR';

/** Takes the putter, or goes back to the club before it. */
export function togglePutter(): void {
  changeBay(({ club }) => {
    if (club === PUTTER) return { club: clubBeforePutter };
    clubBeforePutter = club;
    return { club: PUTTER };
  });
}

export function play(launch: Launch): void {
  void command('Shot not played', ({ id }) => api.play(id, launch));
}

/** A tour player's shot with the club in hand, scattered a little so that no two lie on one line. */
export function playTestShot(): void {
  const within = (limit: number) => (2 * Math.random() - 1) * limit;
  void command('Shot not played', async (state) => {
    const { id, club } = state;
    const launch = server.value && typicalLaunch(server.value, state);
    if (launch) await api.play(id, { ...launch, hla_deg: within(2), axis_deg: club === PUTTER ? 0 : within(7) });
  });
}

export function replayEverywhere(): void {
  void command('Not replayed', ({ id }) => api.replay(id));
}

/** Replays on this display alone, which needs no control. */
export function replayHere(): void {
  if (shot.value) putShot({ ...shot.value, startedAt: performance.now() });
}

/** Learns of bays that appeared after a page subscribed to its own alone. */
export async function discoverBays(): Promise<void> {
  for (const found of (await api.bays()).bays) if (!bays.value.has(found.id)) putBay(found);
}
