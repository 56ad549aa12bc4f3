/** The bay that the page's address asks for, if any. */
export const askedBay = new URLSearchParams(location.search).get('bay');

/** The overlay goes out to an audience, so it takes no files and tells of no trouble. */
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
export const practiceLink = (player?: string): string =>
  linkWithPlayer('/practice', player === '' ? undefined : player);

/** The whole number that the address gives for a parameter, if it gives one. */
export function numberInAddress(name: string): number | undefined {
  const digits = new URLSearchParams(location.search).get(name) ?? '';
  return /^\d{1,15}$/.test(digits) ? Number(digits) : undefined;
}

/** Sets parameters of the address, and removes those that are undefined, without making a step for Back. */
export function setInAddress(parameters: Record<string, string | number | undefined>): void {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(parameters)) {
    if (value === undefined) address.searchParams.delete(name);
    else address.searchParams.set(name, String(value));
  }
  if (address.href !== location.href) history.replaceState(null, '', address);
}
