import type { Game } from '../../model/course';
import { counted } from '../../model/format';
import { choosePlayer } from '../../state/player-commands';
import { mayControl, type KnownBay } from '../../state/server-state';
import { BayUndo } from '../controls/undo-button';
import { PlayerPicker } from '../players/player-picker';
import { EndGame, GameHeader, LastShot, Standings } from './leaderboard';

const LEADERS = 3;

/** A game as one bay sees it: the shots that its player has left, the leaders, and that player's own place. */
export function GamePanel({ game, state }: { game: Game; state: KnownBay }) {
  const own = game.entries.find(({ bay, player }) => bay === state.id && player === state.player);
  const left = game.shots - (own?.shots ?? 0);
  return (
    <section class="panel game-panel" aria-label="Game">
      <GameHeader game={game} />
      {!game.finished && <p class="shots-left">{left > 0 ? `${counted(left, 'shot')} left` : 'No shots left'}</p>}
      <Standings game={game} entries={game.entries.filter((entry, index) => index < LEADERS || entry === own)} />
      <LastShot game={game} />
      {mayControl.value && (
        <footer>
          {!game.finished && <BayUndo />}
          {!game.finished && (
            <PlayerPicker
              label="Next player"
              placeholder="Next player"
              chosen={undefined}
              bare
              compact
              keepTyped
              onChoose={choosePlayer}
            />
          )}
          <EndGame game={game} />
        </footer>
      )}
    </section>
  );
}

/** Tells a bay why it is not in the game that the rest of the venue is playing. */
export function LeftOut({ reason }: { reason: string }) {
  return (
    <p class="panel left-out" role="status">
      <b>Not in the venue's game</b> {reason}
    </p>
  );
}
