// What a user can ask of the bay on show.
import { signal } from '@preact/signals';
import { api } from '../client/api';
import { clubChange, clubKey, clubsAtHand, PUTTER, takeClub, typicalLaunch } from '../model/clubs';
import type { BayChange, Launch, Strike } from '../model/wire';
import { clubBeforePutter, targetBeforePutter } from './before-putter';
import { notify, notifyFailure } from './notice';
import { newestBay, receiveBay, skipAhead } from './round';
import { bay, bays, connectionCount, mayControl, putBay, putShot, server, shot, type KnownBay } from './server-state';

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

type Revised = { id: number; revision: number } | null | undefined;

const isNewer = (one: Revised, other: Revised) => one && one.id === other?.id && one.revision > other.revision;

/** Sends a change, and shows the bay as the answer has it. It is for use within a command. */
export async function applyBayChange(id: string, change: BayChange): Promise<void> {
  const changedParts = (state: object) =>
    JSON.stringify(Object.keys(change).map((name): unknown => Reflect.get(state, name)));
  const shownMeanwhile = new Set<string>();
  const stopWatching = newestBay.subscribe((state) => state && shownMeanwhile.add(changedParts(state)));
  shownMeanwhile.clear(); // Subscribing has added the state from before the change.
  const after = await api.changeBay(id, change).finally(stopWatching);
  // The answer waits for the store. By then the stream may have shown this change and a later one from another screen,
  // or brought a newer round, or newer word of the monitor. The answer must not undo any of those.
  if (shownMeanwhile.has(changedParts(after))) return;
  const newest = newestBay.value;
  if (isNewer(newest?.round, after.round) || isNewer(newest?.drill, after.drill)) return;
  receiveBay({ ...after, monitor: bay.value?.monitor ?? after.monitor });
}

/** The settings that only a drill locks. A key or a drag can ask for them although their controls are disabled. */
const DRILL_SETTINGS = ['club', 'club_label', 'target_m', 'aim_deg', 'practice_green'] as const;

/** A bay on the range that puts its putter away gets back the target that it had before. */
function withFullShotTarget(state: KnownBay, change: BayChange): BayChange {
  const leavesPutter = state.practice_green.in_play && change.club !== undefined && change.club !== PUTTER;
  return leavesPutter ? { target_m: targetBeforePutter(state), ...change } : change;
}

/** Sends a change without the parts that the bay's drill decides. If that leaves nothing, it says why. */
export function changeBay(change: BayChange | ((bay: KnownBay) => BayChange | Promise<BayChange>)): void {
  void command('Not changed', async (before) => {
    const asked = typeof change === 'function' ? await change(before) : change;
    const wanted = withFullShotTarget(before, asked);
    const reasonFor = (name: string) => DRILL_SETTINGS.flatMap((one) => (one === name && before.locked[one]) || [])[0];
    const free = Object.entries(wanted).filter(([name]) => !reasonFor(name));
    const reason = Object.keys(wanted).map(reasonFor).find(Boolean);
    if (reason && free.length === 0) throw new Error(reason);
    return applyBayChange(before.id, Object.fromEntries(free));
  });
}

/** Moves through the bag: 1 is the next shorter club. */
export function stepClub(step: 1 | -1): void {
  changeBay((state) => {
    const clubs = server.value ? clubsAtHand(server.value, state) : [];
    const exact = clubs.findIndex((one) => clubKey(one) === clubKey(state));
    const next = clubs[(exact < 0 ? clubs.findIndex(({ club }) => club === state.club) : exact) + step];
    return next ? clubChange(next) : {};
  });
}

/** Takes the putter, or goes back to the club before it. */
export function togglePutter(): void {
  changeBay(async (state) => {
    if (state.club !== PUTTER) return { club: PUTTER };
    const club = await clubBeforePutter(state);
    // Another screen may have chosen a club while the history was read.
    return bay.value?.club === PUTTER ? takeClub(state, club) : {};
  });
}

/** The last test shot that this display asked for. An id means nothing on a later connection. */
const lastTest = signal<{ shotId: number; connection: number } | undefined>(undefined);

export const isOwnTest = ({ shot_id, replay_of }: Strike): boolean =>
  lastTest.value?.shotId === (replay_of ?? shot_id) && lastTest.value.connection === connectionCount.value;

let testOnItsWay = false;

/** The stream can bring a test shot before the answer that names it. */
export const mayBeOwnTest = (strike: Strike): boolean => testOnItsWay || isOwnTest(strike);

async function sendTest(id: string, launch: Launch): Promise<void> {
  testOnItsWay = true;
  const { shot_id } = await api.play(id, { ...launch, test: true }).finally(() => (testOnItsWay = false));
  lastTest.value = { shotId: shot_id, connection: connectionCount.value };
}

/** Plays a launch that nobody hit, which counts in no figure. A `change` to the bay is made first. */
export function play(launch: Launch, change?: BayChange): void {
  void command('Shot not played', async ({ id }) => {
    if (change) await applyBayChange(id, change);
    await sendTest(id, launch);
  });
}

/** A tour player's shot with the club in hand, scattered a little so that no two lie on one line. */
export function playTestShot(): void {
  const within = (limit: number) => (2 * Math.random() - 1) * limit;
  void command('Shot not played', async (state) => {
    const { id, club } = state;
    const launch = server.value && typicalLaunch(server.value, state);
    if (launch) await sendTest(id, { ...launch, hla_deg: within(2), axis_deg: club === PUTTER ? 0 : within(7) });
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
