import { RecordsFrame } from '../components/layout/records-frame';
import { ComparisonReport } from '../components/report/comparison-report';
import { NoReport } from '../components/report/no-report';
import { SessionReport } from '../components/report/session-report';
import { ViewLink } from '../components/layout/view-header';
import { sameSet } from '../model/comparison';
import { isNarrowed } from '../model/history';
import { comparisonLink, plan } from '../state/comparison';
import { addressOf, asked } from '../state/history-filter';

/** The address holds either the two sets of Compare, or a filter of History. */
export function ReportView() {
  const { filter, undecided } = asked.value;
  const compares = !sameSet(plan.value.a, plan.value.b);
  const filtered = !undecided || isNarrowed(filter);
  return (
    <RecordsFrame
      title="Report"
      player={filter.player ?? plan.value.a.player}
      history={filtered ? addressOf(filter).href : undefined}
      tools={compares && <ViewLink href={comparisonLink('/compare', plan.value)} icon="compare" label="Compare" />}
    >
      {compares ? (
        <ComparisonReport plan={plan.value} />
      ) : filtered ? (
        <SessionReport filter={filter} />
      ) : (
        <NoReport reason="Press Report beside a session in History, or in Compare once it has two sets." />
      )}
    </RecordsFrame>
  );
}
