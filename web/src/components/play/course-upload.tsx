import { useRef } from 'preact/hooks';
import { counted } from '../../model/format';
import type { CourseReport } from '../../model/play';
import { addCourse, draft, offerCourse } from '../../state/courses';
import { dialog } from '../../state/screen';
import { Icon } from '../controls/icon';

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

function Report({ report: { name, par, holes, warnings, other_courses } }: { report: CourseReport }) {
  return (
    <section class="card upload">
      <p class="outcome">
        Added <bdi>{name}</bdi>: {counted(holes.length, 'hole')}, par {par}
      </p>
      {warnings.length > 0 && (
        <ul aria-label="Warnings">
          {warnings.map((warning, index) => (
            <li key={index}>{warning}</li>
          ))}
        </ul>
      )}
      {other_courses.length > 0 && <p>The file holds other courses too:</p>}
      <div class="row">
        {other_courses.map((other) => (
          <button key={other} onClick={() => void addCourse(other)}>
            Add <bdi>{other}</bdi>
          </button>
        ))}
      </div>
      <button class="primary" onClick={() => (dialog.value = 'play')}>
        <Icon name="flag" />
        Play it
      </button>
    </section>
  );
}

export function CourseUpload() {
  const { file, heightmap, heightM, sending, report, refusal } = draft.value;
  return (
    <div class="importer">
      <p>
        Choose a Loftwire course file or GeoJSON from OpenStreetMap, or drop it on the page. GeoJSON is level ground
        unless you add a heightmap: a grey PNG of the same area, north up.
      </p>
      <div class="hints">
        <FileField label="Course" accept=".json,.geojson" file={file} />
        <FileField label="Heightmap (optional)" accept=".png" file={heightmap} />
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
      {!report && (
        <button class="primary" disabled={!file || sending} onClick={() => void addCourse()}>
          {sending ? 'Reading…' : 'Add the course'}
        </button>
      )}
      <div aria-live="polite">
        {report && <Report report={report} />}
        {refusal && (
          <section class="card upload">
            <p class="outcome refused">Course not added</p>
            <p>{refusal}</p>
          </section>
        )}
      </div>
    </div>
  );
}
