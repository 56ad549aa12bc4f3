import type { Turn } from '../../model/course';
import { DROP_KINDS, dropSituation, penaltyWords } from '../../model/drops';
import { lengthWords } from '../../model/round';
import { notify } from '../../state/notice';
import { sendRoundAction } from '../../state/play-commands';
import { units } from '../../state/preferences';
import { isBlocked } from '../../state/repeat-guard';
import { firstTap } from '../controls/double-tap';
import { Lettered, LetteredMap } from './lettered-map';
import { useOpenedRound } from './use-opened-round';

/** The drops of the stroke that was to be played when the dialog opened. */
export function DropChoices() {
  const round = useOpenedRound('drop', ({ turn }) => !!turn?.drops.length);
  const turn = round?.turn;
  if (!turn) return null;

  const toPin = ([x, , z]: Turn['pos']) => lengthWords(Math.hypot(turn.pin[0] - x, turn.pin[2] - z), units.value);
  const take = ({ kind, penalty }: Turn['drops'][number]) =>
    sendRoundAction({ action: 'drop', kind, player: turn.player }, () =>
      notify('Dropped', `${DROP_KINDS[kind].name}. ${penaltyWords(penalty)}. Undo takes it back.`, 'done'),
    );
  return (
    <div class="drop-choices">
      <p>
        <bdi>{round.players[turn.player]?.name}</bdi>: {toPin(turn.pos)} to the pin. {dropSituation(turn).advice}
      </p>
      <LetteredMap round={round} places={turn.drops.map(({ pos }) => pos)} />
      <div class="options" role="group" aria-label="Drops">
        {turn.drops.map((drop, index) => (
          <button key={drop.kind} aria-disabled={isBlocked('drop')} onClick={firstTap(() => take(drop))}>
            <Lettered index={index}>{DROP_KINDS[drop.kind].name}</Lettered>
            <span>
              {penaltyWords(drop.penalty)} · {toPin(drop.pos)} to the pin
            </span>
            <small>{DROP_KINDS[drop.kind].where}</small>
          </button>
        ))}
      </div>
    </div>
  );
}
