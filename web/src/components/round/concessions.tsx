import type { Round } from '../../model/course';
import { sideOf, sidesInOrder } from '../../model/formats';
import type { RoundAction } from '../../model/play';
import { onThisHole, playsHere } from '../../model/round-bays';
import { notify } from '../../state/notice';
import { sendRoundAction } from '../../state/play-commands';
import { isBlocked } from '../../state/repeat-guard';
import { newestRound } from '../../state/round';
import { dialog } from '../../state/screen';
import { firstTap } from '../controls/double-tap';
import { useOpenedRound } from './use-opened-round';

interface Offer {
  title: string;
  effect: string;
  action: RoundAction;
}

/** The sides that have a player in this bay, each with one such player. */
function ownSides(round: Round) {
  const own = round.players.flatMap((player, index) => (playsHere(round, player) ? index : []));
  return sidesInOrder(round).flatMap((side) => {
    const player = side.players.find((index) => own.includes(index));
    return player === undefined ? [] : { side, player };
  });
}

/** A stroke can be given to any opponent of this bay's players whose ball is in play. */
function strokeOffers(round: Round): Offer[] {
  const givers = ownSides(round);
  return round.players.flatMap((receiver, player) => {
    const { name, strokes, done, recorded } = receiver;
    const opposed = givers.some(({ side }) => !side.players.includes(player));
    if (!opposed || done || recorded || strokes === 0 || !onThisHole(round, receiver)) return [];
    return {
      title: `Give ${name} the next stroke`,
      effect: `It counts as holed, for a ${strokes + 1}.`,
      action: { action: 'concede', what: 'stroke', player },
    };
  });
}

/** A player with a partner can give up their own ball without giving up the hole. */
function pickUpOffers(round: Round): Offer[] {
  const player = round.turn?.player;
  if (player === undefined) return [];
  if (!sideOf(round, player)?.players.some((other) => other !== player && !round.players[other]?.retired)) return [];
  const title = `Pick up ${round.players[player]?.name ?? ''}'s ball`;
  return [{ title, effect: 'The rest of the team plays on.', action: { action: 'pick_up' } }];
}

function givingUpOffers(round: Round, what: 'hole' | 'match'): Offer[] {
  return ownSides(round).map(({ side, player }) => ({
    title: `${side.name} ${side.players.length > 1 ? 'concede' : 'concedes'} the ${what}`,
    effect: what === 'hole' ? `The other side wins hole ${round.hole}.` : 'The other side wins, and the round is over.',
    action: { action: 'concede', what, player },
  }));
}

/** What this bay can concede in a match. */
export function Concessions() {
  const opened = useOpenedRound('concede', ({ finished }) => !finished);
  // An opponent in another bay may play on meanwhile.
  const round = isBlocked('concede') ? opened : newestRound.value;
  if (!round) return null;
  const offers = [
    ...strokeOffers(round),
    ...pickUpOffers(round),
    ...givingUpOffers(round, 'hole'),
    ...givingUpOffers(round, 'match'),
  ];
  const take = ({ action, effect }: Offer) =>
    sendRoundAction(action, () => {
      dialog.value = null;
      notify(action.action === 'concede' ? 'Conceded' : 'Picked up', `${effect} Undo takes it back.`, 'done');
    });
  return (
    <div class="options concessions">
      {offers.map((offer) => (
        <button
          key={JSON.stringify(offer.action)}
          aria-disabled={isBlocked(offer.action.action)}
          onClick={firstTap(() => take(offer))}
        >
          <b>
            <bdi>{offer.title}</bdi>
          </b>{' '}
          <small>{offer.effect}</small>
        </button>
      ))}
    </div>
  );
}
