import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { Course, RoundRules } from '../../model/course';
import type { Golfer } from '../../model/play';
import { MOST_PLAYERS } from '../../model/round';
import { startRound } from '../../state/play-commands';
import type { KnownBay } from '../../state/server-state';
import { Choice } from '../controls/choice';
import { Icon } from '../controls/icon';
import { CourseList, useChosenCourse } from './course-list';
import { GolferFields, onCourse, SuggestedGolfers } from './golfer-fields';
import { HoleChoice } from './practice-form';
import { AltitudeChoice, courseSetup, PinSetChoice, Rules } from './rules';
import { StartBar } from './start-bar';
import { TurfFields } from './turf-fields';

type Stretch = 'All' | 'Front nine' | 'Back nine' | 'One hole';

/** The chosen rules are kept here so that they last from one round to the next. */
const rules = signal<RoundRules>({ gimme_m: 0.9, auto_putt: false, mulligans: 1, max_wind_mps: 0 });

interface GolfersProps {
  golfers: Golfer[];
  course: Course | null;
  onChange: (golfers: Golfer[]) => void;
}

function Golfers({ golfers, course, onChange }: GolfersProps) {
  const names = golfers.map(({ name }) => name);
  // A named player takes the place of the lone nameless one that the form starts with.
  const join = (golfer: Golfer) => onChange(names.join() === '' ? [golfer] : [...golfers, golfer]);
  return (
    <fieldset class="golfers">
      <legend>Players</legend>
      {golfers.map((golfer, index) => (
        <GolferFields
          key={index}
          golfer={golfer}
          index={index}
          course={course}
          others={names.filter((_, other) => other !== index)}
          onChange={(changed) => onChange(golfers.map((other) => (other === golfer ? changed : other)))}
        >
          {golfers.length > 1 && (
            <button
              class="quiet"
              aria-label="Remove"
              onClick={() => onChange(golfers.filter((other) => other !== golfer))}
            >
              <Icon name="close" />
            </button>
          )}
        </GolferFields>
      ))}
      {golfers.length < MOST_PLAYERS && (
        <div class="row">
          <button onClick={() => onChange([...golfers, { name: '', hand: 'RH' }])}>
            <Icon name="plus" />
            Add a player
          </button>
          <SuggestedGolfers names={names} onAdd={join} />
        </div>
      )}
    </fieldset>
  );
}

/** Returns the players of the bay's round, or else the bay's one player. */
function presentGolfers({ round, player, hand }: KnownBay): Golfer[] {
  return round?.players.map(({ name, hand, tee }) => ({ name, hand, tee })) ?? [{ name: player, hand }];
}

export function RoundForm({ state }: { state: KnownBay }) {
  const [listing, course] = useChosenCourse();
  const [golfers, setGolfers] = useState(presentGolfers(state));
  const [wished, setStretch] = useState<Stretch>('All');
  const [oneHole, setOneHole] = useState<number>();

  const numbers = course?.holes.map(({ number }) => number) ?? [];
  const stretches: Stretch[] =
    numbers.length > 9 ? ['All', 'Front nine', 'Back nine', 'One hole'] : ['All', 'One hole'];
  const stretch = stretches.includes(wished) ? wished : 'All';
  const holes = {
    All: undefined,
    'Front nine': numbers.slice(0, 9),
    'Back nine': numbers.slice(9, 18),
    'One hole': [numbers.find((number) => number === oneHole) ?? numbers[0] ?? 1],
  }[stretch];
  const players = golfers.map((golfer) => onCourse(golfer, course));
  return (
    <>
      <div class="play-form">
        <div>
          <CourseList chosen={listing} />
          <AltitudeChoice course={course} />
        </div>
        <div>
          <Golfers golfers={golfers} course={course} onChange={setGolfers} />
          <div class="rules holes-and-pins">
            <Choice label="Holes" options={stretches} chosen={stretch} onChoose={setStretch} />
            <PinSetChoice />
          </div>
          {stretch === 'One hole' && course && <HoleChoice course={course} chosen={holes?.[0]} onChoose={setOneHole} />}
          <Rules rules={rules.value} onChange={(change) => (rules.value = { ...rules.value, ...change })} />
          <TurfFields state={state} />
        </div>
      </div>
      <StartBar
        label="Start the round"
        state={state}
        onStart={
          listing && (() => startRound({ course: listing.id, players, holes, ...rules.value, ...courseSetup.value }))
        }
      />
    </>
  );
}
