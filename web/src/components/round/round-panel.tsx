import type { Round, Turn } from '../../model/course';
import { sentence } from '../../model/format';
import { formatWords, resultWords } from '../../model/formats';
import { slopeWords } from '../../model/ground';
import { holeOf, lengthWords, lieCost, riseWords, tone, toPin } from '../../model/round';
import { isAway } from '../../model/round-bays';
import { inDisplayUnits } from '../../model/server-text';
import type { Hand } from '../../model/wire';
import { mayRemove, removePlayer } from '../../state/play-commands';
import { units } from '../../state/preferences';
import { course, roundAtRest } from '../../state/round';
import { dialog } from '../../state/screen';
import { reviewedRoundId } from '../../state/stroke-replay';
import { Confirm } from '../controls/confirm';
import { Icon } from '../controls/icon';
import { Reading } from '../shot/tiles';
import { ChosenBalls } from './ball-choices';
import { PlayerRows } from './player-rows';

function NextStroke({ turn, hand }: { turn: Turn; hand: Hand }) {
  // A putt's slope is that of its whole line, which the green's grid shows.
  const slopes = turn.on_green ? [] : slopeWords(turn, hand);
  return (
    <dl class="next-stroke">
      <div data-tile="to_pin">
        <dt class="label">To the pin</dt>
        <Reading figure={toPin(turn, units.value)} />
      </div>
      <div class="lie">
        <dt class="unseen">Height of the pin</dt>
        <dd>{riseWords(turn, units.value)}</dd>
        <dt class="unseen">Lie</dt>
        <dd data-surface={turn.lie}>{sentence(turn.lie)}</dd>
      </div>
      {slopes.length > 0 && (
        <div class="stance">
          <dt class="unseen">Slope of the lie</dt>
          {slopes.map((words) => (
            <dd key={words}>{words}</dd>
          ))}
        </div>
      )}
      {lieCost(turn) && (
        <div class="cost">
          <dt>This lie costs</dt> <dd>{lieCost(turn)}</dd>
        </div>
      )}
    </dl>
  );
}

/** What stands in place of the next stroke when this bay has none. */
function NoStroke({ round }: { round: Round }) {
  if (round.finished)
    return (
      <p class="winner">
        <bdi>{resultWords(round)}</bdi>
      </p>
    );
  const removable = round.players.filter((player) => isAway(round, player) && mayRemove(round, player));
  return (
    <div class="waiting">
      <p role="status">
        <b>
          <bdi>{round.waiting}</bdi>
        </b>{' '}
        A ball that you hit now does not count.
      </p>
      {removable.map((player) => (
        <Confirm key={player.name} label={`Remove ${player.name}`} onConfirm={() => removePlayer(round, player)} />
      ))}
    </div>
  );
}

/** What came of the last stroke, from the moment that its ball stops. */
function Result({ round: { last, players, holes } }: { round: Round }) {
  const name = last && players.length > 1 && players[last.player]?.name;
  return (
    <p class="result" role="status" data-tone={last && tone(last, holes)}>
      {name && <bdi>{name}:</bdi>}
      {name && ' '}
      {last && inDisplayUnits(last.text, units.value)}
    </p>
  );
}

/** The hole, the stroke to be played, and who stands where. */
export function RoundPanel({ round }: { round: Round }) {
  const hole = holeOf(round);
  const standing = round.finished ? '' : round.standing || formatWords(round);
  // Handicap strokes go by a hole's rank among those that are played.
  const strokeIndex = round.rules.net
    ? hole?.stroke_index
    : course.value?.holes.find(({ number }) => number === round.hole)?.stroke_index;
  return (
    <section class="panel round-panel" aria-label="Round">
      <header>
        <h2>Hole {round.hole}</h2>
        {hole && (
          <p>
            Par {hole.par} · {lengthWords(hole.length_m, units.value)}
            {round.practice ? ' · Practice' : strokeIndex && <span title="Stroke index"> · SI {strokeIndex}</span>}
          </p>
        )}
      </header>
      {round.turn ? (
        <NextStroke turn={round.turn} hand={round.players[round.turn.player]?.hand ?? 'RH'} />
      ) : (
        <NoStroke round={round} />
      )}
      <ChosenBalls round={round} />
      {standing && (
        <p class="standing">
          <bdi>{standing}</bdi>
        </p>
      )}
      <PlayerRows round={round} />
      <Result round={roundAtRest.value ?? round} />
      {reviewedRoundId.value !== undefined && (
        <button class="back-to-strokes" onClick={() => (dialog.value = 'gained')}>
          <Icon name="previous" />
          Back to the costliest strokes
        </button>
      )}
    </section>
  );
}
