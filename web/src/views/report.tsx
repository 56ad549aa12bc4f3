import { Icon } from '../components/controls/icon';
import { RecordsFrame } from '../components/history/records-frame';
import { ComparisonReport } from '../components/report/comparison-report';
import { NoReport } from '../components/report/no-report';
import { SessionReport } from '../components/report/session-report';
import { sameSet } from '../model/comparison';
import { isNarrowed } from '../model/history';
import { historyLink } from '../state/address';
import { comparisonLink, plan } from '../state/comparison';
import { addressOf, asked } from '../state/history-filter';

/** The address holds either the two sets of Compare, or a filter of History. */
export function ReportView() {
  const { filter, undecided } = asked.value;
  const compares = !sameSet(plan.value.a, plan.value.b);
  const filtered = !undecided || isNarrowed(filter);
  const links = (
    <>
      <a class="button" href={filtered ? addressOf(filter).href : historyLink(plan.value.a.player)}>
        <Icon name="history" />
        History
      </a>
      {compares && (
        <a class="button" href={comparisonLink('/compare', plan.value)}>
          <Icon name="compare" />
          Compare
        </a>
      )}
    </>
  );
  return (
    <RecordsFrame title="Report" links={links}>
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
