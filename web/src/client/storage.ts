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

/** Stores a text until this tab is closed. */
export function rememberForTab(key: string, text: string): void {
  try {
    sessionStorage.setItem(`loftwire.${key}`, text);
  } catch {
    // Storage was refused, so the text is lost on a reload.
  }
}

export function recallForTab(key: string): string | null {
  try {
    return sessionStorage.getItem(`loftwire.${key}`);
  } catch {
    return null;
  }
}

export const setFlagForTab = (key: string): void => rememberForTab(key, 'true');
export const hasFlagForTab = (key: string): boolean => recallForTab(key) !== null;
