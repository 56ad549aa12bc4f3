import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Round, RoundPlayer } from '../../model/course';
import { formatWords, resultWords } from '../../model/formats';
import { hasStrokesGained } from '../../model/gained';
import type { RoundAction } from '../../model/play';
import { finishedHere, playsHere } from '../../model/round-bays';
import { endRound, mayAmend, sendRoundAction } from '../../state/play-commands';
import { seesBay } from '../../state/privacy';
import { saveRecording } from '../../state/recorded-rounds';
import { round as bayRound } from '../../state/round';
import { cardUp, keepCardUp, showCard } from '../../state/scorecard';
import { dialog } from '../../state/screen';
import { mayControl } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { BayUndo } from '../controls/undo-button';
import { RoundGained } from '../gained/round-gained';
import { CardPrintAndCsv } from '../print/printed-card';
import { sameBox, scoredBoxes, ScoreEditor } from './score-editor';
import { ScoreTable, type Box } from './score-table';

interface Props {
  round: Round;
  /** Sends a correction, and calls `onDone` if it was made. Without this, the card can only be read. */
  send?: (action: RoundAction, onDone: () => void) => void;
  /** Whose scores `send` can correct. */
  mayCorrect: (player: RoundPlayer) => boolean;
  /** Is called when a score is opened for correction. */
  onEdit?: () => void;
  /** More buttons for the foot of the card. */
  children?: ComponentChildren;
}

/** A card's scores, the means to correct them, and its foot. The bay's card and those in History share it. */
export function CardBody({ round, send, mayCorrect, onEdit, children }: Props) {
  const [chosen, setChosen] = useState<Box>();
  const boxes = send && mayAmend(round) ? scoredBoxes(round, mayCorrect) : [];
  const maySave = round.finished && round.players.some(({ bay }) => seesBay(bay));
  // An undo on another screen may have emptied the box that was chosen.
  const box = boxes.find((other) => sameBox(other, chosen));
  const choose = (other: Box | undefined) => {
    onEdit?.();
    setChosen(other);
  };
  const save = (strokes: number) => send?.({ action: 'score', ...box, strokes }, () => setChosen(undefined));
  return (
    <>
      <ScoreTable round={round} boxes={boxes} chosen={box} onChoose={choose} />
      {box && <ScoreEditor round={round} boxes={boxes} box={box} onChoose={choose} onSave={save} />}
      <footer>
        <small>
          {formatWords(round) && `${formatWords(round)}. `}
          {round.rules.net && '• A handicap stroke. '}
          {round.players.some(({ picked_up }) => picked_up.includes(true)) && '* Picked up. '}
          <bdi>{round.credit}</bdi>
        </small>
        {!box && boxes.length > 0 && <button onClick={() => choose(boxes.at(-1))}>Correct a score</button>}
        {!box && maySave && (
          <button onClick={() => saveRecording(round)}>
            <Icon name="download" />
            Save this round
          </button>
        )}
        {!box && <CardPrintAndCsv round={round} />}
        {!box && children}
      </footer>
    </>
  );
}

/** The card of the round in the bay on show. It lies over the view while it is up. */
export function Scorecard() {
  const round = bayRound.value;
  if (!round || !cardUp.value) return null;
  return (
    <section class="panel scorecard floating" aria-label="Scorecard">
      <header>
        <h2>
          <bdi>{round.course_name}</bdi>
        </h2>
        <p>
          <bdi>{round.finished ? resultWords(round) : round.standing}</bdi>
        </p>
        <button class="quiet" aria-label="Close the scorecard" onClick={() => showCard(false)}>
          <Icon name="close" />
        </button>
      </header>
      <CardBody
        round={round}
        send={mayControl.value ? sendRoundAction : undefined}
        mayCorrect={(player) => playsHere(round, player)}
        onEdit={keepCardUp}
      >
        <BayUndo />
        {finishedHere(round) && mayControl.value && (
          <div class="row">
            <button onClick={endRound}>Back to the range</button>
            <button class="primary" onClick={() => (dialog.value = 'play')}>
              Play again
            </button>
          </div>
        )}
      </CardBody>
      {finishedHere(round) && hasStrokesGained(round) && seesBay(round.bay) && (
        <RoundGained
          roundId={round.id}
          revision={round.revision}
          player={round.players.find((one) => playsHere(round, one))?.name}
        />
      )}
    </section>
  );
}
