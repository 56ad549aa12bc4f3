import { useMemo } from 'preact/hooks';
import type { Course } from '../../model/course';
import { areaPath, crownPaths, ringsPath, type TreeOnMap } from '../../model/hole-map';

/** A course from above, for an SVG in the course's own axes: surfaces, buildings, trees and bounds. */
export function CourseGround({ course, trees }: { course: Course; trees: TreeOnMap[] }) {
  const surfaces = useMemo(
    () => (
      <g>
        {course.areas.map((area, index) => (
          <path key={index} data-surface={area.surface} d={areaPath(area)} />
        ))}
        {course.buildings.map(({ outline }, index) => (
          <path key={`building ${index}`} class="building" d={ringsPath([outline])} />
        ))}
        <path class="bounds" d={ringsPath(course.bounds)} />
      </g>
    ),
    [course],
  );
  const crowns = useMemo(
    () => (
      <g class="crowns">
        {crownPaths(trees).map(([cell, path]) => (
          <path key={cell} d={path} />
        ))}
      </g>
    ),
    [trees],
  );
  return (
    <>
      {surfaces}
      {crowns}
    </>
  );
}
