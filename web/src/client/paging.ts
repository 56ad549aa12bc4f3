// Pages of rounds or games, from a list in which some entries are not worth showing.

/** How many entries a page shows. */
const PAGE_SIZE = 5;
/** A page is filled from at most this many requests of this many entries. Past that, it is shown as it is. */
const MOST_REQUESTS = 4;
const REQUEST_SIZE = 50;

export interface Page<Entry> {
  entries: Entry[];
  /** The `before` of the following page, or null if this is the last. */
  next: number | null;
}

/** Fills a page with the entries before the id `before` that are `wanted`. `list` asks the server for some. */
export async function fetchPage<Entry extends { id: number }>(
  list: (query: { limit: number; before?: number }) => Promise<Page<Entry>>,
  wanted: (entry: Entry) => boolean,
  before: number | undefined,
): Promise<Page<Entry>> {
  const found: Entry[] = [];
  let next: number | null | undefined = before;
  for (let asked = 0; asked < MOST_REQUESTS && next !== null && found.length <= PAGE_SIZE; asked++) {
    const answer: Page<Entry> = await list({ limit: REQUEST_SIZE, before: next });
    found.push(...answer.entries.filter(wanted));
    next = answer.next;
  }
  const entries = found.slice(0, PAGE_SIZE);
  return { entries, next: (found.length > PAGE_SIZE ? entries.at(-1)?.id : next) ?? null };
}
