// One file on its way into the history: how it is to be read, what that would do, and what was done.
import { batch, computed, signal } from '@preact/signals';
import { importApi } from '../client/import';
import type { ImportChoices, ImportPreview, ImportReport, ImportSource } from '../model/import';
import { utcOffsetsOf } from '../model/time-zones';
import { reasonOf } from './notice';

/** A preview waits this long after a change, so that typing a word sends the file once. */
const SETTLE_MS = 200;

interface Start {
  name: string;
  source: ImportSource;
  choices: ImportChoices;
  /** The time zone that `choices.utc_offsets` stands for, or null if it is an earlier import's and has no name. */
  zone: string | null;
  /** Who gets the shots if neither the file nor the user names a player. */
  usualPlayer?: string;
  /** Why the file is not sent at all. */
  refusal?: string;
}

const namesNobody = ({ problem, players, rows }: ImportPreview) =>
  problem === null && !players.some(Boolean) && !rows.some(({ player }) => player);

let made = 0;

export class ImportDraft {
  readonly key = ++made;
  /** What the user has chosen. The server adds what it remembers of the file's layout. */
  readonly given = signal<ImportChoices>({});
  readonly zone = signal<string | null>(null);
  readonly preview = signal<ImportPreview | undefined>(undefined);
  /** Why the latest preview or import was refused. */
  readonly failure = signal<string | undefined>(undefined);
  /** Whether the preview on show is older than the choices. */
  readonly reading = signal(false);
  readonly storing = signal(false);
  readonly report = signal<ImportReport | undefined>(undefined);
  /** Whether the file was imported from here and that was undone. */
  readonly undone = signal(false);
  /** The usual player, once it is known that the file names nobody. */
  readonly assumedPlayer = signal<string | undefined>(undefined);
  /** The choices in force, given or remembered. */
  readonly choices = computed<ImportChoices>(() => ({
    ...this.preview.value?.choices,
    player: this.assumedPlayer.value,
    ...this.given.value,
  }));
  /** Whether importing would store anything, as far as the preview on show tells. */
  readonly ready = computed(() => {
    const preview = this.preview.value;
    return !this.report.value && !this.failure.value && preview?.problem === null && preview.imported > 0;
  });
  /** Whether the user has changed a choice, and would lose work if the draft were thrown away. */
  changed = false;

  private asking = new AbortController();
  private latestPreview = Promise.resolve();

  constructor(readonly start: Start) {
    this.given.value = start.choices;
    this.zone.value = start.zone;
    this.failure.value = start.refusal;
    this.readAgain(0);
  }

  choose(change: ImportChoices): void {
    this.changed = true;
    this.given.value = { ...this.given.value, ...change };
    // Other columns may hold a player's name.
    if ('columns' in change || 'header_line' in change) this.assumedPlayer.value = undefined;
    this.readAgain();
  }

  /** Null goes back to the offsets of the earlier import. */
  chooseZone(zone: string | null): void {
    this.zone.value = zone;
    this.choose({ utc_offsets: zone === null ? this.start.choices.utc_offsets : utcOffsetsOf(zone) });
  }

  /** Asks for a new preview, and drops the one that is on its way. */
  readAgain(delayMs = SETTLE_MS): void {
    if (this.start.refusal || this.report.value) return;
    this.dispose();
    this.asking = new AbortController();
    this.reading.value = true;
    this.latestPreview = this.read(delayMs, this.asking.signal);
  }

  /** Imports the file, once the preview has caught up with the choices and if that finds no problem. */
  async store(): Promise<ImportReport | undefined> {
    if (this.storing.value) return undefined;
    this.storing.value = true;
    while (this.reading.value) await this.latestPreview;
    try {
      if (!this.ready.value) return undefined;
      this.report.value = await importApi.store(this.start.source, this.choicesToSend());
      return this.report.value;
    } catch (error) {
      this.failure.value = reasonOf(error);
      return undefined;
    } finally {
      this.storing.value = false;
    }
  }

  /** Goes back to the preview, after the import has been undone. */
  reopen(): void {
    this.report.value = undefined;
    this.undone.value = true;
    this.changed = false;
    this.readAgain(0);
  }

  dispose(): void {
    this.asking.abort();
    this.reading.value = false;
  }

  private choicesToSend(): ImportChoices {
    return { player: this.assumedPlayer.value, ...this.given.value };
  }

  private async read(delayMs: number, cancel: AbortSignal): Promise<void> {
    const { source, usualPlayer } = this.start;
    const settle = (show: () => void) => {
      if (cancel.aborted) return;
      batch(() => {
        show();
        this.reading.value = false;
      });
    };
    await new Promise((resolve) => setTimeout(resolve, delayMs));
    if (cancel.aborted) return;
    try {
      let choices = this.choicesToSend();
      let preview = await importApi.preview(source, choices, cancel);
      if (choices.player === undefined && usualPlayer && namesNobody(preview)) {
        choices = { ...choices, player: usualPlayer };
        preview = await importApi.preview(source, choices, cancel);
      }
      settle(() => {
        if (this.given.value.player === undefined) this.assumedPlayer.value = choices.player;
        this.preview.value = preview;
        this.failure.value = undefined;
      });
    } catch (error) {
      settle(() => (this.failure.value = reasonOf(error)));
    }
  }
}
