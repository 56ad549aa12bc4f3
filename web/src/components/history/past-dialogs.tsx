// What History's dialogs show of one stored round or game.
import type { Game, Round } from '../../model/course';
import { bayTitle, momentWords } from '../../model/format';
import { conditionRows, termsWords } from '../../model/game';
import { stateWords, winnerWords } from '../../model/round';
import { viewLink } from '../../state/address';
import { bayToResumeIn, changeStoredRound, undoOnCard } from '../../state/past-play';
import { units } from '../../state/preferences';
import { controls } from '../../state/server-state';
import { UndoButton } from '../controls/undo-button';
import { Standings, titleOf } from '../game/leaderboard';
import { CardBody } from '../round/scorecard';

/** A round that is in a bay links to that bay's views. One that was ended early offers to go on. */
function PlayOn({ round }: { round: Round }) {
  if (round.finished) return null;
  if (round.ended === null)
    return (
      <div class="row">
        <a class="button" href={viewLink('/remote', round.bay)}>
          Open the remote
        </a>
        <a class="button" href={viewLink('/', round.bay)}>
          Open the course
        </a>
      </div>
    );
  const bay = controls(round.bay) ? bayToResumeIn(round) : undefined;
  if (!bay) return null;
  return (
    <div class="row">
      <button class="primary" onClick={() => changeStoredRound(round, { action: 'resume', bay: bay.id })}>
        <span>
          Resume in <bdi>{bayTitle(bay)}</bdi>
        </span>
      </button>
    </div>
  );
}

export function PastScorecard({ round }: { round: Round }) {
  const mayChange = controls(round.bay);
  return (
    <div class="scorecard">
      <header>
        <span class="note">
          {momentWords(round.started)} · <bdi>{titleOf(round.bay)}</bdi>
        </span>
        <p role="status">{round.finished ? winnerWords(round.players) : stateWords(round)}</p>
      </header>
      <CardBody
        round={round}
        send={mayChange ? (action, onDone) => changeStoredRound(round, action, onDone) : undefined}
      >
        {mayChange && round.undo && <UndoButton text={round.undo.text} onUndo={() => undoOnCard(round)} />}
        <PlayOn round={round} />
      </CardBody>
    </div>
  );
}

export function PastLeaderboard({ game }: { game: Game }) {
  const conditions = conditionRows(game.conditions, units.value).map(([label, text]) => `${label}: ${text}`);
  return (
    <div class="past-leaderboard">
      <p class="note">
        {momentWords(game.started)} · {termsWords(game, units.value)} · {game.finished ? 'Final result' : 'In play'}
      </p>
      <Standings game={game} entries={game.entries} />
      <p class="note">{conditions.join('. ')}.</p>
    </div>
  );
}
