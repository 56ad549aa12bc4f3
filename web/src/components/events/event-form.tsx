import { useState } from 'preact/hooks';
import { serverNow } from '../../client/server-clock';
import type { RoundRules } from '../../model/course';
import { EVENT_FORMATS, eventTerms, type GolfEvent } from '../../model/events';
import { sentence } from '../../model/format';
import { FIRMNESSES, type Firmness } from '../../model/ground';
import { toLocalField } from '../../model/local-time';
import type { Scoring } from '../../model/play';
import { chosenCourse, courses } from '../../state/courses';
import { addEvent, changeEvent } from '../../state/event-commands';
import { isBlocked } from '../../state/repeat-guard';
import { Choice } from '../controls/choice';
import { Select, type Option } from '../controls/select';
import { useChosenCourse } from '../play/course-list';
import { teesOf } from '../play/golfer-fields';
import { ALL_HOLES, HoleFields, holesOf } from '../play/hole-fields';
import { Rules } from '../play/rules';
import { ScoringFields } from '../play/scoring-fields';
import { DetailFields, readDetails, type Details } from './event-details';

const USUAL_DAYS = 7;
const USUAL_RULES: RoundRules = { gimme_m: 0.9, auto_putt: false, mulligans: 0, max_wind_mps: 0 };
const PIN_SETS = [0, 1, 2, 3];

/** From now until the end of the day a week on. */
function usualDetails(): Details {
  const [opens, closes] = [new Date(serverNow()), new Date(serverNow())];
  closes.setDate(closes.getDate() + USUAL_DAYS);
  closes.setHours(23, 59);
  return { name: '', season: '', opens: toLocalField(opens), closes: toLocalField(closes) };
}

function SaveBar({ label, problem, onSave }: { label: string; problem?: string; onSave?: () => void }) {
  return (
    <footer>
      <p role="status">{problem}</p>
      <button class="primary" disabled={!onSave} aria-disabled={isBlocked('save event')} onClick={onSave}>
        {label}
      </button>
    </footer>
  );
}

export function NewEventForm() {
  const [listing, course] = useChosenCourse();
  const [details, setDetails] = useState(usualDetails);
  const [scoring, setScoring] = useState<Scoring>({ format: 'stroke', net: false, max_over_par: 5 });
  const [rules, setRules] = useState(USUAL_RULES);
  const [wishedTee, setTee] = useState('');
  const [run, setRun] = useState(ALL_HOLES);
  const [pinSet, setPinSet] = useState(0);
  const [firmness, setFirmness] = useState<Firmness>();

  const tees = teesOf(course);
  const tee = tees.includes(wishedTee) ? wishedTee : '';
  const holes = holesOf(run, course);
  const read = readDetails(details);
  const conditions = firmness && { ground: { firmness } };
  const save =
    course && typeof read !== 'string'
      ? () =>
          addEvent({
            ...read,
            tee: tee || undefined,
            round: { course: course.id, holes, pin_set: pinSet, conditions, ...scoring, ...rules },
          })
      : undefined;
  return (
    <div class="play event-form">
      <div class="play-form">
        <DetailFields details={details} onChange={setDetails} />
        <div>
          <div class="event-choices">
            <Select
              label="Course"
              options={courses.value.map(({ id, name }): Option<string | undefined> => [id, name])}
              chosen={listing?.id}
              onChoose={(id) => (chosenCourse.value = id)}
            />
            <Select
              label="Tee"
              options={[['', 'Each player’s own'], ...tees.map((name): Option<string> => [name, name])]}
              chosen={tee}
              onChoose={setTee}
            />
            <Select<Firmness | undefined>
              label="Firmness"
              options={[[undefined, 'The venue’s'], ...FIRMNESSES.map((one): Option<Firmness> => [one, sentence(one)])]}
              chosen={firmness}
              onChoose={setFirmness}
            />
          </div>
          <ScoringFields scoring={scoring} formats={EVENT_FORMATS} onChange={setScoring} />
          <HoleFields run={run} course={course} onChange={setRun}>
            <Choice
              label="Pin positions"
              options={PIN_SETS}
              chosen={pinSet}
              name={(set) => String(set + 1)}
              onChoose={setPinSet}
            />
          </HoleFields>
          <Rules rules={rules} onChange={(change) => setRules({ ...rules, ...change })} />
          <p>Everyone plays in the same conditions. What is not chosen here is the venue’s weather as it is now.</p>
        </div>
      </div>
      <SaveBar label="Make the event" problem={typeof read === 'string' ? read : undefined} onSave={save} />
    </div>
  );
}

export function ChangeEventForm({ event }: { event: GolfEvent }) {
  const before: Details = {
    name: event.name,
    season: event.season,
    opens: toLocalField(new Date(event.opens)),
    closes: toLocalField(new Date(event.closes)),
  };
  const [details, setDetails] = useState(before);
  const read = readDetails(details);
  // Only what was changed is sent, so that another screen's change to the rest stands.
  const changed = Object.entries(read).filter(
    ([key]) => details[key as keyof Details] !== before[key as keyof Details],
  );
  const save = typeof read === 'string' ? undefined : () => changeEvent(event.id, Object.fromEntries(changed));
  return (
    <div class="play event-form narrow">
      <DetailFields details={details} onChange={setDetails} />
      <p>
        <bdi>{eventTerms(event)}</bdi>. These stay, so that everyone plays the same round.
      </p>
      <SaveBar label="Save" problem={typeof read === 'string' ? read : undefined} onSave={save} />
    </div>
  );
}
