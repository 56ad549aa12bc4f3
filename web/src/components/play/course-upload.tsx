import { useRef } from 'preact/hooks';
import { addCourse, draft, offerCourse } from '../../state/courses';
import { Icon } from '../controls/icon';
import { CourseSummary } from '../course/course-summary';

function FileField({ label, accept, file }: { label: string; accept: string; file: File | undefined }) {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement) => {
    offerCourse([...(input.files ?? [])]);
    input.value = '';
  };
  return (
    <div class="file-field">
      <span class="label">{label}</span>
      <input ref={picker} type="file" accept={accept} hidden onChange={(event) => take(event.currentTarget)} />
      <button aria-label={`${label}: ${file?.name ?? 'choose'}`} onClick={() => picker.current?.click()}>
        <Icon name="upload" />
        <bdi>{file?.name ?? 'Choose…'}</bdi>
      </button>
    </div>
  );
}

export function CourseUpload() {
  const { file, heightmap, heightM, sending, report, refusal } = draft.value;
  if (report) return <CourseSummary report={report} onOther={addCourse} />;
  return (
    <div class="importer">
      <p>
        Choose a Loftwire course file or a map from OpenStreetMap (.osm, Overpass JSON or GeoJSON), or drop it on the
        page. A map is level ground unless you add a heightmap: a grey PNG of the same area, north up.
      </p>
      <div class="hints">
        <FileField label="Course" accept=".json,.geojson,.osm,.xml" file={file} />
        <FileField label="Heightmap (optional)" accept=".png,.tif,.tiff,.asc" file={heightmap} />
        {heightmap && (
          <label>
            <span class="label">Black to white (m)</span>
            <input
              type="number"
              min={0}
              defaultValue={heightM}
              onInput={(event) => (draft.value = { file, heightmap, heightM: event.currentTarget.valueAsNumber })}
            />
          </label>
        )}
      </div>
      <button class="primary" disabled={!file || sending} onClick={() => void addCourse()}>
        {sending ? 'Reading…' : 'Add the course'}
      </button>
      <div aria-live="polite">
        {refusal && (
          <section class="card upload">
            <p class="refused">Course not added</p>
            <p>{refusal}</p>
          </section>
        )}
      </div>
    </div>
  );
}
