import type { Round, RoundPlayer } from '../../model/course';
import { counted } from '../../model/format';
import { scoreWords, sideOf, sidesInOrder } from '../../model/formats';
import { hasFinished, isAway, playsHere } from '../../model/round-bays';
import { StrokeDots, whereWords } from './player-marks';

/** With more players than this, their rows are smaller. */
const MOST_ROOMY = 4;

function progressOf(round: Round, player: RoundPlayer): string {
  const { retired, hole_index, done, strokes } = player;
  if (retired || isAway(round, player)) return 'Left';
  if (round.finished) return '';
  if (hole_index !== round.hole_index)
    return hasFinished(round, player) ? 'Finished' : `Hole ${round.holes[hole_index]?.number ?? ''}`;
  if (done) return 'Done';
  return strokes > 0 ? counted(strokes, 'stroke') : '';
}

/** Each player's progress and their side's score. Partners stand together. */
export function PlayerRows({ round }: { round: Round }) {
  const { players, turn, practice, sides } = round;
  const order = practice ? [...players.keys()] : sidesInOrder(round).flatMap((side) => side.players);
  const inTeams = sides.some((side) => side.players.length > 1);
  return (
    <ol class="players" data-many={players.length > MOST_ROOMY}>
      {order.map((index) => {
        const [player, side] = [players[index], sideOf(round, index)];
        if (!player) return null;
        const up = turn?.player === index;
        return (
          <li
            key={index}
            data-player={index}
            data-starts-team={inTeams && side?.players[0] === index}
            data-waiting={!up && !player.done && !player.retired}
            aria-current={up}
          >
            <bdi>{player.name}</bdi>
            {!round.finished && !player.retired && <StrokeDots strokes={player.strokes_received[player.hole_index]} />}
            {!playsHere(round, player) && <small>{whereWords(round, player)}</small>}
            <span>{up ? `Stroke ${turn.stroke}` : progressOf(round, player)}</span>
            {!practice && side && <b>{scoreWords(round, side)}</b>}
          </li>
        );
      })}
    </ol>
  );
}
