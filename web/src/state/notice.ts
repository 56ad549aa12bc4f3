import { signal } from '@preact/signals';

/** How long a warning is shown, and how long the word that something was done. */
const SHOWN_FOR_MS = { warning: 12_000, done: 5000 };
type Tone = keyof typeof SHOWN_FOR_MS;
/** The word that something was done stays longer if it offers Undo. */
const UNDO_OFFERED_MS = 30_000;

/** The one passing message on screen. */
export const notice = signal<{
  title: string;
  text: string;
  tone: Tone;
  button?: { label: string; run: () => void };
} | null>(null);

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

/** A warning with a button, which stays until it is dismissed or replaced. */
export function notifyWithChoice(title: string, text: string, label: string, run: () => void): void {
  clearTimeout(timer);
  notice.value = { title, text, tone: 'warning', button: { label, run } };
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A `catch` handler that shows what went wrong. */
export const notifyFailure =
  (title: string) =>
  (error: unknown): void =>
    notify(title, reasonOf(error));

/** Says that something was done, and offers to take it back once. */
export function notifyUndoable(title: string, text: string, takeBack: () => Promise<unknown>): void {
  const undo = () => {
    dismissNotice();
    takeBack().then(() => notify('Undone', 'It is as it was before.', 'done'), notifyFailure('Not undone'));
  };
  clearTimeout(timer);
  notice.value = { title, text, tone: 'done', button: { label: 'Undo', run: undo } };
  timer = setTimeout(dismissNotice, UNDO_OFFERED_MS);
}
