/** The bay that the page's address asks for, if any. */
export const askedBay = new URLSearchParams(location.search).get('bay');

/** The overlay goes out to an audience, so it takes no files and tells of no trouble with the store. */
export const onOverlay = location.pathname === '/overlay';
export const onProjector = location.pathname === '/';
export const onWall = location.pathname === '/wall';
export const onDoctor = location.pathname === '/doctor';
export const onSetup = location.pathname === '/setup';
/** The view is one of those that show a single bay's play. */
export const inBayView = ['/', '/tiles', '/remote', '/overlay'].includes(location.pathname);
/** The view is one of those that hang in a room, where nobody may be at hand to press a button. */
export const unattended = ['/', '/tiles', '/overlay', '/wall'].includes(location.pathname);

export function viewLink(path: string, bay: string | null = askedBay): string {
  return bay === null ? path : `${path}?bay=${encodeURIComponent(bay)}`;
}

function linkWithPlayer(path: string, player: string | undefined): string {
  const link = new URL(viewLink(path), location.href);
  if (player !== undefined) link.searchParams.set('player', player);
  return link.href;
}

export const historyLink = (player: string | undefined): string => linkWithPlayer('/history', player);
export const playersLink = (player?: string): string => linkWithPlayer('/players', player === '' ? undefined : player);
