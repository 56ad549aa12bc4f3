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

/** Sets a flag that lasts until this tab is closed. */
export function setFlagForTab(key: string): void {
  try {
    sessionStorage.setItem(`loftwire.${key}`, 'true');
  } catch {
    // The flag stays unset.
  }
}

export function hasFlagForTab(key: string): boolean {
  try {
    return sessionStorage.getItem(`loftwire.${key}`) !== null;
  } catch {
    return false;
  }
}
