// Browsers may refuse storage, as in a private window. The page then works and forgets.

export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`loftwire.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/** Stores a value in the browser, and tells whether that worked. */
export function remember(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(`loftwire.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
