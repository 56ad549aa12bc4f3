import { playApi } from '../../client/play';
import type { Game } from '../../model/course';
import { counted } from '../../model/format';
import { conditionRows } from '../../model/game';
import type { GamePlan } from '../../model/play';
import { units } from '../../state/preferences';
import { bay, bays } from '../../state/server-state';
import { useRequest } from '../../state/use-request';
import { titleOf } from './leaderboard';

/** Past this many bays, the preview counts them and does not name them. */
const MOST_NAMED = 4;

function whoWords({ bays: ids, open }: Game): string {
  const who = ids.length > MOST_NAMED ? counted(ids.length, 'bay') : ids.map(titleOf).join(', ');
  const later = 'Bays that connect later, or become free, join in.';
  return [who && `For ${who}.`, open && later].filter(Boolean).join(' ');
}

/** The conditions and the bays of the game that a plan would start, as the server works them out. */
export function GamePreview({ plan }: { plan: GamePlan }) {
  const freeBays = [...bays.value.values()]
    .filter(({ round, drill }) => (round ?? drill)?.finished !== false)
    .map(({ id }) => id);
  const basis = [plan, freeBays, bay.value?.conditions];
  const { answer: game, failure } = useRequest((cancel) => playApi.previewGame(plan, cancel), basis);
  return (
    <section class="card game-preview" aria-label="Conditions of the game">
      {game && (
        <dl>
          {conditionRows(game.conditions, units.value).map(([label, text]) => (
            <div key={label}>
              <dt class="label">{label}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
      <p>{game ? `${whoWords(game)} These conditions hold until the game ends.` : failure}</p>
    </section>
  );
}
