import { useEffect, useState } from 'preact/hooks';
import type { Round, Turn } from '../../model/course';
import { distance } from '../../model/course-draft';
import { DROP_KINDS, dropSituation, penaltyWords } from '../../model/drops';
import { frameOf, onMap } from '../../model/hole-map';
import { lengthWords } from '../../model/round';
import { notify } from '../../state/notice';
import { sendRoundAction } from '../../state/play-commands';
import { units } from '../../state/preferences';
import { isBlocked } from '../../state/repeat-guard';
import { course, newestRound } from '../../state/round';
import { dialog } from '../../state/screen';
import { firstTap } from '../controls/double-tap';
import { Ball, HoleChart } from './hole-map';

const LEAST_MARGIN_M = 12;
/** How far a letter stands from its drop, in the map's units. Each has its own direction, as drops can be close. */
const LETTER_OFFSETS = [
  [30, -16],
  [-30, 16],
  [30, 16],
  [-30, -16],
] as const;

const letterOf = (index: number) => String.fromCharCode('A'.charCodeAt(0) + index);

function DropMap({ round, turn }: { round: Round; turn: Turn }) {
  const hole = course.value?.holes.find(({ number }) => number === round.hole);
  if (!course.value || !hole) return null;
  const places = [turn.pos, turn.pin, ...turn.drops.map(({ pos }) => pos)].map(onMap);
  const farthestM = Math.max(...places.map((place) => distance(place, onMap(turn.pin))));
  const frame = frameOf(hole, places, Math.max(LEAST_MARGIN_M, farthestM / 9));
  return (
    <figure class="panel hole-map">
      <HoleChart course={course.value} hole={hole} pin={turn.pin} frame={frame}>
        <Ball at={frame.project(onMap(turn.pos))} player={turn.player} />
        {turn.drops.map(({ kind, pos }, index) => {
          const [x, y] = LETTER_OFFSETS[index] ?? [0, 0];
          return (
            <g key={kind} class="drop-mark" transform={`translate(${frame.project(onMap(pos)).join()})`}>
              <path d={`M0 0L${x} ${y}`} />
              <circle r="3.5" />
              <circle cx={x} cy={y} r="13" />
              <text x={x} y={y + 6}>
                {letterOf(index)}
              </text>
            </g>
          );
        })}
      </HoleChart>
    </figure>
  );
}

/** The drops of the stroke that was to be played when the dialog opened. */
export function DropChoices() {
  const [round] = useState(newestRound.value);
  const turn = round?.turn;
  // The dialog outlasts a double tap, so that the second tap cannot land on whatever lies beneath it.
  const over =
    !turn || turn.drops.length === 0 || (newestRound.value?.revision !== round.revision && !isBlocked('drop'));
  useEffect(() => {
    if (over) dialog.value = null;
  }, [over]);
  if (!turn) return null;

  const toPin = ([x, , z]: Turn['pos']) => lengthWords(Math.hypot(turn.pin[0] - x, turn.pin[2] - z), units.value);
  const take = ({ kind, penalty }: Turn['drops'][number]) =>
    sendRoundAction({ action: 'drop', kind, player: turn.player }, () =>
      notify('Dropped', `${DROP_KINDS[kind].name}. ${penaltyWords(penalty)}. Undo takes it back.`, 'done'),
    );
  return (
    <div class="drop-choices">
      <p>
        <bdi>{round.players[turn.player]?.name}</bdi>: {toPin(turn.pos)} to the pin. {dropSituation(turn).advice}
      </p>
      <DropMap round={round} turn={turn} />
      <div class="options" role="group" aria-label="Drops">
        {turn.drops.map((drop, index) => (
          <button key={drop.kind} aria-disabled={isBlocked('drop')} onClick={firstTap(() => take(drop))}>
            <b>
              <span class="letter">{letterOf(index)}</span> {DROP_KINDS[drop.kind].name}
            </b>
            <span>
              {penaltyWords(drop.penalty)} · {toPin(drop.pos)} to the pin
            </span>
            <small>{DROP_KINDS[drop.kind].where}</small>
          </button>
        ))}
      </div>
    </div>
  );
}
