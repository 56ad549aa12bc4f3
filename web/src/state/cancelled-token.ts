// Notices that a bay's token has stopped working, as it does when a booking starts or ends.
import { effect, signal } from '@preact/signals';
import { recall, remember } from '../client/storage';
import { currentToken, dropToken } from '../client/token';
import { unattended } from './address';
import { notify } from './notice';
import { bays, server } from './server-state';

const WORDS = {
  booked: {
    title: 'Your booking has ended',
    text: 'Thank you for playing. A round that you had not finished is saved, and the desk can resume it.',
  },
  unbooked: {
    title: 'This link no longer controls the bay',
    text: 'A bay gets a new link with each booking. Scan the QR code on its screen, or ask at the desk.',
  },
};

/** What to say in place of the view, until it is dismissed or a new token comes. */
export const cancelledToken = signal<{ title: string; text: string } | null>(null);

/** The last token that was seen to control a bay. It is stored, since a phone may sleep through the end and reload. */
let known = recall('bay-token') as { token?: string; booked?: boolean } | null;

/** Notes whether this page's token came with a booking. It is for when a connection has just been made. */
export function noteBayToken(): void {
  const id = server.value?.access.bay;
  if (!currentToken() || typeof id !== 'string') return;
  known = { token: currentToken(), booked: Boolean(bays.value.get(id)?.booking) };
  remember('bay-token', known);
}

export function watchForCancelledToken(): void {
  effect(() => {
    const access = server.value?.access;
    if (!access) return;
    if (access.control || access.bay !== null) cancelledToken.value = null;
    if (access.bay !== null || known?.token !== currentToken()) return;
    const words = WORDS[known.booked ? 'booked' : 'unbooked'];
    dropToken();
    if (access.control) return;
    if (unattended && access.watch) notify(words.title, words.text);
    else cancelledToken.value = words;
  });
}
