import { useState } from 'preact/hooks';
import { api } from '../../client/api';
import type { RoundRules } from '../../model/course';
import { formatProblem } from '../../model/formats';
import { handicapProblem } from '../../model/handicap';
import type { Scoring } from '../../model/play';
import { customerSignal } from '../../state/customer-signal';
import { startRound } from '../../state/play-commands';
import { bays, controlsVenue, type KnownBay } from '../../state/server-state';
import { useRequest } from '../../state/use-request';
import { CourseList, useChosenCourse } from './course-list';
import { GolferList, plannedGolfers, presentGolfers } from './golfer-list';
import { ALL_HOLES, HoleFields, holesOf } from './hole-fields';
import { RecordingButton } from './recorded-form';
import { AltitudeChoice, courseSetup, PinSetChoice, Rules } from './rules';
import { ScoringFields } from './scoring-fields';
import { StartBar } from './start-bar';
import { TurfFields } from './turf-fields';

/** The chosen rules are kept here so that they last from one round to the next. */
const rules = customerSignal<RoundRules>({ gimme_m: 0.9, auto_putt: false, mulligans: 1, max_wind_mps: 0 });

/** The scoring of the bay's round, so that it can be played again, or else plain stroke play. */
function presentScoring({ round }: KnownBay): Scoring {
  if (!round || round.practice) return { format: 'stroke', net: false, max_over_par: 5 };
  return { format: round.format, net: round.rules.net, max_over_par: round.rules.max_over_par };
}

/** The other bays that this page may start a round in. It may follow only its own, so it asks whenever `basis` changes. */
function useOtherBays(ownId: string, basis: unknown): KnownBay[] {
  const known = [...bays.value.values()];
  const { answer } = useRequest(
    async () => (controlsVenue.value ? api.bays() : undefined),
    [controlsVenue.value, known.map(({ id, round }) => [id, round?.id]), basis],
  );
  return controlsVenue.value ? (answer?.bays ?? known).filter(({ id }) => id !== ownId) : [];
}

export function RoundForm({ state }: { state: KnownBay }) {
  const [listing, course] = useChosenCourse();
  const [drafts, setDrafts] = useState(presentGolfers(state, true));
  const [scoring, setScoring] = useState(presentScoring(state));
  const [run, setRun] = useState(ALL_HOLES);
  const otherBays = useOtherBays(
    state.id,
    drafts.map(({ bay }) => bay),
  );

  const holes = holesOf(run, course);
  const terms = { course, holes, ...scoring, bays: [state, ...otherBays] };
  const players = plannedGolfers(drafts, terms);
  const plan = { course: listing?.id, players, holes, ...scoring, ...rules.value, ...courseSetup.value };
  // The numbers of a run of holes are not known until the course has loaded.
  const ready = listing && (course !== null || run.stretch === 'All');
  return (
    <>
      <div class="play-form">
        <div>
          <CourseList chosen={listing} />
          <AltitudeChoice course={course} />
          <RecordingButton label="Play a recorded round" />
        </div>
        <div>
          <ScoringFields scoring={scoring} onChange={setScoring} />
          <GolferList drafts={drafts} terms={terms} onChange={setDrafts} />
          <HoleFields run={run} course={course} onChange={setRun}>
            <PinSetChoice />
          </HoleFields>
          <Rules rules={rules.value} onChange={(change) => (rules.value = { ...rules.value, ...change })} />
          <TurfFields state={state} />
        </div>
      </div>
      <StartBar
        label="Start the round"
        state={state}
        usesBayBall
        otherBays={otherBays.filter(({ id }) => players.some(({ bay }) => bay === id))}
        problem={formatProblem(scoring.format, players) ?? handicapProblem(players)}
        onStart={ready ? () => startRound(plan) : undefined}
      />
    </>
  );
}
