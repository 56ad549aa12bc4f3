import type { Shown } from '../../state/history';
import { BestLaunch } from './best-launch';
import { YardageCard } from './yardage-card';

/** The yardage card and best launch of the chosen player. The club and session filters do not apply to them. */
export function HistoryAnswers({ filter: { player }, overview }: Pick<Shown, 'filter' | 'overview'>) {
  if (player === undefined) return <p class="note">Choose one player for a yardage card and the best launch.</p>;
  return (
    <div class="history-answers">
      <YardageCard player={player} basis={overview.clubs} />
      <BestLaunch player={player} stats={overview} />
    </div>
  );
}
