import { recall, remember } from './storage';

const stored = recall('token');
let token = typeof stored === 'string' ? stored : '';

export const currentToken = (): string => token;

/** Reads a token, or a whole link that ends in one. Keeps only characters that a header can carry. */
export const readToken = (text: string): string => text.replace(/^.*#token=/, '').replace(/[^!-~]/g, '');

export function setToken(text: string): void {
  token = readToken(text);
  remember('token', token);
}

/** Forgets a token that no longer works. Another tab may have stored a newer one, which stays. */
export function dropToken(): void {
  if (recall('token') === token) remember('token', '');
  token = '';
}

/** Takes a link's token out of the address bar, where the room could read it. */
export function takeTokenFromAddress(): string | null {
  const given = new URLSearchParams(location.hash.slice(1)).get('token');
  if (given === null) return null;
  history.replaceState(null, '', location.pathname + location.search);
  return readToken(given);
}
