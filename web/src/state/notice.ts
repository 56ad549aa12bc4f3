import { signal } from '@preact/signals';

const SHOWN_FOR_MS = 12_000;

/** The one passing message on screen. */
export const notice = signal<{ title: string; text: string } | null>(null);

let timer: number | undefined;

export function dismissNotice(): void {
  clearTimeout(timer);
  notice.value = null;
}

export function notify(title: string, text: string): void {
  clearTimeout(timer);
  notice.value = { title, text };
  timer = setTimeout(dismissNotice, SHOWN_FOR_MS);
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A `catch` handler that shows what went wrong. */
export const notifyFailure =
  (title: string) =>
  (error: unknown): void =>
    notify(title, reasonOf(error));
