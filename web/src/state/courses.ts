// The server's courses, and files on their way to becoming one.
import { signal } from '@preact/signals';
import { playApi } from '../client/play';
import type { CourseListing } from '../model/course';
import type { CourseReport } from '../model/play';
import { notify, reasonOf, notifyFailure } from './notice';
import { dialog } from './screen';
import { controlsVenue } from './server-state';

const LARGEST_MIB = 16;

export const courses = signal<CourseListing[]>([]);
/** The id of the course that is chosen in the Play dialog. */
export const chosenCourse = signal<string | undefined>(undefined);

export function loadCourses(): void {
  playApi.courses().then((found) => (courses.value = found.courses), notifyFailure('No list of courses'));
}

export function deleteCourse(id: string): void {
  playApi.removeCourse(id).then(loadCourses, notifyFailure('Course not deleted'));
}

export interface CourseDraft {
  file?: File;
  heightmap?: File;
  /** The difference in height between the heightmap's black and its white. */
  heightM: number;
  sending?: boolean;
  report?: CourseReport;
  refusal?: string;
}

const BLANK: CourseDraft = { heightM: 30 };
export const draft = signal(BLANK);

const isHeightmap = ({ name }: File) => /\.png$/i.test(name);

/** Tells whether a file is part of a course, by its name or by a JSON key that no file of shots has. */
export async function belongsToCourse(file: File): Promise<boolean> {
  if (isHeightmap(file) || /\.(geojson|osm)$/i.test(file.name)) return true;
  const start = await file
    .slice(0, LARGEST_MIB * 2 ** 20)
    .text()
    .catch(() => '');
  return /^\s*\{/.test(start) && /"(features|elements|holes)"\s*:/.test(start);
}

/** Opens the dialog with these files in it. They join those already there, so a heightmap may come by itself. */
export function offerCourse(files: File[]): void {
  if (!controlsVenue.value) {
    notify('Course not added', "Adding a course needs the server's token. Enter it under Settings.");
    return;
  }
  const { file, heightmap, heightM } = dialog.value === 'course' ? draft.value : BLANK;
  const another = files.find((given) => !isHeightmap(given));
  const stillFits = !another || !file;
  draft.value = {
    file: another ?? file,
    heightmap: files.find(isHeightmap) ?? (stillFits ? heightmap : undefined),
    heightM,
  };
  dialog.value = 'course';
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^[^,]*,/, ''));
    reader.onerror = () => reject(new Error('The heightmap could not be read.'));
    reader.readAsDataURL(file);
  });
}

async function bodyOf(file: File, { heightmap, heightM }: CourseDraft): Promise<Blob> {
  const heights = heightmap && JSON.stringify({ png_base64: await base64Of(heightmap), height_m: heightM });
  const body = new Blob(heights ? ['{"geojson":', await file.text(), ',"heightmap":', heights, '}'] : [file]);
  if (body.size > LARGEST_MIB * 2 ** 20) throw new Error(`It is over ${LARGEST_MIB} MiB. Export a smaller area.`);
  return body;
}

/** `course` picks one of several in the file. */
export async function addCourse(course?: string): Promise<void> {
  const { file, heightmap, heightM } = draft.value;
  if (!file) return;
  const given = { file, heightmap, heightM };
  const sending = (draft.value = { ...given, sending: true });
  const outcome = await bodyOf(file, given)
    .then((body) => playApi.addCourse(body, { course, name: file.name.replace(/\.\w+$/, '').slice(0, 40) }))
    .then(
      (added) => {
        chosenCourse.value = added.id;
        return { report: added };
      },
      (error: unknown) => ({ refusal: reasonOf(error) }),
    );
  if (draft.value === sending) draft.value = { ...given, ...outcome };
}
