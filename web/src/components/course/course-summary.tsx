import { playApi } from '../../client/play';
import type { Course } from '../../model/course';
import { draftOf, extentOf, placesOf } from '../../model/course-draft';
import { counted, inWords, measure } from '../../model/format';
import type { CourseReport } from '../../model/play';
import { lengthWords } from '../../model/round';
import { openEditor } from '../../state/course-editor';
import { units } from '../../state/preferences';
import { dialog } from '../../state/screen';
import { useRequest } from '../../state/use-request';
import { firstTap } from '../controls/double-tap';
import { Icon } from '../controls/icon';
import { CourseChart } from './course-chart';

const MARGIN_M = 60;

function WholeCourse({ course }: { course: Course }) {
  const { holes } = draftOf(course);
  const extent = extentOf(holes.flatMap(placesOf), MARGIN_M);
  const badgeM = Math.max(...extent.size) / 42;
  return <CourseChart course={course} trees={course.trees} holes={holes} extent={extent} badgeM={badgeM} />;
}

export function Warnings({ warnings }: { warnings: string[] }) {
  if (warnings.length === 0) return null;
  return (
    <ul class="warnings" aria-label="Warnings" tabIndex={0}>
      {warnings.map((warning, index) => (
        <li key={index}>{warning}</li>
      ))}
    </ul>
  );
}

function facts({ holes, trees, buildings, altitude_m }: CourseReport): string {
  const lengthM = holes.reduce((sum, { length_m }) => sum + length_m, 0);
  const parts = [lengthWords(lengthM, units.value), counted(trees, 'tree'), counted(buildings, 'building')];
  if (altitude_m !== null) parts.push(`Altitude ${inWords(measure(altitude_m, units.value.height, 0))}`);
  return parts.join(' · ');
}

interface Props {
  report: CourseReport;
  /** Warnings of the page's own, which come before the server's. */
  notes?: string[];
  busy?: boolean;
  /** Adds another course of the same map, by its name. */
  onOther: (name: string) => Promise<void>;
}

/** A course that has just been added: its map, its holes, and what was guessed. */
export function CourseSummary({ report, notes = [], busy, onOther }: Props) {
  const { id, name, par, holes, warnings, other_courses } = report;
  const { answer: course, failure } = useRequest(() => playApi.course(id), id);
  return (
    <section class="course-summary">
      <header role="status">
        <h3>
          Added <bdi>{name}</bdi>: {counted(holes.length, 'hole')}, par {par}
        </h3>
        <p>{facts(report)}</p>
      </header>
      <figure>
        <div class="course-map">{course?.id === id && <WholeCourse course={course} />}</div>
        <figcaption class="hint">{failure ?? course?.credit}</figcaption>
      </figure>
      <div class="details">
        <Warnings warnings={[...notes, ...warnings]} />
        <ol class="hole-list" aria-label="Holes">
          {holes.map(({ number, par, length_m }) => (
            <li key={number}>
              <b>{number}</b> Par {par} · {lengthWords(length_m, units.value)}
            </li>
          ))}
        </ol>
        {other_courses.length > 0 && (
          <div class="row">
            <p>The map holds other courses too:</p>
            {other_courses.map((other) => (
              <button key={other} disabled={busy} onClick={firstTap(() => onOther(other))}>
                Add <bdi>{other}</bdi>
              </button>
            ))}
          </div>
        )}
      </div>
      <footer>
        <button onClick={() => openEditor(id)}>
          <Icon name="edit" />
          Edit the map
        </button>
        <button class="primary" onClick={() => (dialog.value = 'play')}>
          <Icon name="flag" />
          Play it
        </button>
      </footer>
    </section>
  );
}
