import { planParameters, setNames, type Comparison, type ComparisonPlan } from '../../model/comparison';
import { useComparison, useSetChoices, useStrokes } from '../../state/comparison';
import { Remarks } from '../answers/remarks';
import { Cautions, DifferenceTable, Headline } from '../compare/difference-table';
import { Landings, landingUnit, SetLegend } from '../compare/landings';
import { StrokesResult } from '../compare/strokes-result';
import { NoReport } from './no-report';
import { Paper } from './paper';
import { PlotAndNotes } from './plot-and-notes';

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
  const id = planParameters({ a, b }).toString();
  return (
    <Paper
      id={id}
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
        <p class="note">All are flown again in calm standard air on level ground. {comparison.a.counting.rule}</p>
      </section>
      <PlotAndNotes
        report={id}
        height={180}
        plot={(size) => <Landings comparison={comparison} size={size} />}
        unit={landingUnit(comparison)}
      />
    </Paper>
  );
}

export function ComparisonReport({ plan }: { plan: ComparisonPlan }) {
  const { comparison, lacking, gone, failure } = useComparison(plan);
  if (comparison) return <Pages plan={plan} comparison={comparison} />;
  if (gone) return <NoReport reason={`${gone}. Choose another under Compare.`} />;
  const reason = lacking ? `${lacking}. Hit some more, or change the sets under Compare.` : failure;
  return reason ? <NoReport reason={reason} /> : <p class="note">Comparing…</p>;
}
