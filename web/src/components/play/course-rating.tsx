import { useState } from 'preact/hooks';
import type { CourseListing } from '../../model/course';
import { fixed } from '../../model/format';
import { lengthWords } from '../../model/round';
import { units } from '../../state/preferences';
import { useCourseRating } from '../../state/ratings';

function Tees({ course }: { course: CourseListing }) {
  const { answer, failure } = useCourseRating(course);
  if (!answer) return <p class={failure && 'failure'}>{failure ?? 'Loading…'}</p>;
  return (
    <>
      <table class="figures-table">
        <thead>
          <tr>
            <th scope="col">Tee</th>
            <th scope="col">Length</th>
            <th scope="col">Rating</th>
            <th scope="col">Slope</th>
          </tr>
        </thead>
        <tbody>
          {answer.tees.map(({ name, length_m, rating, slope }) => (
            <tr key={name}>
              <th scope="row">
                <bdi>{name || 'Longest'}</bdi>
              </th>
              <td>{lengthWords(length_m, units.value)}</td>
              <td>{fixed(rating, 1)}</td>
              <td>{slope}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint" role="status">
        {answer.rated
          ? "Loftwire's own figures, from simulated rounds. They are not official."
          : 'The course is being rated. Until then these are estimates from its length.'}
      </p>
    </>
  );
}

/** Each tee's rating and slope. They are asked for only while this is open, as asking may start the rating. */
export function CourseRating({ course }: { course: CourseListing }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="course-rating" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Rating</summary>
      {open && <Tees course={course} />}
    </details>
  );
}
