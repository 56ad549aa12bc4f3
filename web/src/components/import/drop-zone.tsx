import { useEffect, useState } from 'preact/hooks';
import { belongsToCourse, offerCourse } from '../../state/courses';
import { offerFiles } from '../../state/import';
import { isRecording, offerRecording } from '../../state/recorded-rounds';
import { controlsVenue } from '../../state/server-state';
import { Icon } from '../controls/icon';

const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') === true;

async function take(files: File[]): Promise<void> {
  // A recorded round holds a course, and would be taken for one.
  for (const file of files) if (await isRecording(file)) return offerRecording(file);
  const ofCourse = await Promise.all(files.map(belongsToCourse));
  const shotFiles = files.filter((_, index) => !ofCourse[index]);
  const courseFiles = files.filter((_, index) => ofCourse[index]);
  // Only one dialog can be open, so a stray picture must not take the place of the shots' preview.
  if (shotFiles.length > 0) offerFiles(shotFiles, courseFiles);
  else if (courseFiles.length > 0) offerCourse(courseFiles);
}

/** Takes files dropped anywhere on the page, and says so while they hover. */
export function DropZone() {
  // Entering one element comes before leaving the last, so the files have gone only when none is left.
  const [entered, setEntered] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragenter' | 'dragleave' | 'dragover' | 'drop', run?: (event: DragEvent) => void) => {
      const listener = (event: DragEvent) => {
        if (!holdsFiles(event)) return;
        event.preventDefault();
        run?.(event);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on('dragenter', () => setEntered((count) => count + 1));
    on('dragleave', () => setEntered((count) => Math.max(count - 1, 0)));
    on('dragover');
    on('drop', ({ dataTransfer }) => {
      setEntered(0);
      void take([...(dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, []);
  if (entered === 0 || !controlsVenue.value) return null;
  return (
    <div class="drop-zone">
      <Icon name="upload" />
      Drop shots, a course or a recorded round
    </div>
  );
}
