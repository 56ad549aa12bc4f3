// Starts something in the page's bay, and takes the golfer to it from whichever view they are in.
import { inBayView } from './address';
import { command } from './commands';
import { rangeLink } from './range-link';
import { runOnce } from './repeat-guard';
import { dialog, meterOpen } from './screen';
import type { KnownBay } from './server-state';

type AddressParts = Record<string, number | undefined>;

function openBayView({ id, monitor }: KnownBay, parameters: AddressParts): void {
  const link = new URL(rangeLink(id), location.href);
  for (const [name, value] of Object.entries(parameters))
    if (value !== undefined) link.searchParams.set(name, String(value));
  if (!monitor.connected) link.searchParams.set('meter', 'on');
  location.assign(link);
}

/** Brings out the swing meter where there is no monitor. What `start` gives goes into the address of a view that is opened. */
export function startAndFollow(failure: string, start: (bay: string) => Promise<AddressParts>): void {
  const askedIn = dialog.value;
  runOnce('start', () =>
    command(failure, async (state) => {
      const parameters = await start(state.id);
      if (!inBayView) {
        openBayView(state, parameters);
        return;
      }
      // The stream shows the start before the answer comes, so another dialog may have been opened since.
      if (dialog.value === askedIn) dialog.value = null;
      if (!state.monitor.connected) meterOpen.value = true;
    }),
  );
}
