import { useState } from 'preact/hooks';
import { serverNow } from '../../client/server-clock';
import type { Course } from '../../model/course';
import { EVENT_FORMATS, eventTerms, formatName, type GolfEvent } from '../../model/events';
import { sentence } from '../../model/format';
import { FIRMNESSES, type Firmness } from '../../model/ground';
import { toLocalField } from '../../model/local-time';
import { chosenCourse, courses } from '../../state/courses';
import { addEvent, changeEvent } from '../../state/event-commands';
import { isBlocked } from '../../state/repeat-guard';
import { Choice } from '../controls/choice';
import { Select, type Option } from '../controls/select';
import { useChosenCourse } from '../play/course-list';
import { Rules } from '../play/rules';
import { DetailFields, readDetails, type Details } from './event-details';

const USUAL_DAYS = 7;
const USUAL_RULES = { gimme_m: 0.9, auto_putt: false, mulligans: 0, max_wind_mps: 0, max_over_par: 5, net: false };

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

const teesOf = (course: Course | null) =>
  [...new Set(course?.holes.flatMap(({ tees }) => tees.map(({ name }) => name)))].filter(Boolean);

const numbered = (numbers: number[], name: (number: number) => string = String) =>
  numbers.map((number): Option<number> => [number, name(number)]);

export function NewEventForm() {
  const [listing, course] = useChosenCourse();
  const [details, setDetails] = useState(usualDetails);
  const [format, setFormat] = useState<GolfEvent['format']>('stroke');
  const [rules, setRules] = useState(USUAL_RULES);
  const [wishedTee, setTee] = useState('');
  const [run, setRun] = useState({ first: 0, last: Infinity });
  const [pinSet, setPinSet] = useState(0);
  const [firmness, setFirmness] = useState<Firmness>();

  const tees = teesOf(course);
  const tee = tees.includes(wishedTee) ? wishedTee : '';
  const numbers = course?.holes.map(({ number }) => number) ?? [];
  const fromFirst = numbers.slice(Math.max(0, numbers.indexOf(run.first)));
  const holes = fromFirst.includes(run.last) ? fromFirst.slice(0, fromFirst.indexOf(run.last) + 1) : fromFirst;
  const read = readDetails(details);
  const conditions = firmness && { ground: { firmness } };
  const save =
    course && typeof read !== 'string'
      ? () =>
          addEvent({
            ...read,
            tee: tee || undefined,
            round: { course: course.id, format, holes, pin_set: pinSet, conditions, ...rules },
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
            <Select
              label="First hole"
              options={numbered(numbers)}
              chosen={holes[0] ?? 0}
              onChoose={(first) => setRun({ ...run, first })}
            />
            <Select
              label="Last hole"
              options={numbered(fromFirst)}
              chosen={holes.at(-1) ?? 0}
              onChoose={(last) => setRun({ ...run, last })}
            />
            <Select
              label="Format"
              options={EVENT_FORMATS.map((one) => [one, formatName(one)])}
              chosen={format}
              onChoose={setFormat}
            />
            <Choice
              label="Scores"
              options={[false, true]}
              chosen={rules.net}
              name={(net) => (net ? 'Net' : 'Gross')}
              onChoose={(net) => setRules({ ...rules, net })}
            />
          </div>
          <Rules rules={rules} onChange={(change) => setRules({ ...rules, ...change })} />
          <div class="event-choices thirds">
            <Select
              label="Worst score"
              options={numbered([2, 3, 4, 5], (over) => `Par + ${over}`)}
              chosen={rules.max_over_par}
              onChoose={(max_over_par) => setRules({ ...rules, max_over_par })}
            />
            <Select
              label="Pins"
              options={numbered([0, 1, 2, 3], (set) => `Set ${set + 1}`)}
              chosen={pinSet}
              onChoose={setPinSet}
            />
            <Select<Firmness | undefined>
              label="Firmness"
              options={[[undefined, 'The venue’s'], ...FIRMNESSES.map((one): Option<Firmness> => [one, sentence(one)])]}
              chosen={firmness}
              onChoose={setFirmness}
            />
          </div>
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
