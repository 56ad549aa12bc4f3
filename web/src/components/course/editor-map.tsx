import { useRef } from 'preact/hooks';
import { extentOf, placesOf, type DraftHole, type Handle } from '../../model/course-draft';
import type { Place } from '../../model/wire';
import type { Editing } from '../../state/course-editor';
import { applyTool, chosenHole, moveHandle, sketch, tool } from '../../state/course-tools';
import { Icon } from '../controls/icon';
import { CourseChart } from './course-chart';
import { arrowStep, useMapView, ZOOM_STEP } from './use-map-view';

const MARGIN_M = 45;
const FINGER_PX = 22;
const BADGE_PX = 12;
const KEY_STEP_M = 0.5;

export interface NamedHandle extends Handle {
  name: string;
  at: Place;
}

export function handlesOf({ tees, bends, pin }: DraftHole): NamedHandle[] {
  return [
    ...tees.map(({ name, at }, index): NamedHandle => {
      return { kind: 'tee', index, at, name: name ? `${name} tee` : `Tee ${index + 1}` };
    }),
    ...bends.map((at, index): NamedHandle => ({ kind: 'bend', index, at, name: `Bend ${index + 1}` })),
    { kind: 'pin', index: 0, at: pin, name: 'Pin' },
  ];
}

interface HandleProps {
  hole: DraftHole;
  handle: NamedHandle;
  pixel: Place;
  metresPerPixel: number;
}

/** A tee, bend or pin, which is dragged or moved with the arrow keys. */
function HandleButton({ hole, handle, pixel: [x, y], metresPerPixel }: HandleProps) {
  const drag = useRef<{ start: PointerEvent; from: Place }>();
  const grab = (event: PointerEvent) => {
    event.stopPropagation();
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    drag.current = { start: event, from: handle.at };
  };
  const follow = ({ pointerId, clientX, clientY }: PointerEvent) => {
    if (drag.current?.start.pointerId !== pointerId) return;
    const { start, from } = drag.current;
    const [east, south] = [(clientX - start.clientX) * metresPerPixel, (clientY - start.clientY) * metresPerPixel];
    if (east || south) moveHandle(hole, handle, [from[0] + east, from[1] + south], `drag ${start.timeStamp}`);
  };
  const nudge = (event: KeyboardEvent) => {
    const step = arrowStep(event, KEY_STEP_M);
    if (!step) return;
    event.preventDefault();
    moveHandle(hole, handle, [handle.at[0] + step[0], handle.at[1] + step[1]], `keys ${hole.key} ${handle.name}`);
  };
  return (
    <button
      class="handle"
      data-kind={handle.kind}
      style={{ transform: `translate(${x}px, ${y}px)` }}
      aria-label={`${handle.name} of hole ${hole.number}`}
      title={handle.name}
      onPointerDown={grab}
      onPointerMove={follow}
      onLostPointerCapture={() => (drag.current = undefined)}
      onKeyDown={nudge}
    >
      <span>
        {handle.kind === 'pin' && <Icon name="flag" />}
        {handle.kind === 'tee' && 'T'}
      </span>
    </button>
  );
}

/** The map closes in on the chosen hole, or else shows them all, whenever `framing` changes. */
export function EditorMap({ editing: { course, draft }, framing }: { editing: Editing; framing: number }) {
  const hole = chosenHole.value;
  const home = extentOf((hole ? [hole] : draft.holes).flatMap(placesOf), MARGIN_M);
  const view = useMapView(home, framing, (place, metresPerPixel) => applyTool(place, FINGER_PX * metresPerPixel));
  return (
    <div class="editor-map">
      <div
        ref={view.element}
        class="course-map"
        data-tool={tool.value}
        role="application"
        aria-label="Map. The arrow keys pan, plus and minus zoom, and Enter taps its middle."
        tabIndex={0}
        {...view.listeners}
      >
        {view.ready && (
          <CourseChart
            course={course}
            trees={draft.trees}
            holes={draft.holes}
            extent={view.extent}
            badgeM={BADGE_PX * view.metresPerPixel}
            chosen={hole}
            sketch={sketch.value}
          />
        )}
        {hole &&
          tool.value === 'Move' &&
          handlesOf(hole).map((handle) => (
            <HandleButton
              key={`${handle.kind} ${handle.index}`}
              hole={hole}
              handle={handle}
              pixel={view.project(handle.at)}
              metresPerPixel={view.metresPerPixel}
            />
          ))}
      </div>
      <p class="hint">{course.credit}</p>
      <div class="zoom">
        <button aria-label="Zoom in" onClick={() => view.zoom(ZOOM_STEP)}>
          <Icon name="plus" />
        </button>
        <button aria-label="Zoom out" onClick={() => view.zoom(1 / ZOOM_STEP)}>
          <Icon name="minus" />
        </button>
      </div>
    </div>
  );
}
