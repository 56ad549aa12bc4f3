import { useEffect, useState } from 'preact/hooks';
import {
  changeDraft,
  closeEditor,
  downloadCourseFile,
  mayCloseEditor,
  saveCopy,
  saveCourse,
  undoChange,
  undoLastSave,
  unsaved,
  updateEditing,
  type Editing,
} from '../../state/course-editor';
import { chooseTool, chosenKey, tool, TOOLS } from '../../state/course-tools';
import { courses } from '../../state/courses';
import { Choice } from '../controls/choice';
import { Confirm } from '../controls/confirm';
import { Icon } from '../controls/icon';
import { Warnings } from './course-summary';
import { EditorMap } from './editor-map';
import { ToolFields } from './tool-fields';

function DiscardQuestion() {
  return (
    <footer>
      <p role="alert">Your changes are not saved.</p>
      <button onClick={() => updateEditing({ leaving: false })}>Keep editing</button>
      <button class="danger" onClick={closeEditor}>
        Discard them
      </button>
    </footer>
  );
}

function SaveBar({ editing: { status, failure, saving }, shipped }: { editing: Editing; shipped: boolean }) {
  const idle = !unsaved.value || saving;
  return (
    <footer>
      {failure && (
        <p class="failure" role="alert">
          {failure}
        </p>
      )}
      <p role="status">{saving ? 'Saving…' : status}</p>
      <button disabled={idle} onClick={undoChange}>
        <Icon name="undo" />
        Undo
      </button>
      <button disabled={saving} onClick={() => mayCloseEditor() && closeEditor()}>
        Done
      </button>
      <button class={shipped ? 'primary' : undefined} disabled={idle} onClick={saveCopy}>
        Save as a copy
      </button>
      {!shipped && (
        <button class="primary" disabled={idle} onClick={saveCourse}>
          Save
        </button>
      )}
    </footer>
  );
}

/** Ctrl+Z undoes. The tools start afresh next time. */
function listenWhileEditing(): () => void {
  const onKey = (event: KeyboardEvent) => {
    const undoes = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === 'z';
    if (undoes && !(event.target instanceof HTMLInputElement)) undoChange();
  };
  addEventListener('keydown', onKey);
  return () => {
    removeEventListener('keydown', onKey);
    chooseTool('Move');
    chosenKey.value = undefined;
  };
}

export function CourseEditor({ editing }: { editing: Editing }) {
  const { course, draft, warnings = [], leaving } = editing;
  const [framing, setFraming] = useState(0);
  useEffect(listenWhileEditing, []);
  // Saving gives the holes new keys.
  useEffect(() => {
    chosenKey.value = undefined;
  }, [course]);
  const listing = courses.value.find(({ id }) => id === course.id);
  return (
    <div class="course-editor">
      <EditorMap editing={editing} framing={framing} />
      <div class="editor-fields">
        <Warnings warnings={warnings} />
        <Choice label="Tool" options={TOOLS} chosen={tool.value} onChoose={chooseTool} />
        <ToolFields holes={draft.holes} onFrame={() => setFraming(framing + 1)} />
        <div class="whole-course">
          <label>
            <span class="label">Name of the course</span>
            <input
              type="text"
              value={draft.name}
              placeholder={course.name}
              maxLength={60}
              autocomplete="off"
              onInput={({ currentTarget }) =>
                changeDraft('Renamed the course', { ...draft, name: currentTarget.value }, 'typing')
              }
            />
          </label>
          <div class="row">
            <button disabled={unsaved.value} onClick={() => downloadCourseFile(course.id)}>
              <Icon name="download" />
              Download the course file
            </button>
            {listing?.can_undo && !unsaved.value && <Confirm label="Undo last save" onConfirm={undoLastSave} />}
          </div>
          {listing?.shipped && <p class="hint">This course comes with Loftwire, so changes are saved as a copy.</p>}
          {unsaved.value && <p class="hint">Save before you download.</p>}
        </div>
      </div>
      {leaving ? <DiscardQuestion /> : <SaveBar editing={editing} shipped={listing?.shipped === true} />}
    </div>
  );
}
