// Takes the golfer to what has just been started in their bay, from whichever view started it.
import { inBayView, setInAddress, viewLink } from './address';
import { dialog, meterOpen } from './screen';
import type { KnownBay } from './server-state';

/** Brings out the swing meter where there is no monitor. `parameters` go into the address of the view that is opened. */
export function showPlayStarted({ id, monitor }: KnownBay, parameters: Record<string, number> = {}): void {
  if (inBayView) {
    dialog.value = null;
    if (!monitor.connected) meterOpen.value = true;
    return;
  }
  const onPhone = matchMedia('(max-width: 900px)').matches;
  const link = new URL(viewLink(onPhone ? '/remote' : '/', id), location.href);
  for (const [name, value] of Object.entries(parameters)) link.searchParams.set(name, String(value));
  if (!monitor.connected) link.searchParams.set('meter', 'on');
  location.assign(link);
}

if (new URLSearchParams(location.search).has('meter')) {
  meterOpen.value = true;
  setInAddress({ meter: undefined });
}
