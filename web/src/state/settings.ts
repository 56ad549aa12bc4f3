// The settings that the server saves, for a page that controls every bay.
import { effect, signal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import { settingsApi } from '../client/settings';
import { letsOthersIn, type Settings, type SettingsChange } from '../model/settings';
import { notify, reasonOf } from './notice';
import { refreshServerInfo } from './server-info';
import { connection, controlsVenue, settingsChanges } from './server-state';

const SAVED_SHOWN_MS = 4000;

export const settings = signal<Settings | undefined>(undefined);
export const settingsFailure = signal<string | null>(null);
/** This page has switched other devices off from another device, and so has lost the server until that is undone. */
export const shutOut = signal(false);

/** Counts reads and finished changes. A read is dropped if it may be older than one of those. */
let turn = 0;

export async function loadSettings(): Promise<void> {
  const mine = ++turn;
  try {
    const answer = await settingsApi.read();
    if (mine !== turn) return;
    settings.value = answer.settings;
    settingsFailure.value = null;
    if (letsOthersIn(answer.settings)) shutOut.value = false;
  } catch (error) {
    if (mine === turn) settingsFailure.value = reasonOf(error);
  }
}

/** Loads the settings, and again after each change and each new connection. Returns a cleanup function. */
export function followSettings(): () => void {
  return effect(() => {
    void settingsChanges.value;
    if (controlsVenue.value && connection.value === 'online') void loadSettings();
  });
}

/** Rejects with the server's reason if the change is refused. */
export async function changeSettings(change: SettingsChange): Promise<void> {
  const turnBefore = turn;
  const answer = await settingsApi.change(change);
  // A read that began meanwhile may be older or newer than this answer, so only another read can settle it.
  const overlapped = turn++ !== turnBefore;
  settings.value = answer.settings;
  if (overlapped) void loadSettings();
  void refreshServerInfo();
}

export interface Saver {
  /** Saves a change, and tells whether that worked. A function may throw, to refuse what was typed. */
  save: (change: SettingsChange | (() => SettingsChange)) => Promise<boolean>;
  busy: boolean;
  /** A change was saved a moment ago. */
  saved: boolean;
  refusal?: string;
}

/** Lets one control save changes, and holds what became of the last. */
export function useSaver(): Saver {
  const [state, setState] = useState<Omit<Saver, 'save'>>({ busy: false, saved: false });
  const mounted = useRef(true);
  useEffect(() => () => (mounted.current = false), []);
  useEffect(() => {
    if (!state.saved) return;
    const timer = setTimeout(() => setState({ busy: false, saved: false }), SAVED_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [state]);

  const save: Saver['save'] = async (change) => {
    setState({ busy: true, saved: false });
    try {
      await changeSettings(typeof change === 'function' ? change() : change);
      setState({ busy: false, saved: true });
      return true;
    } catch (error) {
      if (mounted.current) setState({ busy: false, saved: false, refusal: reasonOf(error) });
      else notify('Not changed', reasonOf(error));
      return false;
    }
  };
  return { ...state, save };
}
