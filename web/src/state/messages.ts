// What each message of the stream does to the page's state.
import { batch } from '@preact/signals';
import { api } from '../client/api';
import { bayTitle } from '../model/format';
import { inDisplayUnits } from '../model/server-text';
import { LONG_AGO, type Shot } from '../model/shot';
import type { Bay, BayState, Message } from '../model/wire';
import { onDoctor, onOverlay, onSetup, onWall } from './address';
import { noteBayToken } from './cancelled-token';
import { followCustomer, forgetLastShot } from './customers';
import { forgetGame, receiveGame, resetGames } from './games';
import { dropDelayedUpdates, showDue } from './delayed-updates';
import { receiveEntries } from './leaderboards';
import { dismissNotice, notify } from './notice';
import { units } from './preferences';
import { seesShot } from './privacy';
import { ratingChanges } from './ratings';
import { forgetDelayedRound, receiveBay } from './round';
import { wipes } from './screen';
import { refreshServerInfo } from './server-info';
import {
  bayId,
  bays,
  connection,
  connectionCount,
  eventsChanges,
  forgetBay,
  forgetRefusal,
  forgetShot,
  historyChanges,
  historyEdits,
  putShot,
  refusals,
  settingsChanges,
  shots,
  storeHealth,
} from './server-state';
import { addSuspect, dismissSuspect, forgetSuspects, recallSuspects } from './suspects';

interface ShotName {
  bay: string;
  shot_id: number;
}

/** Adds to a shot, unless a newer one has taken over. */
function amend({ bay, shot_id }: ShotName, change: (shot: Shot) => Partial<Shot>): void {
  const shot = shots.value.get(bay);
  if (shot?.strike.shot_id === shot_id) putShot({ ...shot, ...change(shot) });
}

/**
 * Gets the path of a shot that began before this page subscribed. If the server has let it go, the figures still show.
 */
async function fetchPath(bay: string): Promise<void> {
  const shot = shots.value.get(bay);
  if (!shot || shot.path || !seesShot(shot.strike)) return;
  const found = await api.shot(shot.strike.shot_id).catch(() => undefined);
  if (found) amend(shot.strike, () => ({ path: found.path }));
}

async function fetchPaths(ids: string[]): Promise<void> {
  for (const id of ids) await fetchPath(id);
}

function startAfresh(all: Bay[]): void {
  const lastShots = all.flatMap((bay) => bay.last_shot ?? []);
  const panelsOf = (id: string) => all.find((bay) => bay.id === id)?.panels;
  batch(() => {
    connectionCount.value++;
    dropDelayedUpdates();
    forgetDelayedRound();
    refusals.value = new Map();
    bays.value = new Map(all.map((bay) => [bay.id, bay]));
    recallSuspects(lastShots);
    shots.value = new Map(
      lastShots.map((last) => [
        last.bay,
        { strike: last, outcome: last, panels: panelsOf(last.bay), startedAt: LONG_AGO },
      ]),
    );
  });
}

let lastShotsAsked = 0;

/** Brings each bay's last shot up to date, after stored shots were changed or deleted. */
async function reloadLastShots(shown: (id: string) => boolean): Promise<void> {
  const turn = ++lastShotsAsked;
  const before = shots.value;
  const answer = await api.bays().catch(() => undefined);
  if (!answer || turn !== lastShotsAsked) return;
  for (const { id, last_shot: last, panels } of answer.bays) {
    const [then, now] = [before.get(id), shots.value.get(id)];
    // A shot that was hit meanwhile, or had no outcome yet, is newer than this answer.
    if (!bays.value.has(id) || then?.strike.shot_id !== now?.strike.shot_id || (then && !then.outcome)) continue;
    if (now && last?.shot_id === now.strike.shot_id) {
      putShot({ ...now, strike: last });
      continue;
    }
    if (now) dismissSuspect(now.strike.shot_id);
    if (now && id === bayId.value) wipes.value++;
    if (last) putShot({ strike: last, outcome: last, panels, startedAt: LONG_AGO });
    else forgetShot(id);
  }
  await fetchPaths([...shots.value.keys()].filter(shown));
}

/** Whether a bay's new state starts, changes or ends a round. */
function changesCard({ bay, round }: BayState): boolean {
  const before = bays.value.get(bay)?.round;
  return round?.id !== before?.id || round?.revision !== before?.revision;
}

/** Applies one message of the stream. `everyBay` is true in a view that shows all bays. */
export function receive(message: Message, everyBay: boolean): void {
  const shown = (id: string) => everyBay || id === bayId.value;
  switch (message.type) {
    case 'hello':
      startAfresh(message.bays);
      for (const bay of message.bays) followCustomer(bay.id, bay);
      resetGames(message.games);
      storeHealth.value = message.store;
      historyChanges.value++;
      void fetchPaths([...shots.value.keys()].filter(shown));
      break;
    case 'store':
      storeHealth.value = message;
      historyChanges.value++;
      break;
    case 'history_changed':
      batch(() => {
        historyChanges.value++;
        historyEdits.value++;
      });
      void reloadLastShots(shown);
      break;
    case 'subscribed':
      connection.value = 'online';
      noteBayToken();
      // Settings may have been saved between this page's first question and its subscription.
      void refreshServerInfo();
      break;
    case 'authenticated':
      // After the first, it means that the token was cancelled.
      if (connection.value === 'online') void refreshServerInfo();
      break;
    case 'events_changed':
      eventsChanges.value++;
      break;
    case 'event_entries':
      receiveEntries(message);
      break;
    case 'settings_changed':
      settingsChanges.value++;
      void refreshServerInfo();
      break;
    case 'bay':
      if (changesCard(message)) historyChanges.value++;
      receiveBay({ ...message, id: message.bay });
      if (followCustomer(message.bay, message)) forgetLastShot(message.bay);
      break;
    case 'game':
      receiveGame(message);
      historyChanges.value++;
      break;
    case 'course_rated':
      ratingChanges.value++;
      break;
    case 'game_removed':
      forgetGame(message.id);
      break;
    case 'bay_closed':
      forgetBay(message.bay);
      forgetSuspects(message.bay);
      break;
    case 'shot':
      forgetRefusal(message.bay);
      if (message.replay_of === undefined) forgetSuspects(message.bay);
      if (message.bay === bayId.value) dismissNotice();
      batch(() => {
        const previous = shots.value.get(message.bay)?.strike;
        putShot({
          strike: message,
          previous,
          panels: bays.value.get(message.bay)?.panels,
          startedAt: performance.now(),
        });
        showDue();
      });
      break;
    case 'soft_body':
      amend(message, ({ bodies = [] }) => ({ bodies: [...bodies, message] }));
      break;
    case 'path':
      amend(message, () => ({ path: message }));
      break;
    case 'summary':
      amend(message, () => ({ outcome: message }));
      if (shown(message.bay)) void fetchPath(message.bay);
      historyChanges.value++;
      break;
    case 'club':
      amend(message, ({ strike }) => ({ strike: { ...strike, club_data: message.club_data } }));
      break;
    case 'suspect':
      amend(message, ({ strike }) => ({ strike: { ...strike, suspect: message.reason } }));
      addSuspect(message);
      historyChanges.value++;
      break;
    case 'refused': {
      const bay = bays.value.get(message.bay);
      const reason = inDisplayUnits(message.reason, units.value);
      refusals.value = new Map(refusals.value).set(message.bay, { reason, at: performance.now() });
      if (shown(message.bay) && !onWall && !onDoctor && !onSetup && !onOverlay)
        notify(everyBay && bay ? `${bayTitle(bay)}: shot not played` : 'Shot not played', reason);
      break;
    }
    case 'error':
      notify('The server refused a request', message.message);
  }
}
