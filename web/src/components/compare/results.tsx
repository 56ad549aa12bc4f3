import { useEffect } from 'preact/hooks';
import { type Comparison, type SetNames } from '../../model/comparison';
import { changePlan, plan, useStrokes } from '../../state/comparison';
import { courses, loadCourses } from '../../state/courses';
import { Basis } from '../answers/basis';
import { Remarks } from '../answers/remarks';
import { optionsWithAll, Select } from '../controls/select';
import { Section } from '../layout/section';
import { useSize } from '../charts/use-size';
import { Cautions, DifferenceTable, Headline } from './difference-table';
import { Landings, landingUnit, SetLegend } from './landings';
import { StrokesResult } from './strokes-result';

interface Props {
  comparison: Comparison;
  names: SetNames;
}

function ForARound({ comparison }: Pick<Props, 'comparison'>) {
  useEffect(loadCourses, []);
  const { course } = plan.value;
  const { answer, failure, updating } = useStrokes(plan.value, comparison);
  const ids = courses.value.map(({ id }) => id);
  const nameOf = (id: string) => courses.value.find((one) => one.id === id)?.name ?? id;
  return (
    <Section
      title="For a round"
      note="Plays both sets round a course many times, to put the difference in strokes."
      tools={
        <Select
          label="Course"
          bare
          options={optionsWithAll('Choose a course', ids, course, nameOf)}
          chosen={course}
          onChoose={(id) => changePlan({ course: id })}
        />
      }
    >
      {course !== undefined && (
        <div role="status">
          {updating && (
            <p class="working">
              <progress aria-hidden="true" /> Playing <bdi>{nameOf(course)}</bdi>. This takes a few seconds.
            </p>
          )}
          {answer && <StrokesResult strokes={answer} />}
          {answer === null && <p class="remark">These sets cannot be played round a course.</p>}
          <Remarks failure={failure} />
        </div>
      )}
    </Section>
  );
}

function BothSets({ comparison, names }: Props) {
  const [element, size] = useSize();
  return (
    <Section
      title="Where they land"
      note={`From above, in ${landingUnit(comparison)}, in calm standard air. An ellipse holds 80% of a set, from five shots up.`}
    >
      <SetLegend comparison={comparison} names={names} />
      <div class="chart" ref={element}>
        {size && <Landings comparison={comparison} size={size} />}
      </div>
    </Section>
  );
}

/** The rule is the same for both sets, and what it left out of them is added up. */
function countingOf({ a, b }: Comparison): Comparison['a']['counting'] {
  const sum = (kind: keyof typeof a.counting.left_out) => a.counting.left_out[kind] + b.counting.left_out[kind];
  return { ...a.counting, left_out: { tests: sum('tests'), course: sum('course'), part_swings: sum('part_swings') } };
}

export function Results({ comparison, names }: Props) {
  return (
    <div class="compare-results">
      <Section title="Differences" note={names.shared}>
        <Headline comparison={comparison} />
        <Cautions comparison={comparison} />
        <DifferenceTable comparison={comparison} />
        <Basis counting={countingOf(comparison)} />
      </Section>
      <ForARound comparison={comparison} />
      <BothSets comparison={comparison} names={names} />
    </div>
  );
}
