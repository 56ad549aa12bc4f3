// Loads the part of the history that is on show, and keeps it up to date.
import { batch, computed, signal } from '@preact/signals';
import { historyApi } from '../client/history';
import type { Page } from '../client/paging';
import type { Game, Round } from '../model/course';
import { isNarrowed, type Filter, type ShotPage, type Stats } from '../model/history';
import { sameName } from '../model/players';
import { countingQuery } from './counting';
import { asked, correctFilter, followAddress, type Asked } from './history-filter';
import { notify, reasonOf } from './notice';
import { seesEveryone, seesHistory } from './privacy';
import { bays, historyChanges, server } from './server-state';

/** Gives the store time to commit a shot, and keeps a busy venue from asking without pause. */
export const REFRESH_DELAY_MS = 700;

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

export const shown = signal<Shown | undefined>(undefined);
/** Why what is on show could not be brought up to date. */
export const loadFailure = signal<string | null>(null);
/** The cursor of each page after the first, up to the one on show. */
export const cursors = signal<string[]>([]);
/** The page cursors of the lists of scorecards and leaderboards, which are ids. */
export const playCursors = signal<Record<PlayList, number[]>>({ scorecards: [], leaderboards: [] });
/** What the statistics say of each shot, by its id. */
export const spotsById = computed(() => new Map(shown.value?.stats.shots.map((spot) => [spot.shot_id, spot])));

/** Who is in the bay that this page's token is for. Private history shows that token nobody else. */
export const presentPlayers = computed(() => {
  const own = seesEveryone.value ? undefined : bays.value.get(server.value?.access.bay ?? '');
  return JSON.stringify([own?.player, own?.round?.players.map(({ name }) => name)]);
});

/** The player to show, as the server spells the name. It starts as the latest, since gapping means nothing for a mix. */
function playerToShow({ filter: { player }, undecided }: Asked, names: string[]): string | undefined {
  if (undecided) return names[0];
  const known = player === undefined ? undefined : names.find((name) => sameName(name, player));
  return known ?? (seesEveryone.value ? player : names[0]);
}

/** What was last shown with any shots. A load that overlaps a renaming finds none. */
let lastWithShots: Shown | undefined;

/** The name that those shots now have, if their player has been renamed or merged into another. */
async function newNameOf(player: string | undefined, names: string[]): Promise<string | undefined> {
  const before = lastWithShots;
  const latest = before?.page.shots[0];
  if (!player || names.includes(player) || before?.filter.player !== player || !latest) return undefined;
  const ids = new Set([...before.overview.shots, latest].map(({ shot_id }) => shot_id));
  const { shots } = await historyApi.shotsAt(latest.time);
  return shots.find(({ shot_id }) => ids.has(shot_id))?.player;
}

/** A session's number goes when its shots are moved or deleted. This finds the one that now covers its time. */
function replaceSession(filter: Filter, overview: Stats): void {
  const gone = shown.value?.overview.sessions.find(({ session }) => session === filter.session);
  const heir =
    gone &&
    overview.sessions.find(
      ({ bay, start, end }) =>
        bay === gone.bay && Date.parse(start) <= Date.parse(gone.end) && Date.parse(end) >= Date.parse(gone.start),
    );
  if (!heir) notify('Showing all sessions', 'That session has been moved or deleted.', 'done');
  correctFilter({ ...filter, session: heir?.session });
}

/** Resolves with nothing if the filter or the page has changed meanwhile, or had to. Each asks for another load. */
async function fetchShown(): Promise<Shown | undefined> {
  const [wanted, pages] = [asked.value, cursors.value];
  const overtaken = () => wanted !== asked.value || pages !== cursors.value;
  const { filter } = wanted;
  const { players: found, profiles } = await historyApi.players();
  const players = found.sort((a, b) => Date.parse(b.last) - Date.parse(a.last)).map(({ player }) => player);
  const others = wanted.undecided && seesEveryone.value ? [] : profiles.map(({ name }) => name);
  const names = [...players, ...others];
  const asNamed = playerToShow(wanted, names);
  const player = (await newNameOf(asNamed, names)) ?? asNamed;
  if (overtaken()) return;
  if (player !== filter.player) {
    const sameOne = filter.player === undefined || player !== asNamed || sameName(filter.player, player ?? '');
    correctFilter(sameOne ? { ...filter, player } : { player });
    return;
  }

  const [stats, page, wider, scorecards, leaderboards] = await Promise.all([
    historyApi.stats(filter, countingQuery.value),
    historyApi.page(filter, pages.at(-1)),
    isNarrowed(filter) ? historyApi.stats({ player }, countingQuery.value) : undefined,
    historyApi.scorecards(player, playCursors.value.scorecards.at(-1)),
    historyApi.leaderboards(player, playCursors.value.leaderboards.at(-1)),
  ]);
  if (overtaken()) return;
  const overview = wider ?? stats;
  const sessionListed = filter.session === undefined || overview.sessions.some((s) => s.session === filter.session);
  if (page.shots.length === 0 && pages.length > 0) turnTo(pages.slice(0, -1));
  else if (page.shots.length === 0 && !sessionListed) replaceSession(filter, overview);
  else return { filter, players, overview, stats, page, scorecards, leaderboards };
}

let following = false;
let loading = false;
let refreshesAsked = 0;

async function load(): Promise<void> {
  const askedAtStart = refreshesAsked;
  loading = true;
  try {
    const fresh = seesHistory.value ? await fetchShown() : undefined;
    if (fresh?.page.shots.length) lastWithShots = fresh;
    batch(() => {
      if (fresh || !seesHistory.value) shown.value = fresh;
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

/**
 * Loads the history, and again after each shot, each edit and each change to a round or game. Returns a cleanup
 * function.
 */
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
  const startAtFirstPages = ({ filter }: Asked) => {
    if (filter.player !== shown.peek()?.filter.player) playCursors.value = { scorecards: [], leaderboards: [] };
    turnTo([]);
  };
  const stops = [
    followAddress(),
    asked.subscribe(startAtFirstPages),
    historyChanges.subscribe(refreshSoon),
    ...[countingQuery, seesHistory, seesEveryone, presentPlayers].map((basis) => basis.subscribe(refresh)),
  ];
  following = true;
  refresh();
  return () => {
    following = false;
    stops.forEach((stop) => stop());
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
