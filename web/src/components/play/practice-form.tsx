import { useState } from 'preact/hooks';
import type { Course } from '../../model/course';
import { onMap, pinOf, wholeHole } from '../../model/hole-map';
import type { Golfer, Placing } from '../../model/play';
import { lengthWords } from '../../model/round';
import { startRound } from '../../state/play-commands';
import { units } from '../../state/preferences';
import type { KnownBay } from '../../state/server-state';
import { Choice } from '../controls/choice';
import { Ball, HoleChart } from '../round/hole-map';
import { CourseList, useChosenCourse } from './course-list';
import { GolferFields } from './golfer-fields';
import { AltitudeChoice, courseSetup, PinSetChoice } from './rules';
import { StartBar } from './start-bar';
import { TurfFields } from './turf-fields';

function HoleChoice(props: { course: Course; chosen: number | undefined; onChoose: (hole: number) => void }) {
  const numbers = props.course.holes.map(({ number }) => number);
  return <Choice label="Hole" options={numbers} columns={9} chosen={props.chosen} onChoose={props.onChoose} />;
}

interface PickerProps {
  course: Course;
  placing: Placing;
  /** With `any`, the pin is not known until play starts, and the first stands in for it. */
  pinSet: number | 'any';
  onChange: (placing: Placing) => void;
}

export function SpotPicker({ course, placing, pinSet, onChange }: PickerProps) {
  const hole = course.holes.find(({ number }) => number === placing.hole);
  if (!hole) return null;
  const pin = pinOf(hole, pinSet === 'any' ? 0 : pinSet);
  const frame = wholeHole(hole);
  const [longest] = [...hole.tees].sort((a, b) => b.length_m - a.length_m);
  const [x, z] = placing.from ?? onMap(longest?.pos ?? pin);
  const toPin = lengthWords(Math.hypot(pin[0] - x, pin[2] - z), units.value);
  return (
    <>
      <HoleChoice course={course} chosen={hole.number} onChoose={(number) => onChange({ hole: number })} />
      <figure class="panel hole-map">
        <HoleChart
          course={course}
          hole={hole}
          pin={pin}
          frame={frame}
          onTap={(from) => onChange({ hole: hole.number, from })}
        >
          <Ball at={frame.project([x, z])} player={0} />
        </HoleChart>
        <figcaption>
          <b>
            Par {hole.par} · {hole.stroke_index && `Stroke index ${hole.stroke_index} · `}
            {pinSet === 'any' && hole.pins.length > 1 ? `About ${toPin}` : toPin} to the pin.
          </b>{' '}
          Tap the map to place the ball.
        </figcaption>
      </figure>
    </>
  );
}

export function PracticeForm({ state }: { state: KnownBay }) {
  const [listing, course] = useChosenCourse();
  const [chosen, setChosen] = useState<{ course: Course; placing: Placing }>();
  const placing = chosen?.course === course ? chosen.placing : { hole: course?.holes[0]?.number ?? 1 };
  const [golfer, setGolfer] = useState<Golfer>({ name: state.player, hand: state.hand });
  const players = [golfer];
  return (
    <>
      <div class="play-form">
        <div>
          <CourseList chosen={listing} />
          <PinSetChoice />
          <AltitudeChoice course={course} />
          <TurfFields state={state} />
        </div>
        <div>
          <fieldset class="golfers">
            <legend>Who practises</legend>
            <GolferFields golfer={golfer} index={0} course={null} onChange={setGolfer} />
          </fieldset>
          {course && (
            <SpotPicker
              course={course}
              placing={placing}
              pinSet={courseSetup.value.pin_set}
              onChange={(spot) => setChosen({ course, placing: spot })}
            />
          )}
        </div>
      </div>
      <StartBar
        label="Practise from here"
        state={state}
        asksFirst
        usesBayBall
        onStart={
          course ? () => startRound({ course: course.id, players, practice: placing, ...courseSetup.value }) : undefined
        }
      />
    </>
  );
}
