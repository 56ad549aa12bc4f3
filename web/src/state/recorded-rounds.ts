// Saving a finished round as a file, and loading one to play against.
import { LARGEST_RECORDING_MIB, playApi } from '../client/play';
import { saveFile } from '../client/save-file';
import type { Course, Round } from '../model/course';
import type { RecordingCheck } from '../model/play';
import { customerSignal } from './customer-signal';
import { notify, notifyFailure, reasonOf } from './notice';
import { runOnce } from './repeat-guard';
import { dialog } from './screen';
import { mayControl } from './server-state';

const LARGEST_BYTES = LARGEST_RECORDING_MIB * 2 ** 20;

export function saveRecording({ id, course_name, started }: Round): void {
  const name = `loftwire-${course_name.replace(/[^\p{L}\p{N}]+/gu, '-')}-${started.slice(0, 10)}-${id}.json`;
  runOnce('save_round', () =>
    playApi.recording(id).then((file) => {
      saveFile(file, name);
      notify('Round saved', 'Anyone with Loftwire can play against that file.', 'done');
    }, notifyFailure('Round not saved')),
  );
}

export async function isRecording(file: File): Promise<boolean> {
  const text = await file
    .slice(0, LARGEST_BYTES)
    .text()
    .catch(() => '');
  return /^\s*\{/.test(text) && /"format"\s*:\s*"loftwire-round"/.test(text);
}

interface OfferedRecording {
  file: File;
  loaded?: { check: RecordingCheck; course: Course };
  refusal?: string;
}

/** The file that was last chosen. It has neither `loaded` nor `refusal` while the server checks it. */
export const offeredRecording = customerSignal<OfferedRecording | null>(null);

async function load(file: File): Promise<OfferedRecording['loaded']> {
  if (file.size > LARGEST_BYTES) throw new Error(`It is over ${LARGEST_RECORDING_MIB} MiB.`);
  const check = await playApi.checkRecording(file);
  return { check, course: await playApi.course(check.plan.course ?? '') };
}

/** Opens the dialog, and has the server check the file. */
export async function offerRecording(file: File): Promise<void> {
  if (!mayControl.value) {
    notify('This display only watches', 'Playing a recorded round needs the token. Enter it under Settings.');
    return;
  }
  const checking = (offeredRecording.value = { file });
  dialog.value = 'recorded';
  const outcome = await load(file).then(
    (loaded) => ({ loaded }),
    (error: unknown) => ({ refusal: reasonOf(error) }),
  );
  if (offeredRecording.value === checking) offeredRecording.value = { file, ...outcome };
}
