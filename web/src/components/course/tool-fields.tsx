// The fields beside the editor's map, which are those of the tool in use.
import { lengthOf, LIMITS, lineOf, TREE_SIZES, type DraftHole, type TreeKind } from '../../model/course-draft';
import { sentence } from '../../model/format';
import { lengthWords } from '../../model/round';
import {
  addBend,
  chosenHole,
  chosenKey,
  finishSketch,
  isRemovable,
  removeHandle,
  removeHole,
  setPar,
  setUnique,
  sketch,
  tool,
  treeKind,
} from '../../state/course-tools';
import { units } from '../../state/preferences';
import { Choice } from '../controls/choice';
import { firstTap } from '../controls/double-tap';
import { Icon } from '../controls/icon';
import { Select, type Option } from '../controls/select';
import { handlesOf } from './editor-map';

const upTo = (last: number) => Array.from({ length: last }, (_, index): Option<number> => [index + 1, `${index + 1}`]);

function HoleFields({ hole, holes }: { hole: DraftHole; holes: DraftHole[] }) {
  const highest = Math.max(18, ...holes.flatMap(({ number, stroke_index }) => [number, stroke_index ?? 0]));
  return (
    <>
      <div class="hole-numbers">
        <Select
          label="Number"
          options={upTo(highest)}
          chosen={hole.number}
          onChoose={(number) => setUnique(hole, 'number', number)}
        />
        <Select label="Par" options={upTo(LIMITS.par)} chosen={hole.par} onChoose={(par) => setPar(hole, par)} />
        <Select<number | null>
          label="Stroke index"
          options={[[null, 'None'], ...upTo(highest)]}
          chosen={hole.stroke_index}
          onChoose={(index) => setUnique(hole, 'stroke_index', index)}
        />
      </div>
      <p class="hint">Drag a tee, a bend or the pin, or tab to it and use the arrow keys.</p>
      <div class="row">
        <button disabled={hole.bends.length >= LIMITS.bends} onClick={firstTap(() => addBend(hole))}>
          <Icon name="plus" />
          Add a bend
        </button>
        {handlesOf(hole)
          .filter((handle) => isRemovable(hole, handle))
          .map((handle, index) => (
            <button
              key={index}
              aria-label={`Remove ${handle.name}`}
              onClick={firstTap(() => removeHandle(hole, handle))}
            >
              <Icon name="delete" />
              <bdi>{handle.name}</bdi>
            </button>
          ))}
        <button disabled={holes.length === 1} onClick={() => removeHole(hole)}>
          <Icon name="delete" />
          Remove the hole
        </button>
      </div>
    </>
  );
}

function MoveFields({ holes, onFrame }: Props) {
  const hole = chosenHole.value;
  const options = holes.map((each): Option<number | undefined> => {
    return [each.key, `Hole ${each.number} · Par ${each.par} · ${lengthWords(lengthOf(lineOf(each)), units.value)}`];
  });
  const choose = (key: number | undefined) => {
    chosenKey.value = key;
    onFrame();
  };
  return (
    <>
      <Select label="Hole" options={[[undefined, 'All holes'], ...options]} chosen={hole?.key} onChoose={choose} />
      {hole ? <HoleFields hole={hole} holes={holes} /> : <p class="hint">Choose a hole, or tap its line on the map.</p>}
    </>
  );
}

function SketchFields({ holes }: Props) {
  const points = sketch.value;
  if (holes.length >= LIMITS.holes) return <p class="hint">A course has at most {LIMITS.holes} holes.</p>;
  return (
    <>
      <p class="hint">
        Tap the tee, then any place where the hole bends, and last the pin.{' '}
        {points.length > 1 && <b>{lengthWords(lengthOf(points), units.value)} so far.</b>}
      </p>
      <div class="row">
        <button class="primary" disabled={points.length < 2} onClick={finishSketch}>
          <Icon name="check" />
          Finish the hole
        </button>
        <button disabled={points.length === 0} onClick={() => (sketch.value = points.slice(0, -1))}>
          Remove the last point
        </button>
      </div>
    </>
  );
}

interface Props {
  holes: DraftHole[];
  /** Asks the map to show the chosen hole. */
  onFrame: () => void;
}

export function ToolFields(props: Props) {
  switch (tool.value) {
    case 'Move':
      return <MoveFields {...props} />;
    case 'Draw a hole':
      return <SketchFields {...props} />;
    case 'Add trees':
      return (
        <>
          <Choice
            label="Kind"
            options={Object.keys(TREE_SIZES) as TreeKind[]}
            columns={3}
            name={sentence}
            chosen={treeKind.value}
            onChoose={(kind) => (treeKind.value = kind)}
          />
          <p class="hint">Tap where the tree stands.</p>
        </>
      );
    case 'Remove trees':
      return <p class="hint">Tap a tree to remove it.</p>;
  }
}
