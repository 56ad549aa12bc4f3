// The part of the history on show, and the keeping of it up to date.
import { batch, computed, signal } from '@preact/signals';
import { historyApi } from '../client/history';
import type { Page } from '../client/paging';
import { recall, remember } from '../client/storage';
import type { Game, Round } from '../model/course';
import type { Filter, ShotPage, Stats } from '../model/history';
import { reasonOf } from './notice';
import { historyChanges } from './server-state';

/** Gives the store time to commit a shot, and keeps a busy venue from asking without pause. */
const REFRESH_DELAY_MS = 700;

export interface Shown {
  filter: Filter;
  /** Everyone who has shots, starting with whoever hit most recently. */
  players: string[];
  /** All of the player's shots, from which the clubs and sessions to choose from come. */
  overview: Stats;
  stats: Stats;
  page: ShotPage;
  scorecards: Page<Round>;
  leaderboards: Page<Game>;
}

export type PlayList = 'scorecards' | 'leaderboards';

const askedPlayer = new URLSearchParams(location.search).get('player');
/** This is null until there is a player. It then starts as the latest player, since gapping means nothing for a mix. */
let filter: Filter | null = askedPlayer === null ? null : { player: askedPlayer };

export const shown = signal<Shown | undefined>(undefined);
/** Why what is on show could not be brought up to date. */
export const loadFailure = signal<string | null>(null);
export const leaveOutMishits = signal(recall('leave-out-mishits') === true);
/** The cursor of each page after the first, up to the one on show. */
export const cursors = signal<string[]>([]);
/** The same for the lists of scorecards and leaderboards, whose cursors are ids. */
export const playCursors = signal<Record<PlayList, number[]>>({ scorecards: [], leaderboards: [] });
export const mishitIds = computed(
  () => new Set(shown.value?.stats.shots.filter(({ mishit }) => mishit).map(({ shot_id }) => shot_id)),
);

async function fetchShown(): Promise<Shown> {
  const { players: found } = await historyApi.players();
  const players = found.sort((a, b) => Date.parse(b.last) - Date.parse(a.last)).map(({ player }) => player);
  if (players.length > 0) filter ??= { player: players[0] };
  const asked = filter ?? {};
  const narrowed = asked.club !== undefined || asked.session !== undefined;
  const [stats, page, overview, scorecards, leaderboards] = await Promise.all([
    historyApi.stats(asked, leaveOutMishits.value),
    historyApi.page(asked, cursors.value.at(-1)),
    narrowed ? historyApi.stats({ player: asked.player }, false) : undefined,
    historyApi.scorecards(asked.player, playCursors.value.scorecards.at(-1)),
    historyApi.leaderboards(asked.player, playCursors.value.leaderboards.at(-1)),
  ]);
  return { filter: asked, players, overview: overview ?? stats, stats, page, scorecards, leaderboards };
}

let following = false;
let loading = false;
let refreshesAsked = 0;

async function load(): Promise<void> {
  const askedAtStart = refreshesAsked;
  loading = true;
  try {
    const fresh = await fetchShown();
    batch(() => {
      shown.value = fresh;
      loadFailure.value = null;
    });
  } catch (error) {
    loadFailure.value = reasonOf(error);
  }
  loading = false;
  if (askedAtStart !== refreshesAsked) await load();
}

/** Loads the history again, one request at a time, ending with the newest filter. It does nothing in other views. */
export function refresh(): void {
  refreshesAsked++;
  if (following && !loading) void load();
}

/** Loads the history, and again after each shot and each change to a round or game. Returns how to stop. */
export function followHistory(): () => void {
  let waiting = false;
  const refreshSoon = (changesSeen: number) => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      refresh();
      // A shot that came during the wait gets a wait of its own.
      if (historyChanges.value !== changesSeen) refreshSoon(historyChanges.value);
    }, REFRESH_DELAY_MS);
  };
  const stop = historyChanges.subscribe(refreshSoon);
  following = true;
  refresh();
  return () => {
    following = false;
    stop();
  };
}

export function turnTo(pages: string[]): void {
  cursors.value = pages;
  refresh();
}

export function turnPlayListTo(list: PlayList, pages: number[]): void {
  playCursors.value = { ...playCursors.value, [list]: pages };
  refresh();
}

export function narrow(change: Pick<Filter, 'club' | 'session'>): void {
  filter = { ...filter, ...change };
  turnTo([]);
}

/** Shows one player's history, or everyone's if `player` is undefined. */
export function choosePlayer(player: string | undefined): void {
  filter = { player };
  playCursors.value = { scorecards: [], leaderboards: [] };
  turnTo([]);
}

export function switchMishits(leaveOut: boolean): void {
  leaveOutMishits.value = leaveOut;
  remember('leave-out-mishits', leaveOut);
  refresh();
}
