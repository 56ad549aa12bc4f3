// The player whom the Players view shows. The address holds the name.
import { signal } from '@preact/signals';
import { playersLink } from './address';

const nameInAddress = () => new URLSearchParams(location.search).get('player') ?? undefined;

export const chosenName = signal(nameInAddress());

/** With `replace`, Back does not return to the name before, which is right once that name is gone. */
export function showPlayer(name: string | undefined, replace = false): void {
  if (name === chosenName.value) return;
  history[replace ? 'replaceState' : 'pushState'](null, '', playersLink(name));
  chosenName.value = name;
  if (!replace) scrollTo(0, 0);
}

/** Follows the browser's Back and Forward. Returns a cleanup function. */
export function followChosenName(): () => void {
  const follow = () => (chosenName.value = nameInAddress());
  addEventListener('popstate', follow);
  return () => removeEventListener('popstate', follow);
}
