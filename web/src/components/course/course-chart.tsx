import { useEffect, useState } from 'preact/hooks';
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

const SETTLE_MS = 200;

const viewBoxOf = ({ centre, size }: Extent) => [centre[0] - size[0] / 2, centre[1] - size[1] / 2, ...size].join(' ');

/** Thousands of trees are slow to paint, so the last picture is slid and stretched until the view stands still. */
function Ground({ course, trees, extent }: Pick<Props, 'course' | 'trees' | 'extent'>) {
  const [painted, setPainted] = useState(extent);
  useEffect(() => {
    const timer = setTimeout(() => setPainted(extent), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [viewBoxOf(extent)]);
  const shift = (axis: 0 | 1) => `${(100 * (painted.centre[axis] - extent.centre[axis])) / extent.size[axis]}%`;
  const transform = `translate(${shift(0)}, ${shift(1)}) scale(${painted.size[0] / extent.size[0]})`;
  return (
    <svg viewBox={viewBoxOf(painted)} style={{ transform }} aria-hidden="true">
      <CourseGround course={course} trees={trees} />
    </svg>
  );
}

/** A whole course with north up, and each hole's line and number. */
export function CourseChart({ course, trees, holes, extent, badgeM, chosen, sketch = [] }: Props) {
  return (
    <div class="hole-chart" data-surface={course.surface}>
      <Ground course={course} trees={trees} extent={extent} />
      <svg viewBox={viewBoxOf(extent)} role="img" aria-label={`Map of ${course.name}`}>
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
