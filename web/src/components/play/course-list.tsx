import { useEffect, useState } from 'preact/hooks';
import { playApi } from '../../client/play';
import type { Course, CourseListing } from '../../model/course';
import { counted } from '../../model/format';
import { lengthWords } from '../../model/round';
import { openEditor } from '../../state/course-editor';
import { chosenCourse, courses, deleteCourse, loadCourses, offerCourse } from '../../state/courses';
import { notifyFailure } from '../../state/notice';
import { units } from '../../state/preferences';
import { dialog } from '../../state/screen';
import { connectionCount, controlsVenue } from '../../state/server-state';
import { Confirm } from '../controls/confirm';
import { Icon } from '../controls/icon';
import { CourseRating } from './course-rating';

/** The chosen course, or else the one with the greatest par; and its document, once that has loaded. */
export function useChosenCourse(): [CourseListing | undefined, Course | null] {
  const [loaded, setLoaded] = useState<Course>();
  const all = courses.value;
  const listing = all.find(({ id }) => id === chosenCourse.value) ?? [...all].sort((a, b) => b.par - a.par)[0];
  // A restored backup, which ends every connection, may hold other courses.
  useEffect(loadCourses, [connectionCount.value]);
  useEffect(() => {
    let wanted = true;
    if (listing)
      playApi.course(listing.id).then((found) => wanted && setLoaded(found), notifyFailure('Course not loaded'));
    return () => (wanted = false);
  }, [listing?.id, listing?.revision, connectionCount.value]);
  return [listing, loaded && loaded.id === listing?.id ? loaded : null];
}

export function CourseList({ chosen }: { chosen: CourseListing | undefined }) {
  return (
    <fieldset class="course-list">
      <legend>Course</legend>
      <div class="options">
        {courses.value.map(({ id, name, description, credit, holes, par, length_m }) => (
          <button key={id} aria-pressed={id === chosen?.id} onClick={() => (chosenCourse.value = id)}>
            <b>
              <bdi>{name}</bdi>
            </b>
            <span>
              {counted(holes, 'hole')} · Par {par} · {lengthWords(length_m, units.value)}
            </span>
            {id === chosen?.id && description && <small>{description}</small>}
            <small>{credit}</small>
          </button>
        ))}
      </div>
      {chosen && <CourseRating key={chosen.id} course={chosen} />}
      {controlsVenue.value ? (
        <div class="row">
          <button onClick={() => (dialog.value = 'course-finder')}>
            <Icon name="search" />
            Find by name
          </button>
          <button onClick={() => offerCourse([])}>
            <Icon name="upload" />
            Add a course
          </button>
          {chosen && (
            <button onClick={() => openEditor(chosen.id)}>
              <Icon name="edit" />
              Edit the map
            </button>
          )}
          {chosen?.shipped === false && (
            <Confirm
              key={chosen.id}
              label="Delete"
              name={`Delete ${chosen.name}`}
              onConfirm={() => deleteCourse(chosen.id)}
            />
          )}
        </div>
      ) : (
        <p class="row">Finding, adding or editing a course needs the server's token. Enter it under Settings.</p>
      )}
    </fieldset>
  );
}
