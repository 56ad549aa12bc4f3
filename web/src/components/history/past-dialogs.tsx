// What History's dialogs show of one stored round or game.
import type { Game, Round } from '../../model/course';
import { isUnderWay } from '../../model/drills';
import { bayTitle, momentWords } from '../../model/format';
import { resultWords } from '../../model/formats';
import { hasStrokesGained } from '../../model/gained';
import { conditionRows, termsWords } from '../../model/game';
import { stateWords } from '../../model/round';
import { baysOf, partsToResume } from '../../model/round-bays';
import { viewLink } from '../../state/address';
import { asked } from '../../state/history-filter';
import { bayToResumeIn, changeStoredRound, undoOnCard } from '../../state/past-play';
import { mayAmend } from '../../state/play-commands';
import { units } from '../../state/preferences';
import { COURSE_DELETED, useRoundsWithoutCourse } from '../../state/resume-round';
import { bayId, controls } from '../../state/server-state';
import { UndoButton } from '../controls/undo-button';
import { RoundGained } from '../gained/round-gained';
import { Standings, titleOf } from '../game/leaderboard';
import { StartButton } from '../play/start-button';
import { CardBody } from '../round/scorecard';

/** A round that is in a bay links to that bay's views. Each part of it that was ended early offers to go on. */
function PlayOn({ round }: { round: Round }) {
  const courseDeleted = useRoundsWithoutCourse([round]).length > 0;
  if (courseDeleted) return <p class="note">{COURSE_DELETED}</p>;
  const inBay = round.bays.find((id) => id === bayId.value) ?? round.bays[0];
  const several = baysOf(round).length > 1;
  return (
    <div class="row">
      {inBay !== undefined && (
        <>
          <a class="button" href={viewLink('/remote', inBay)}>
            Open the remote
          </a>
          <a class="button" href={viewLink('/', inBay)}>
            Open the course
          </a>
        </>
      )}
      {partsToResume(round).map(({ bay: from, player, names }) => {
        const bay = bayToResumeIn(from);
        if (!bay) return null;
        const resume = () => changeStoredRound(round, { action: 'resume', bay: bay.id, ...(several && { player }) });
        return (
          <StartButton key={from} primary state={isUnderWay(bay.drill) ? bay : undefined} onStart={resume}>
            <span>
              Resume {several && <bdi>{names.join(', ')}</bdi>} in <bdi>{bayTitle(bay)}</bdi>
            </span>
          </StartButton>
        );
      })}
    </div>
  );
}

export function PastScorecard({ round }: { round: Round }) {
  const mayUndo = controls(round.bay) && mayAmend(round);
  return (
    <div class="scorecard">
      <header>
        <span class="note">
          {momentWords(round.started)} · <bdi>{baysOf(round).map(titleOf).join(', ')}</bdi>
        </span>
        <p role="status">
          <bdi>
            {round.finished ? resultWords(round) : [stateWords(round), round.standing].filter(Boolean).join(' · ')}
          </bdi>
        </p>
      </header>
      <CardBody
        round={round}
        send={(action, onDone) => changeStoredRound(round, action, onDone)}
        mayCorrect={({ bay }) => controls(bay)}
      >
        {mayUndo && round.undo && <UndoButton text={round.undo.text} onUndo={() => undoOnCard(round)} />}
        {!round.finished && <PlayOn round={round} />}
      </CardBody>
      {hasStrokesGained(round) && (
        <RoundGained roundId={round.id} revision={round.revision} player={asked.value.filter.player} />
      )}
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
