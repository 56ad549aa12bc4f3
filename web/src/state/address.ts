/** The bay that the page's address asks for, if any. */
export const askedBay = new URLSearchParams(location.search).get('bay');

export function viewLink(path: string, bay: string | null = askedBay): string {
  return bay === null ? path : `${path}?bay=${encodeURIComponent(bay)}`;
}
