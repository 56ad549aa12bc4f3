import type { ComponentChildren } from 'preact';
import type { Round } from '../../model/course';
import { distance } from '../../model/course-draft';
import { frameOf, onMap, pinOf } from '../../model/hole-map';
import type { Vec3 } from '../../model/wire';
import { course } from '../../state/round';
import { Ball, HoleChart } from './hole-map';

const LEAST_MARGIN_M = 12;
/** How far a letter stands from its place, in the map's units. Each has its own direction, as places can be close. */
const LETTER_OFFSETS = [
  [30, -16],
  [-30, 16],
  [30, 16],
  [-30, -16],
  [0, 36],
  [0, -36],
  [56, 0],
  [-56, 0],
] as const;

const letterOf = (index: number) => String.fromCharCode('A'.charCodeAt(0) + index);

/** The heading of the option that stands for the place at `index`. */
export function Lettered({ index, children }: { index: number; children: ComponentChildren }) {
  return (
    <b>
      <span class="letter">{letterOf(index)}</span> {children}
    </b>
  );
}

/** The hole's map, closed in on the pin, the ball in play and some places, each of which has a letter. */
export function LetteredMap({ round, places }: { round: Round; places: Vec3[] }) {
  const { turn } = round;
  const hole = course.value?.holes.find(({ number }) => number === round.hole);
  if (!course.value || !hole) return null;
  const pin = pinOf(hole, round.pin_set);
  const shown = [turn?.pos ?? pin, pin, ...places].map(onMap);
  const farthestM = Math.max(...shown.map((place) => distance(place, onMap(pin))));
  const frame = frameOf(hole, shown, Math.max(LEAST_MARGIN_M, farthestM / 9));
  return (
    <figure class="panel hole-map">
      <HoleChart course={course.value} hole={hole} pin={pin} frame={frame}>
        {turn && <Ball at={frame.project(onMap(turn.pos))} player={turn.player} />}
        {places.map((place, index) => {
          const [x, y] = LETTER_OFFSETS[index] ?? [0, 0];
          return (
            <g key={index} class="drop-mark" transform={`translate(${frame.project(onMap(place)).join()})`}>
              <path d={`M0 0L${x} ${y}`} />
              <circle r="3.5" />
              <circle cx={x} cy={y} r="13" />
              <text x={x} y={y + 6}>
                {letterOf(index)}
              </text>
            </g>
          );
        })}
      </HoleChart>
    </figure>
  );
}
