// The server's courses, and files on their way to becoming one.
import { signal } from '@preact/signals';
import { base64Of } from '../client/base64';
import { LARGEST_COURSE_MIB, playApi } from '../client/play';
import type { CourseListing } from '../model/course';
import type { CourseReport } from '../model/play';
import { customerSignal } from './customer-signal';
import { notify, reasonOf, notifyFailure } from './notice';
import { dialog } from './screen';
import { controlsVenue } from './server-state';

export const courses = signal<CourseListing[]>([]);
/** The id of the course that is chosen in the Play dialog. */
export const chosenCourse = customerSignal<string | undefined>(undefined);

export function loadCourses(): void {
  playApi.courses().then((found) => (courses.value = found.courses), notifyFailure('No list of courses'));
}

export function deleteCourse(id: string): void {
  playApi.removeCourse(id).then(loadCourses, notifyFailure('Course not deleted'));
}

/** Adds a course and chooses it. `name` is for a course that has none, and `course` picks one of several. */
export async function storeCourse(body: Blob, name: string, course?: string): Promise<CourseReport> {
  const report = await playApi.addCourse(body, { course, name: name.slice(0, 40) });
  chosenCourse.value = report.id;
  loadCourses();
  return report;
}

interface CourseFiles {
  file?: File;
  heightmap?: File;
  /** The difference in height between the heightmap's black and its white. */
  heightM: number;
  sending?: boolean;
  report?: CourseReport;
  refusal?: string;
}

const BLANK: CourseFiles = { heightM: 30 };
export const draft = signal(BLANK);

/** The server reads only PNG, but the other kinds are sent too, since it says how to convert them. */
const isHeightmap = ({ name }: File) => /\.(png|tiff?|asc)$/i.test(name);

/** Tells whether a file is part of a course, by its name or by a tag or key that no file of shots has. */
export async function belongsToCourse(file: File): Promise<boolean> {
  if (isHeightmap(file) || /\.(geojson|osm)$/i.test(file.name)) return true;
  const start = await file
    .slice(0, LARGEST_COURSE_MIB * 2 ** 20)
    .text()
    .catch(() => '');
  if (/^\s*(<\?xml[^>]*>\s*)?<osm[\s>]/.test(start)) return true;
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

async function bundleOf(file: File, heightmap: File, height_m: number): Promise<Blob> {
  const text = await file.text();
  const map = /^\s*\{/.test(text) ? text : JSON.stringify(text);
  const heights = JSON.stringify({ png_base64: await base64Of(heightmap), height_m });
  return new Blob(['{"map":', map, ',"heightmap":', heights, '}']);
}

async function bodyOf(file: File, { heightmap, heightM }: CourseFiles): Promise<Blob> {
  const body = heightmap ? await bundleOf(file, heightmap, heightM) : file;
  if (body.size > LARGEST_COURSE_MIB * 2 ** 20)
    throw new Error(`It is over ${LARGEST_COURSE_MIB} MiB. Export a smaller area.`);
  return body;
}

/** `course` picks one of several in the file. */
export async function addCourse(course?: string): Promise<void> {
  const { file, heightmap, heightM } = draft.value;
  if (!file) return;
  const given = { file, heightmap, heightM };
  const sending = (draft.value = { ...given, sending: true });
  const outcome = await bodyOf(file, given)
    .then((body) => storeCourse(body, file.name.replace(/\.\w+$/, ''), course))
    .then(
      (report) => ({ report }),
      (error: unknown) => ({ refusal: reasonOf(error) }),
    );
  if (draft.value === sending) draft.value = { ...given, ...outcome };
}
