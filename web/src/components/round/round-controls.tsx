import { useState } from 'preact/hooks';
import type { Round } from '../../model/course';
import type { Golfer } from '../../model/play';
import { MOST_PLAYERS } from '../../model/round';
import { addNewPlayers, endRound, sendRoundAction, sendRoundSetting } from '../../state/play-commands';
import { course } from '../../state/round';
import { dialog } from '../../state/screen';
import { bay } from '../../state/server-state';
import { Confirm } from '../controls/confirm';
import { Icon } from '../controls/icon';
import { GolferFields, onCourse, SuggestedGolfers } from '../play/golfer-fields';
import { SpotPicker } from '../play/practice-form';
import { AltitudeRule, PuttingRules } from '../play/rules';
import { TurfFields } from '../play/turf-fields';

const NEWCOMER: Golfer = { name: '', hand: 'RH' };

function Players({ round: { players } }: { round: Round }) {
  const [golfer, setGolfer] = useState(NEWCOMER);
  const names = players.map(({ name }) => name);
  const add = (newcomer: Golfer) =>
    sendRoundAction({ action: 'add_player', ...onCourse(newcomer, course.value) }, () => {
      setGolfer(NEWCOMER);
      addNewPlayers([newcomer]);
    });
  return (
    <fieldset class="golfers">
      <legend>Players</legend>
      {players.map(({ name, tee, mulligans_left }, player) => (
        <div key={`${player} ${name}`} class="golfer">
          <p>
            <b>
              <bdi>{name}</bdi>
            </b>{' '}
            {tee && <bdi>{tee} tee · </bdi>}Mulligans: {mulligans_left}
          </p>
          {players.length > 1 && (
            <Confirm
              label="Remove"
              name={`Remove ${name}`}
              onConfirm={() => sendRoundAction({ action: 'remove_player', player })}
            />
          )}
        </div>
      ))}
      {players.length < MOST_PLAYERS && (
        <>
          <GolferFields
            others={names}
            golfer={golfer}
            index={players.length}
            course={course.value}
            onChange={setGolfer}
          >
            <button aria-label="Add the player" onClick={() => add(golfer)}>
              <Icon name="plus" />
            </button>
          </GolferFields>
          <div class="row">
            <SuggestedGolfers names={names} onAdd={add} />
          </div>
        </>
      )}
    </fieldset>
  );
}

/** The round's dialog, with the controls that are needed less often than once a stroke. */
export function RoundControls({ round }: { round: Round }) {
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
          <PuttingRules rules={round.rules} onChange={(change) => sendRoundSetting({ action: 'rules', ...change })} />
          <AltitudeRule
            course={course.value}
            chosen={round.rules.course_altitude}
            onChoose={(course_altitude) => sendRoundSetting({ action: 'rules', course_altitude })}
          />
          {bay.value && <TurfFields state={bay.value} />}
        </div>
      </div>
      <footer>
        {!round.practice && <p>The card stays in History.</p>}
        <button onClick={() => (dialog.value = 'play')}>Play something else</button>
        <Confirm label={round.practice ? 'End practice' : 'End the round'} onConfirm={endRound} />
      </footer>
    </div>
  );
}
