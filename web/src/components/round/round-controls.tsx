import { useState } from 'preact/hooks';
import type { Round, RoundPlayer } from '../../model/course';
import { FORMATS, formatWords } from '../../model/formats';
import { handicapWords, readHandicap } from '../../model/handicap';
import type { GolferDraft } from '../../model/play';
import { MOST_PLAYERS } from '../../model/round';
import { isActive, takesNewPlayers } from '../../model/round-bays';
import {
  addNewPlayers,
  endRound,
  mayRemove,
  removePlayer,
  sendRoundAction,
  sendRoundSetting,
} from '../../state/play-commands';
import { course } from '../../state/round';
import { dialog } from '../../state/screen';
import { bay } from '../../state/server-state';
import { Confirm } from '../controls/confirm';
import { Icon } from '../controls/icon';
import { GolferFields, onCourse, SuggestedGolfers } from '../play/golfer-fields';
import { GolferHandicap } from '../play/handicap-field';
import { SpotPicker } from '../play/practice-form';
import { AltitudeRule, PuttingRules } from '../play/rules';
import { TurfFields } from '../play/turf-fields';
import { whereWords } from './player-marks';

const NEWCOMER: GolferDraft = { name: '', hand: 'RH' };

function NewPlayer({ round }: { round: Round }) {
  const [draft, setDraft] = useState(NEWCOMER);
  const names = round.players.map(({ name }) => name);
  const add = ({ typedHandicap, ...newcomer }: GolferDraft) => {
    const handicap = readHandicap(typedHandicap);
    sendRoundAction({ action: 'add_player', ...onCourse(newcomer, course.value), handicap }, () => {
      setDraft(NEWCOMER);
      addNewPlayers([newcomer]);
    });
  };
  return (
    <>
      <GolferFields others={names} golfer={draft} index={names.length} course={course.value} onChange={setDraft}>
        {round.rules.net && (
          <GolferHandicap
            golfer={onCourse(draft, course.value)}
            course={course.value}
            holes={round.holes.map(({ number }) => number)}
            typed={draft.typedHandicap}
            onType={(typedHandicap) => setDraft({ ...draft, typedHandicap })}
          />
        )}
        <button
          aria-label="Add the player"
          disabled={Number.isNaN(readHandicap(draft.typedHandicap))}
          onClick={() => add(draft)}
        >
          <Icon name="plus" />
        </button>
      </GolferFields>
      <div class="row">
        <SuggestedGolfers names={names} onAdd={add} />
      </div>
    </>
  );
}

function playerNotes(round: Round, player: RoundPlayer): string {
  const { tee, team, handicap, retired, mulligans_left } = player;
  const notes = [
    whereWords(round, player),
    team !== null && `Team ${team}`,
    tee && `${tee} tee`,
    round.rules.net && `Handicap ${handicapWords(handicap)}`,
    retired && 'Left',
    isActive(player) && `Mulligans: ${mulligans_left}`,
  ];
  return notes.filter(Boolean).join(' · ');
}

function Players({ round }: { round: Round }) {
  return (
    <fieldset class="golfers">
      <legend>Players</legend>
      {round.players.map((player, index) => (
        <div key={`${index} ${player.name}`} class="golfer">
          <p>
            <b>
              <bdi>{player.name}</bdi>
            </b>{' '}
            <bdi>{playerNotes(round, player)}</bdi>
          </p>
          {mayRemove(round, player) && (
            <Confirm label="Remove" name={`Remove ${player.name}`} onConfirm={() => removePlayer(round, player)} />
          )}
        </div>
      ))}
      {takesNewPlayers(round) && round.players.length < MOST_PLAYERS && <NewPlayer round={round} />}
    </fieldset>
  );
}

function ChangeableRules({ round: { rules, event, practice } }: { round: Round }) {
  if (event !== null)
    return (
      <p class="lock-reason">
        <Icon name="lock" />
        This round is in an event, which fixes its rules and its players.
      </p>
    );
  return (
    <>
      {!practice && (
        <PuttingRules rules={rules} onChange={(change) => sendRoundSetting({ action: 'rules', ...change })} />
      )}
      <AltitudeRule
        course={course.value}
        chosen={rules.course_altitude}
        onChoose={(course_altitude) => sendRoundSetting({ action: 'rules', course_altitude })}
      />
    </>
  );
}

/** The round's dialog, with the controls that are needed less often than once a stroke. */
export function RoundControls({ round }: { round: Round }) {
  const othersPlayOn = round.bays.length > 1 && !round.finished;
  const ending = othersPlayOn ? 'Leave the round' : 'End the round';
  return (
    <div class="play">
      <div class="play-form">
        <div>
          {round.practice && course.value ? (
            <SpotPicker
              course={course.value}
              placing={{ hole: round.hole, from: round.turn ? [round.turn.pos[0], round.turn.pos[2]] : undefined }}
              pinSet={round.pin_set}
              onChange={(placing) => sendRoundSetting({ action: 'place', ...placing })}
            />
          ) : (
            <Players round={round} />
          )}
        </div>
        <div>
          {formatWords(round) && (
            <p>
              {formatWords(round)}. {FORMATS[round.format].rule}
            </p>
          )}
          <ChangeableRules round={round} />
          {bay.value && <TurfFields state={bay.value} />}
        </div>
      </div>
      <footer>
        {!round.practice && <p>{othersPlayOn && 'The other bays play on. '}The card stays in History.</p>}
        <button onClick={() => (dialog.value = 'play')}>Play something else</button>
        <Confirm label={round.practice ? 'End practice' : ending} onConfirm={endRound} />
      </footer>
    </div>
  );
}
