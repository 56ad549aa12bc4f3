import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Round } from '../../model/course';
import { scoreName } from '../../model/round';
import { isBlocked } from '../../state/repeat-guard';
import { Icon } from '../controls/icon';
import { Select } from '../controls/select';
import type { Box } from './score-table';

const MOST_STROKES = 99;

/** The boxes of a card that hold a score, and so can be corrected, hole by hole. */
export function scoredBoxes({ holes, players }: Round): Box[] {
  return holes.flatMap((_, hole_index) =>
    players.flatMap(({ scores }, player) => (scores[hole_index] ? [{ player, hole_index }] : [])),
  );
}

export const sameBox = (a: Box, b: Box | undefined): boolean => a.player === b?.player && a.hole_index === b.hole_index;

interface Props {
  round: Round;
  box: Box;
  onChoose: (box: Box | undefined) => void;
  onSave: (strokes: number) => void;
}

/** A form for one score, which can be typed or nudged. Its list reaches every box without a tap on a small cell. */
export function ScoreEditor({ round, box, onChoose, onSave }: Props) {
  const [draft, setDraft] = useState<{ box: Box; text: string }>();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.scrollIntoView({ block: 'nearest' }), []);

  const text =
    draft && sameBox(draft.box, box) ? draft.text : String(round.players[box.player]?.scores[box.hole_index]);
  const strokes = Number(text);
  const valid = Number.isInteger(strokes) && strokes >= 1 && strokes <= MOST_STROKES;
  const nudge = (step: number) =>
    setDraft({ box, text: String(Math.min(Math.max(Math.round(strokes) + step, 1), MOST_STROKES)) });
  const boxes = scoredBoxes(round);
  const nameOf = ({ player, hole_index }: Box) =>
    `Hole ${round.holes[hole_index]?.number ?? ''} · ${round.players[player]?.name ?? ''}`;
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
