// Requests to the map services. They never carry Loftwire's token or a cookie. A failure's message is a sentence
// for a golfer, in which "it" is the service.

export interface Fetching {
  cancel: AbortSignal;
  /** Called with a description of what the request is doing. */
  onProgress?: (words: string) => void;
}

export interface Patience {
  /** The request fails once nothing has arrived for this long. */
  stallS: number;
  /** The wait before each further try, while the service says that it is busy. */
  busyWaitsS: number[];
}

/** The service answered with an HTTP error. */
export class ServiceRefusal extends Error {
  readonly busy: boolean;

  constructor(status: number) {
    const busy = [429, 503, 504].includes(status);
    super(busy ? 'It is busy.' : `It answered with error ${status}.`);
    this.busy = busy;
  }
}

export const UNREADABLE = 'Its answer could not be read.';
/** A browser reports a refusal that has no CORS header just as it reports a lost connection. */
const UNREACHED = 'It could not be reached: this device is offline, or the service turned the page away.';
const LARGEST_ANSWER_BYTES = 64 * 2 ** 20;

/** Resolves after `ms`, or rejects as soon as it is cancelled. */
export function pause(ms: number, cancel: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const stop = () => reject(new Error('Cancelled.'));
    if (cancel.aborted) stop();
    else if (ms <= 0) resolve();
    else setTimeout(resolve, ms);
    cancel.addEventListener('abort', stop, { once: true });
  });
}

async function fetchOnce(url: string, init: RequestInit, stallS: number, { cancel, onProgress }: Fetching) {
  const request = new AbortController();
  const stop = () => request.abort();
  cancel.addEventListener('abort', stop);
  let timer = setTimeout(stop, stallS * 1000);
  const lost = (words: string) => () =>
    Promise.reject(new Error(request.signal.aborted ? `It is too slow: nothing came for ${stallS} s.` : words));
  try {
    // OpenStreetMap's services may refuse a request with no Referer, and the page's own policy is to send none.
    const options: RequestInit = { ...init, credentials: 'omit', referrerPolicy: 'origin', signal: request.signal };
    const response = await fetch(url, options).catch(lost(UNREACHED));
    if (!response.ok) throw new ServiceRefusal(response.status);
    const reader = response.body?.getReader();
    const chunks: BlobPart[] = [];
    let size = 0;
    for (;;) {
      clearTimeout(timer);
      timer = setTimeout(stop, stallS * 1000);
      const chunk = await reader?.read().catch(lost('It broke off part way.'));
      if (!chunk?.value) return new Blob(chunks);
      chunks.push(chunk.value);
      size += chunk.value.length;
      if (size > LARGEST_ANSWER_BYTES) throw new Error('Its answer is too large.');
      onProgress?.(`${(size / 1e6).toFixed(1)} MB so far…`);
    }
  } catch (error) {
    stop();
    throw error;
  } finally {
    clearTimeout(timer);
    cancel.removeEventListener('abort', stop);
  }
}

/** Fetches a whole answer, and tries again while the service is busy. */
export async function fetchOutside(url: string, init: RequestInit, patience: Patience, fetching: Fetching) {
  for (let tries = 0; ; tries++) {
    if (fetching.cancel.aborted) throw new Error('Cancelled.');
    try {
      return await fetchOnce(url, init, patience.stallS, fetching);
    } catch (error) {
      const waitS = patience.busyWaitsS[tries];
      if (!(error instanceof ServiceRefusal && error.busy) || waitS === undefined) throw error;
      fetching.onProgress?.(`It is busy. Trying again in ${waitS} s…`);
      await pause(waitS * 1000, fetching.cancel);
      fetching.onProgress?.('Asking again…');
    }
  }
}

/** The JSON in an answer, or undefined if it is something else. */
export async function jsonOf(answer: Blob): Promise<unknown> {
  try {
    return JSON.parse(await answer.text());
  } catch {
    return undefined;
  }
}

/** Adds to the query of an address, which may have one already. */
export function withQuery(address: string, values: Record<string, string>): string {
  const url = new URL(address);
  for (const [key, value] of Object.entries(values)) url.searchParams.set(key, value);
  return url.href;
}
