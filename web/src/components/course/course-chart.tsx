import type { Course } from '../../model/course';
import { lineOf, longestLeg, type DraftHole, type Extent } from '../../model/course-draft';
import type { TreeOnMap } from '../../model/hole-map';
import type { Place } from '../../model/wire';
import { CourseGround } from './course-ground';

interface Props {
  course: Course;
  trees: TreeOnMap[];
  holes: DraftHole[];
  extent: Extent;
  /** The radius on the ground of the disc that holds a hole's number. */
  badgeM: number;
  chosen?: DraftHole;
  /** The line of a hole that is being drawn. */
  sketch?: Place[];
}

/** A whole course with north up, and each hole's line and number. */
export function CourseChart({ course, trees, holes, extent: { centre, size }, badgeM, chosen, sketch = [] }: Props) {
  const viewBox = [centre[0] - size[0] / 2, centre[1] - size[1] / 2, ...size].join(' ');
  return (
    <div class="hole-chart" data-surface={course.surface}>
      <svg viewBox={viewBox} aria-hidden="true">
        <CourseGround course={course} trees={trees} />
      </svg>
      <svg viewBox={viewBox} role="img" aria-label={`Map of ${course.name}`}>
        {holes.map((hole) => (
          <g key={hole.key} class="hole-line" data-chosen={hole === chosen}>
            <polyline points={lineOf(hole).join(' ')} />
            <circle class="cup" cx={hole.pin[0]} cy={hole.pin[1]} r={badgeM / 3} />
            <g transform={`translate(${longestLeg(hole).middle.join()}) scale(${badgeM / 10})`}>
              <circle r="10" />
              <text y="4.2">{hole.number}</text>
            </g>
          </g>
        ))}
        <g class="hole-line" data-chosen>
          <polyline points={sketch.join(' ')} />
          {sketch.map(([x, z], index) => (
            <circle key={index} cx={x} cy={z} r={badgeM / 2} />
          ))}
        </g>
      </svg>
    </div>
  );
}
