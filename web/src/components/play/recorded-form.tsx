import { useState } from 'preact/hooks';
import type { Course, Format } from '../../model/course';
import { counted, dayWords } from '../../model/format';
import { handicapProblem, readHandicap } from '../../model/handicap';
import type { RecordingCheck, Scoring } from '../../model/play';
import { MOST_PLAYERS, toParWords } from '../../model/round';
import { startRound } from '../../state/play-commands';
import { offeredRecording, offerRecording } from '../../state/recorded-rounds';
import { bay, type KnownBay } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { FileButton } from '../import/file-button';
import { GolferList, plannedGolfers, presentGolfers } from './golfer-list';
import { HandicapField } from './handicap-field';
import { ScoringFields } from './scoring-fields';
import { StartBar } from './start-bar';

const FORMATS_OFFERED: Format[] = ['stroke', 'stableford', 'match', 'skins'];

const VERDICTS = {
  agrees: { title: 'Confirmed', tone: 'good' },
  differs: { title: 'Does not agree', tone: 'bad' },
  other_physics: { title: 'Not confirmed', tone: 'wait' },
};

export function RecordingButton({ label }: { label: string }) {
  return (
    <FileButton onFiles={([file]) => file && void offerRecording(file)}>
      <Icon name="upload" />
      {label}
    </FileButton>
  );
}

function Verdict({ check: { verdict, text, course_name, played, plan } }: { check: RecordingCheck }) {
  return (
    <>
      <p class="recording-title">
        <b>
          <bdi>{course_name}</bdi>
        </b>
        {dayWords(played)}
        {plan.holes && ` · ${counted(plan.holes.length, 'hole')}`}
      </p>
      <div class="callout" data-tone={VERDICTS[verdict].tone} role="status">
        <div>
          <b>{VERDICTS[verdict].title}</b>
          <p>{text}</p>
        </div>
      </div>
    </>
  );
}

interface OpponentDraft {
  leftOut?: boolean;
  typedHandicap?: string;
}

function Form({ state, check, course }: { state: KnownBay; check: RecordingCheck; course: Course }) {
  const recorded = check.plan.players ?? [];
  const [drafts, setDrafts] = useState(presentGolfers(state, false));
  const [opponents, setOpponents] = useState<Record<number, OpponentDraft | undefined>>({});
  const [scoring, setScoring] = useState<Scoring>({ format: 'stroke', net: false });
  const { format, net } = scoring;

  const terms = { course, holes: check.plan.holes, net };
  const own = plannedGolfers(drafts, terms);
  const against = recorded.flatMap((player, index) => {
    const { leftOut, typedHandicap } = opponents[index] ?? {};
    const handicap = net ? (readHandicap(typedHandicap) ?? player.handicap ?? 0) : undefined;
    return leftOut ? [] : { ...player, handicap };
  });
  const inTeams = format === 'match' && own.length + against.length > 2;
  const players = [own, against].flatMap((side, index) =>
    side.map((player) => ({ ...player, team: inTeams ? index + 1 : undefined })),
  );
  const problem =
    (against.length === 0 ? 'Choose someone to play against.' : undefined) ??
    (players.length > MOST_PLAYERS ? `A round has at most ${MOST_PLAYERS} players. Leave someone out.` : undefined) ??
    handicapProblem(players);

  const opponentRows = check.players.map(({ name, total, to_par }, index) => {
    const draft = opponents[index] ?? {};
    const change = (part: OpponentDraft) => setOpponents({ ...opponents, [index]: { ...draft, ...part } });
    return (
      <div key={index} class="golfer" role="group" aria-label={name}>
        <label class="opponent">
          <input type="checkbox" checked={!draft.leftOut} onChange={() => change({ leftOut: !draft.leftOut })} />
          <bdi>{name}</bdi>{' '}
          <b>
            {total} ({toParWords(to_par)})
          </b>
        </label>
        {net && !draft.leftOut && (
          <HandicapField
            typed={draft.typedHandicap}
            usual={recorded[index]?.handicap ?? 0}
            onType={(typedHandicap) => change({ typedHandicap })}
          />
        )}
      </div>
    );
  });
  return (
    <>
      <div class="play-form">
        <div>
          <Verdict check={check} />
          <fieldset class="golfers">
            <legend>Play against</legend>
            {opponentRows}
          </fieldset>
        </div>
        <div>
          <ScoringFields scoring={scoring} formats={FORMATS_OFFERED} onChange={setScoring} />
          <GolferList drafts={drafts} terms={terms} most={MOST_PLAYERS - against.length} onChange={setDrafts} />
          <p class="hint">
            The holes, rules, pins and weather are those of the recording.{' '}
            {inTeams && 'Your players are one team, and the recorded ones the other.'}
          </p>
        </div>
      </div>
      <StartBar
        label="Start the round"
        state={state}
        usesBayBall
        problem={problem}
        onStart={() => startRound({ ...check.plan, format, net, players })}
      />
    </>
  );
}

/** What the server found in a recorded round, and the form to play against it. */
export function RecordedForm() {
  const { file, loaded, refusal } = offeredRecording.value ?? {};
  if (!bay.value) return <p>This bay opens when its monitor connects.</p>;
  if (loaded)
    return (
      <div class="play">
        <Form state={bay.value} {...loaded} />
      </div>
    );
  if (refusal === undefined) return <p role="status">Flying its launches again…</p>;
  return (
    <div class="callout" data-tone="bad" role="alert">
      <div>
        <b>
          <bdi>{file?.name}</bdi> was not loaded
        </b>
        <p>{refusal}</p>
      </div>
      <RecordingButton label="Choose another file" />
    </div>
  );
}
