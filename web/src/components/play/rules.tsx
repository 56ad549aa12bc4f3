import type { Course, RoundRules } from '../../model/course';
import { inWords, measure } from '../../model/format';
import type { RoundPlan } from '../../model/play';
import { groundUnit, toSi, type Unit } from '../../model/units';
import { customerSignal } from '../../state/customer-signal';
import { units } from '../../state/preferences';
import { Choice } from '../controls/choice';

interface AmountProps {
  label: string;
  unit: Unit;
  /** In `unit`. */
  options: number[];
  /** In SI units, as is the value that is passed to `onChoose`. */
  value: number;
  onChoose: (value: number) => void;
}

/** One of a few round amounts in the user's unit. The nearest stands for any other. */
export function Amount({ label, unit, options, value, onChoose }: AmountProps) {
  const amounts = options.map((option) => toSi(option, unit));
  return (
    <Choice
      label={label}
      options={amounts}
      chosen={amounts.reduce((a, b) => (Math.abs(b - value) < Math.abs(a - value) ? b : a))}
      name={(amount) =>
        amount === 0 ? 'Off' : inWords(measure(amount, unit, options.every(Number.isInteger) ? 0 : 1))
      }
      onChoose={onChoose}
    />
  );
}

interface Props {
  rules: RoundRules;
  onChange: (change: Partial<RoundRules>) => void;
}

/** The rules that may change during a round. */
export function PuttingRules({ rules, onChange }: Props) {
  const unit = groundUnit(units.value, true);
  return (
    <>
      <Amount
        label="Gimme"
        unit={unit}
        options={unit === 'ft' ? [0, 3, 6, 9] : [0, 0.9, 1.8, 2.7]}
        value={rules.gimme_m}
        onChoose={(gimme_m) => onChange({ gimme_m })}
      />
      <Choice
        label="Putting"
        options={[false, true]}
        chosen={rules.auto_putt}
        name={(automatic) => (automatic ? 'Automatic' : 'Putt out')}
        onChoose={(auto_putt) => onChange({ auto_putt })}
      />
    </>
  );
}

interface AltitudeProps {
  course: Course | null;
  chosen: boolean;
  onChoose: (course_altitude: boolean) => void;
}

/** Nothing is offered for a course whose altitude is not known. */
export function AltitudeRule({ course, chosen, onChoose }: AltitudeProps) {
  if (typeof course?.altitude_m !== 'number') return null;
  const altitude = inWords(measure(course.altitude_m, units.value.height, 0));
  return (
    <Choice
      label="Play at the course's altitude"
      options={[true, false]}
      chosen={chosen}
      name={(own) => (own ? `Yes, ${altitude}` : "No, the bay's")}
      onChoose={onChoose}
    />
  );
}

/** The pins and the altitude that were last chosen, which hold for rounds and for practice alike. */
export const courseSetup = customerSignal<Required<Pick<RoundPlan, 'pin_set' | 'course_altitude'>>>({
  pin_set: 'any',
  course_altitude: true,
});

const PIN_SETS = ['any', 0, 1, 2, 3] as const;

export function PinSetChoice() {
  const setup = courseSetup.value;
  return (
    <Choice<typeof setup.pin_set>
      label="Pin positions"
      options={PIN_SETS}
      chosen={setup.pin_set}
      name={(set) => (set === 'any' ? 'Any' : String(set + 1))}
      onChoose={(pin_set) => (courseSetup.value = { ...setup, pin_set })}
    />
  );
}

export function AltitudeChoice({ course }: { course: Course | null }) {
  const setup = courseSetup.value;
  const choose = (course_altitude: boolean) => (courseSetup.value = { ...setup, course_altitude });
  return <AltitudeRule course={course} chosen={setup.course_altitude} onChoose={choose} />;
}

const WINDS = { mph: [0, 5, 10, 20], 'km/h': [0, 10, 20, 30], 'm/s': [0, 3, 6, 9] };

export function Rules({ rules, onChange }: Props) {
  const { speed } = units.value;
  return (
    <div class="rules">
      <PuttingRules rules={rules} onChange={onChange} />
      <Choice
        label="Mulligans each"
        options={[0, 1, 2, 3]}
        chosen={rules.mulligans}
        onChoose={(mulligans) => onChange({ mulligans })}
      />
      <Amount
        label="Random wind, up to"
        unit={speed}
        options={WINDS[speed]}
        value={rules.max_wind_mps}
        onChoose={(max_wind_mps) => onChange({ max_wind_mps })}
      />
    </div>
  );
}
