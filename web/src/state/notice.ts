import { signal } from '@preact/signals';

/** How long a warning is shown, and how long the word that something was done. */
const SHOWN_FOR_MS = { warning: 12_000, done: 5000 };
type Tone = keyof typeof SHOWN_FOR_MS;

/** The one passing message on screen. */
export const notice = signal<{ title: string; text: string; tone: Tone } | null>(null);

let timer: number | undefined;

export function dismissNotice(): void {
  clearTimeout(timer);
  notice.value = null;
}

export function notify(title: string, text: string, tone: Tone = 'warning'): void {
  clearTimeout(timer);
  notice.value = { title, text, tone };
  timer = setTimeout(dismissNotice, SHOWN_FOR_MS[tone]);
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A `catch` handler that shows what went wrong. */
export const notifyFailure =
  (title: string) =>
  (error: unknown): void =>
    notify(title, reasonOf(error));
