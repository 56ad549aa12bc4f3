// The coach's notes on each report. They stay in this browser.
import { signal } from '@preact/signals';
import { recall, remember } from '../client/storage';
import type { BayVisit } from '../model/bookings';
import { askedBay } from './address';
import type { TracedShot } from './renamed-players';
import { bays, server } from './server-state';

export const LONGEST_NOTES = 1000;
export const MOST_NOTE_LINES = 12;
const MOST_KEPT = 50;
const STORAGE_KEY = 'report-notes';

export interface ReportNotes {
  /** Names the report's shots. */
  report: string;
  text: string;
  players: string[];
  /** A shot of each player, by which the notes follow a new name. */
  shots?: TracedShot[];
  /** Absent unless they were typed on a bay's own screen. */
  visit?: BayVisit;
}

function isNotes(value: unknown): value is ReportNotes {
  const { report, text, players } = Object(value) as Partial<ReportNotes>;
  return typeof report === 'string' && typeof text === 'string' && Array.isArray(players);
}

function stored(): ReportNotes[] {
  const found = recall(STORAGE_KEY);
  return Array.isArray(found) ? found.filter(isNotes) : [];
}

/** The most recently typed first. */
export const reportNotes = signal(stored());
/** The browser has refused to store them, so they last only as long as this page. */
export const notesUnsaved = signal(false);

// Another tab may type notes too.
addEventListener('storage', () => notesUnsaved.value || (reportNotes.value = stored()));

export const notesOf = (report: string): string =>
  reportNotes.value.find((notes) => notes.report === report)?.text ?? '';

function keep(all: ReportNotes[]): void {
  reportNotes.value = all;
  notesUnsaved.value = !remember(STORAGE_KEY, all);
}

/** Lines past the last that is allowed are joined to it, so that pasting loses no words. */
function bounded(text: string): string {
  const lines = text.slice(0, LONGEST_NOTES).split('\n');
  const last = lines.splice(MOST_NOTE_LINES - 1);
  return [...lines, ...(last.length > 0 ? [last.filter(Boolean).join(' ')] : [])].join('\n');
}

export function writeNotes(report: string, players: string[], typed: string): void {
  const state = bays.value.get(askedBay ?? server.value?.access.bay ?? '');
  const visit = state && { bay: state.id, booking: state.booking, customer: state.customer };
  const others = reportNotes.value.filter((notes) => notes.report !== report);
  const text = bounded(typed);
  const { shots } = reportNotes.value.find((notes) => notes.report === report) ?? {};
  keep(text ? [{ report, text, players, shots, visit }, ...others].slice(0, MOST_KEPT) : others);
}

export function forgetNotes(unwanted: (notes: ReportNotes) => boolean): void {
  const all = reportNotes.peek();
  if (all.some(unwanted)) keep(all.filter((notes) => !unwanted(notes)));
}

function withPlayer(notes: ReportNotes, before: string, shot: TracedShot): ReportNotes {
  const { player = '' } = shot;
  const parameters = new URLSearchParams(notes.report);
  for (const key of ['player', 'a.player', 'b.player']) if (parameters.get(key) === before) parameters.set(key, player);
  return {
    ...notes,
    report: parameters.toString(),
    players: notes.players.map((name) => (name === before ? player : name)),
    shots: [shot, ...(notes.shots ?? []).filter((other) => other.player !== before && other.player !== player)],
  };
}

/** Puts the notes on `before` under the name that this shot of theirs has now. After a merge, two may become one. */
export function attachNotes(before: string, shot: TracedShot): void {
  const byReport = new Map<string, ReportNotes>();
  for (const old of reportNotes.peek()) {
    const notes = old.players.includes(before) ? withPlayer(old, before, shot) : old;
    const newer = byReport.get(notes.report);
    byReport.set(notes.report, newer ? { ...newer, text: `${newer.text}\n${notes.text}` } : notes);
  }
  const all = [...byReport.values()];
  if (JSON.stringify(all) !== JSON.stringify(reportNotes.peek())) keep(all);
}
