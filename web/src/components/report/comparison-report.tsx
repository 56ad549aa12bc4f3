import { planParameters, setNames, type Comparison, type ComparisonPlan } from '../../model/comparison';
import { useComparison, useSetChoices, useStrokes } from '../../state/comparison';
import { Remarks } from '../answers/remarks';
import { Cautions, DifferenceTable, Headline } from '../compare/difference-table';
import { Landings, landingUnit, SetLegend } from '../compare/landings';
import { StrokesResult } from '../compare/strokes-result';
import { NoReport } from './no-report';
import { Paper } from './paper';

function Pages({ plan, comparison }: { plan: ComparisonPlan; comparison: Comparison }) {
  const { a, b, course } = plan;
  const strokes = useStrokes(plan, comparison);
  // A session is named by its date, which only the list of sessions has.
  const choices = [
    useSetChoices(a.player, [], a.session !== undefined),
    useSetChoices(b.player, [], b.session !== undefined),
  ];
  const names = setNames(
    plan,
    choices.flatMap((one) => one?.sessions ?? []),
  );
  return (
    <Paper
      id={planParameters({ a, b }).toString()}
      players={[a.player, b.player]}
      title="Comparison"
      lines={[names.shared]}
      waitingFor={
        course !== undefined && strokes.updating ? 'Playing the course. This takes a few seconds.' : undefined
      }
      controls={<Remarks failure={strokes.failure} />}
    >
      <section>
        <SetLegend comparison={comparison} names={names} />
        <Headline comparison={comparison} />
        {strokes.answer && <StrokesResult strokes={strokes.answer} />}
        <Cautions comparison={comparison} />
      </section>
      <section>
        <DifferenceTable comparison={comparison} />
      </section>
      <section>
        <h2>Where they landed</h2>
        <Landings comparison={comparison} size={{ width: 700, height: 230, em: 11 }} />
        <p class="note">
          From above, in {landingUnit(comparison)}, in calm standard air. An ellipse holds 80% of a set, from five shots
          up. {comparison.a.counting.rule}
        </p>
      </section>
    </Paper>
  );
}

export function ComparisonReport({ plan }: { plan: ComparisonPlan }) {
  const { answer, failure } = useComparison(plan);
  if (!answer) return failure ? <NoReport reason={failure} /> : null;
  if (answer.a.count === 0 || answer.b.count === 0)
    return <NoReport reason="One of the sets has no shots. Hit some, or change the sets under Compare." />;
  return <Pages plan={plan} comparison={answer} />;
}
