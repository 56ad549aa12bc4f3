import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cardRows } from '../../model/card-rows';
import type { Round, RoundPlayer } from '../../model/course';
import { scoreName } from '../../model/round';
import { isActive } from '../../model/round-bays';
import { isBlocked } from '../../state/repeat-guard';
import { Icon } from '../controls/icon';
import { Select } from '../controls/select';
import type { Box } from './score-table';

const MOST_STROKES = 99;

/** The boxes that hold a score of a player for whom `mayCorrect` holds, hole by hole. A team with one ball has one. */
export function scoredBoxes(round: Round, mayCorrect: (player: RoundPlayer) => boolean): Box[] {
  const allowed = round.players.flatMap((player, index) => (isActive(player) && mayCorrect(player) ? index : []));
  const rows = cardRows(round);
  return round.holes.flatMap((_, hole_index) =>
    rows.flatMap(({ players, scores }) => {
      const player = players.find((index) => allowed.includes(index));
      return player !== undefined && scores[hole_index] ? { player, hole_index } : [];
    }),
  );
}

export const sameBox = (a: Box, b: Box | undefined): boolean => a.player === b?.player && a.hole_index === b.hole_index;

interface Props {
  round: Round;
  /** Those that can be corrected. */
  boxes: Box[];
  box: Box;
  onChoose: (box: Box | undefined) => void;
  onSave: (strokes: number) => void;
}

/** A form for one score, which can be typed or nudged. Its list reaches every box without a tap on a small cell. */
export function ScoreEditor({ round, boxes, box, onChoose, onSave }: Props) {
  const [draft, setDraft] = useState<{ box: Box; text: string }>();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.scrollIntoView({ block: 'nearest' }), []);

  const text =
    draft && sameBox(draft.box, box) ? draft.text : String(round.players[box.player]?.scores[box.hole_index]);
  const strokes = Number(text);
  const valid = Number.isInteger(strokes) && strokes >= 1 && strokes <= MOST_STROKES;
  const nudge = (step: number) =>
    setDraft({ box, text: String(Math.min(Math.max(Math.round(strokes) + step, 1), MOST_STROKES)) });
  const rows = cardRows(round);
  const nameOf = ({ player, hole_index }: Box) =>
    `Hole ${round.holes[hole_index]?.number ?? ''} · ${rows.find(({ players }) => players.includes(player))?.name ?? ''}`;
  const submit = (event: Event) => {
    event.preventDefault();
    if (valid) onSave(strokes);
  };
  return (
    <form ref={form} class="score-editor" aria-label="Correct a score" onSubmit={submit}>
      <Select
        bare
        label="Score to correct"
        options={boxes.map((other) => [other, nameOf(other)])}
        chosen={boxes.find((other) => sameBox(other, box))}
        onChoose={onChoose}
      />
      <div class="strokes">
        <button type="button" aria-label="One fewer" onClick={() => nudge(-1)}>
          <Icon name="minus" />
        </button>
        <input
          type="number"
          aria-label="Strokes"
          inputMode="numeric"
          required
          min={1}
          max={MOST_STROKES}
          value={text}
          onInput={(event) => setDraft({ box, text: event.currentTarget.value })}
        />
        <button type="button" aria-label="One more" onClick={() => nudge(1)}>
          <Icon name="plus" />
        </button>
      </div>
      <output>{valid ? scoreName(strokes, round.holes[box.hole_index]?.par ?? 0) : `1 to ${MOST_STROKES}`}</output>
      <button type="button" onClick={() => onChoose(undefined)}>
        Cancel
      </button>
      <button class="primary" disabled={!valid} aria-disabled={isBlocked('score')}>
        Save
      </button>
    </form>
  );
}
