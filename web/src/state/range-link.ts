// The way back to the bay from the views that show none.
import { recallForTab, rememberForTab } from '../client/storage';
import { askedBay, inBayView, onOverlay, setInAddress, viewLink } from './address';
import { dialog } from './screen';

const LAST_VIEW = 'bay-view';

/** The view of a bay that this tab last showed. In a new tab that is the remote on a phone, and else the projector. */
export function rangeLink(bay: string | null = askedBay): string {
  const onPhone = matchMedia('(max-width: 900px)').matches;
  return viewLink(recallForTab(LAST_VIEW) ?? (onPhone ? '/remote' : '/'), bay);
}

/** The same view, with its Play dialog open. */
export const playLink = (): string => `${rangeLink()}${askedBay === null ? '?' : '&'}play`;

if (inBayView && !onOverlay) {
  rememberForTab(LAST_VIEW, location.pathname);
  if (new URLSearchParams(location.search).has('play')) {
    // Where no round is in play, this dialog offers to start one.
    dialog.value = 'round';
    setInAddress({ play: undefined });
  }
}
