import { useState } from 'preact/hooks';
import { practiceApi } from '../../client/practice';
import { gainedWords, strokeWords, type GainedStroke } from '../../model/gained';
import { sameName } from '../../model/players';
import { benchmark } from '../../state/benchmark';
import { units } from '../../state/preferences';
import { bay, historyEdits, mayControl } from '../../state/server-state';
import { replayStroke } from '../../state/stroke-replay';
import { useRequest } from '../../state/use-request';
import { Icon } from '../controls/icon';
import { Select } from '../controls/select';
import { StartButton } from '../play/start-button';
import { BenchmarkSelect, GroupBars, HitCounts } from './gained-totals';

function Strokes({ label, roundId, strokes }: { label: string; roundId: number; strokes: GainedStroke[] }) {
  return (
    <ol class="gained-strokes" aria-label={label}>
      {strokes.map((stroke, index) => {
        const { hole, stroke: number, gained, replay } = stroke;
        return (
          <li key={index}>
            <span>
              Hole {hole}, stroke {number} <small>{strokeWords(stroke, units.value)}</small>
            </span>{' '}
            <b class="amount">{gainedWords(gained, 2)}</b>
            {replay && mayControl.value && bay.value && (
              <StartButton
                state={bay.value}
                name={`Retry stroke ${number} of hole ${hole}`}
                onStart={() => replayStroke(roundId, replay)}
              >
                <Icon name="replay" />
                Retry
              </StartButton>
            )}
          </li>
        );
      })}
    </ol>
  );
}

interface Props {
  roundId: number;
  /** Changes when the round does. */
  revision?: number;
  /** Whose strokes come first, if they are in the round. */
  player: string | undefined;
}

/** Where one player's strokes went in a round, with a way to play any of them again. */
export function RoundGained({ roundId, revision, player = '' }: Props) {
  const [chosen, setChosen] = useState<number>();
  const [showsAll, setShowsAll] = useState(false);
  const { answer, failure } = useRequest(
    (cancel) => practiceApi.roundGained(roundId, benchmark.value, cancel),
    [roundId, revision, benchmark.value, historyEdits.value],
  );
  const players = answer?.players ?? [];
  const usual = players.findIndex(({ name }) => sameName(name, player));
  const index = chosen !== undefined && chosen < players.length ? chosen : Math.max(usual, 0);
  const own = players[index];
  const costliest = own?.costliest.flatMap((at) => own.strokes[at] ?? []) ?? [];
  return (
    <section class="round-gained" aria-label="Strokes gained">
      <header>
        <h3>Strokes gained</h3>
        {players.length > 1 && (
          <Select label="By" options={players.map(({ name }, at) => [at, name])} chosen={index} onChoose={setChosen} />
        )}
        <BenchmarkSelect />
      </header>
      {failure && <p class="failure">{failure}</p>}
      {own?.strokes.length === 0 && (
        <p class="note">
          No strokes to count. They count once their hole is finished, and are lost when another player of the round is
          erased.
        </p>
      )}
      {own && own.strokes.length > 0 && (
        <>
          <div>
            <GroupBars {...own} />
            <HitCounts totals={own} />
          </div>
          <div>
            <h4 class="label">Costliest strokes</h4>
            <Strokes label="Costliest strokes" roundId={roundId} strokes={costliest} />
            {costliest.length === 0 && <p class="note">No shot that was hit lost anything.</p>}
          </div>
          <details onToggle={(event) => setShowsAll(event.currentTarget.open)}>
            <summary>Every stroke</summary>
            {showsAll && <Strokes label="Every stroke" roundId={roundId} strokes={own.strokes} />}
          </details>
        </>
      )}
    </section>
  );
}
