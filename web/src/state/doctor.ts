// The doctor's latest report, and the corrections that a user makes from it.
import { effect, signal } from '@preact/signals';
import { doctorApi } from '../client/doctor';
import { saveFile } from '../client/save-file';
import type { DoctorReport, Corrections, Device } from '../model/doctor';
import { portChange, type Protocol } from '../model/protocols';
import { notify, reasonOf, notifyFailure } from './notice';
import { connection, controlsVenue } from './server-state';
import { changeSettings } from './settings';

const REFRESH_MS = 1000;

export const doctorReport = signal<DoctorReport | null>(null);
export const doctorFailure = signal<string | null>(null);
/** Holds the report still, for someone who is reading a message that newer ones would push out. */
export const paused = signal(false);

let asked = 0;

/** An answer is dropped if a newer one has been asked for, since it may be from before a correction. */
async function refresh(): Promise<void> {
  const turn = ++asked;
  try {
    const answer = await doctorApi.report();
    if (turn !== asked) return;
    doctorReport.value = answer;
    doctorFailure.value = null;
  } catch (error) {
    if (turn === asked) doctorFailure.value = reasonOf(error);
  }
}

/** Keeps the report fresh while the page is in sight. Returns a cleanup function. */
export function followDoctorReport(): () => void {
  return effect(() => {
    if (paused.value || !controlsVenue.value || connection.value !== 'online') return;
    let busy = false;
    const poll = () => {
      if (busy || document.hidden) return;
      busy = true;
      void refresh().then(() => (busy = false));
    };
    poll();
    const timer = setInterval(poll, REFRESH_MS);
    return () => clearInterval(timer);
  });
}

/** Tells whether the server took the change. */
export async function correct(device: Device, change: Partial<Corrections>): Promise<boolean> {
  const taken = await doctorApi.correct(device, change).catch(notifyFailure('Not corrected'));
  if (taken) await refresh();
  return Boolean(taken);
}

export async function turnOnProtocol(protocol: Protocol): Promise<void> {
  try {
    await changeSettings(portChange(protocol, protocol.usual_port));
    notify('Turned on', `Loftwire now listens for ${protocol.name}. Settings can turn it off again.`, 'done');
    await refresh();
  } catch (error) {
    notify('Not turned on', reasonOf(error));
  }
}

export function downloadBugReport(): Promise<void> {
  return doctorApi.bugReport().then((file) => saveFile(file, 'loftwire-report.json'), notifyFailure('Not downloaded'));
}
