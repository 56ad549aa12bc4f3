import type { Game, GameEntry } from '../../model/course';
import { bayTitle, inWords } from '../../model/format';
import { GAMES, lastShotWords, scoreFigure, termsWords } from '../../model/game';
import { finishGame, takeDownGame } from '../../state/play-commands';
import { units } from '../../state/preferences';
import { isBlocked } from '../../state/repeat-guard';
import { bays, controls, controlsVenue } from '../../state/server-state';
import { Confirm } from '../controls/confirm';

export const titleOf = (id: string) => bayTitle(bays.value.get(id) ?? { id, name: '' });

export function GameHeader({ game }: { game: Game }) {
  return (
    <header>
      <h2>{GAMES[game.kind].name}</h2>
      <p>{game.finished ? 'Final result' : termsWords(game, units.value)}</p>
    </header>
  );
}

export function Standings({ game, entries }: { game: Game; entries: GameEntry[] }) {
  const { last, finished, shots, kind } = game;
  const severalBays = new Set([...game.bays, ...game.entries.map(({ bay }) => bay)]).size > 1;
  return (
    <table class="standings" aria-label="Standings">
      <tbody>
        {entries.map((entry) => (
          <tr
            key={`${entry.bay} ${entry.player}`}
            data-leads={entry.rank === 1 && entry.score !== null}
            aria-current={!finished && entry.bay === last?.bay && entry.player === last.player}
          >
            <td class="rank">{entry.score !== null && entry.rank}</td>
            <th scope="row">
              <bdi>{entry.player || titleOf(entry.bay)}</bdi>{' '}
              {entry.player && severalBays && <small>{titleOf(entry.bay)}</small>}
            </th>
            <td class="shots">
              {entry.shots}/{shots}
            </td>
            <td class="points">{inWords(scoreFigure(kind, entry.score, units.value))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function LastShot({ game: { last, kind, finished } }: { game: Game }) {
  return (
    <p class="result" role="status">
      {last && !finished && (
        <>
          <bdi>{last.player || titleOf(last.bay)}</bdi>: {lastShotWords(kind, last, units.value)}
        </>
      )}
    </p>
  );
}

export function EndGame({ game }: { game: Game }) {
  // A bay's own token may end only a game in which no other bay has taken part.
  const tookPart = [...game.bays, ...game.entries.map(({ bay }) => bay)];
  const allowed = controlsVenue.value || (tookPart.length > 0 && tookPart.every(controls));
  if (!allowed) return null;
  return game.finished ? (
    <button aria-disabled={isBlocked('end_game')} onClick={() => takeDownGame(game.id)}>
      Take down
    </button>
  ) : (
    <Confirm label="Finish" onConfirm={() => finishGame(game.id)} />
  );
}

/** A game on the venue wall, with as many of its entries as can be read from across a room. */
export function Leaderboard({ game, rows }: { game: Game; rows: number }) {
  const unseen = game.entries.length - rows;
  return (
    <section class="card leaderboard" aria-label={GAMES[game.kind].name}>
      <GameHeader game={game} />
      <Standings game={game} entries={game.entries.slice(0, rows)} />
      {game.entries.length === 0 && <p class="rule">{GAMES[game.kind].rule} Hit a shot to enter.</p>}
      <footer>
        <LastShot game={game} />
        {unseen > 0 && <p>And {unseen} more</p>}
        <EndGame game={game} />
      </footer>
    </section>
  );
}
