// The course that is open in the map editor: its draft, the steps that Undo goes back through, and saving.
import { computed, effect, signal } from '@preact/signals';
import { playApi } from '../client/play';
import { saveFile } from '../client/save-file';
import type { Course } from '../model/course';
import { draftOf, editOf, type CourseDraft } from '../model/course-draft';
import type { CourseReport } from '../model/play';
import { chosenCourse, loadCourses } from './courses';
import { notify, notifyFailure, reasonOf } from './notice';
import { runOnce } from './repeat-guard';
import { dialog } from './screen';

const MOST_UNDO_STEPS = 200;

export interface Editing {
  /** The course as it was last loaded from the server. */
  course: Course;
  draft: CourseDraft;
  /** Earlier drafts, oldest first, each with words for the change that followed it. */
  history: { draft: CourseDraft; words: string; gesture?: string }[];
  /** What was last done, in words. */
  status?: string;
  /** The server's warnings from the last save. */
  warnings?: string[];
  failure?: string;
  saving?: boolean;
  /** The user has been asked whether to discard the draft. */
  leaving?: boolean;
}

export const editing = signal<Editing | null>(null);
export const unsaved = computed(() => Boolean(editing.value?.history.length));

// Leaving the page asks first, even while another dialog has taken the editor's place.
effect(() => {
  if (!unsaved.value) return;
  const ask = (event: Event) => event.preventDefault();
  addEventListener('beforeunload', ask);
  return () => removeEventListener('beforeunload', ask);
});

export function updateEditing(change: Partial<Editing>): void {
  if (editing.value) editing.value = { ...editing.value, ...change };
}

async function load(id: string, news?: Partial<Editing>): Promise<void> {
  const course = await playApi.course(id);
  editing.value = { course, draft: draftOf(course), history: [], ...news };
}

export function openEditor(id: string): void {
  const show = () => (dialog.value = 'course-editor');
  loadCourses();
  // A dropped file can take the editor's place on the screen, which leaves its draft waiting.
  if (editing.value && unsaved.value) {
    notify('Unsaved changes', `Save or discard your changes to ${editing.value.course.name} first.`);
    show();
  } else runOnce(`edit ${id}`, () => load(id).then(show, notifyFailure('Course not loaded')));
}

export function closeEditor(): void {
  dialog.value = 'play';
  editing.value = null;
}

/** Tells whether the editor may close. If changes would be lost it may not, and the user is asked. */
export function mayCloseEditor(): boolean {
  // A save that is under way cannot be discarded, and its refusal must be seen.
  if (editing.value?.saving) return false;
  if (unsaved.value) updateEditing({ leaving: true });
  return !unsaved.value;
}

/** The draft as it was before a gesture that is still going on, or else as it is now. */
export function draftBefore(gesture: string): CourseDraft | undefined {
  const last = editing.value?.history.at(-1);
  return last?.gesture === gesture ? last.draft : editing.value?.draft;
}

/** Changes in a row that name the same `gesture`, such as the moves of one drag, are one step of Undo. */
export function changeDraft(words: string, draft: CourseDraft, gesture?: string): void {
  if (!editing.value || editing.value.saving) return;
  const { history, draft: before } = editing.value;
  const steps = [...history];
  const begun = gesture !== undefined && steps.at(-1)?.gesture === gesture ? steps.pop() : undefined;
  steps.push({ draft: begun?.draft ?? before, words, gesture });
  // The oldest step is kept, so that undoing everything always leads back to the saved course.
  if (steps.length > MOST_UNDO_STEPS) steps.splice(1, 1);
  updateEditing({ draft, history: steps, status: `${words}.`, leaving: false });
}

export function undoChange(): void {
  const last = editing.value?.history.at(-1);
  if (!editing.value || editing.value.saving || !last) return;
  const history = editing.value.history.slice(0, -1);
  updateEditing({ draft: last.draft, history, status: `Undone: ${last.words}.`, leaving: false });
}

/** Sends a change of the saved course, and opens the course that results. A refusal leaves the draft as it is. */
async function changeSaved(send: (now: Editing) => Promise<CourseReport>, done: string, notDone: string) {
  const now = editing.value;
  if (!now || now.saving) return;
  updateEditing({ saving: true, failure: undefined, leaving: false });
  try {
    const { id, name, warnings } = await send(now);
    chosenCourse.value = id;
    loadCourses();
    await load(id, { status: `${done} ${name}.`, warnings }).catch((error: unknown) => {
      closeEditor();
      notify(`${done} ${name}`, `It could not be opened again. ${reasonOf(error)}`);
    });
  } catch (error) {
    updateEditing({ saving: false, failure: `${notDone} ${reasonOf(error)}` });
  }
}

const NOT_SAVED = 'Not saved, and your changes are still here:';

export function saveCourse(): void {
  void changeSaved(
    ({ course, draft }) => playApi.editCourse(course.id, editOf(draft, course, course)),
    'Saved',
    NOT_SAVED,
  );
}

/** The copy is made from the course as it is now, so it succeeds even if that was changed on another screen. */
export function saveCopy(): void {
  const send = async ({ course, draft }: Editing) => {
    const newest = await playApi.course(course.id);
    return playApi.editCourse(course.id, { ...editOf(draft, course, newest), copy: true });
  };
  void changeSaved(send, 'Saved a copy:', NOT_SAVED);
}

export function undoLastSave(): void {
  const send = ({ course }: Editing) => playApi.undoCourseEdit(course.id, course.revision);
  void changeSaved(send, 'Took back the last save of', 'Not taken back:');
}

export function downloadCourseFile(id: string): void {
  runOnce('course_file', () =>
    playApi.courseFile(id).then((file) => saveFile(file, `${id}.json`), notifyFailure('Course not downloaded')),
  );
}
