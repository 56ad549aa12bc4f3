// A player's strokes gained in the Practice view.
import { counted, momentWords } from '../../model/format';
import { benchmarkWords, gainedWords, GROUPS, PLAYED_GROUPS, type PlayerGained } from '../../model/gained';
import { historyLink } from '../../state/address';
import { startDrill } from '../../state/drill';
import { bay, mayControl } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { Section } from '../layout/section';
import { TrendChart } from '../charts/trend-chart';
import { StartButton } from '../play/start-button';
import { GroupBars, HitCounts } from './gained-totals';

type PlayedRound = PlayerGained['rounds'][number];

/** Fewer holes than this, scaled up to 18, would be mostly luck. */
const LEAST_CHARTED_HOLES = 3;

function Weakest({ gained: { weakest, player } }: { gained: PlayerGained }) {
  if (!weakest) return <p class="weakest note">Finish three holes, and your weakest part is named here.</p>;
  return (
    <div class="weakest">
      <p>
        <span class="label">Weakest part</span> <b>{GROUPS[weakest]}</b>{' '}
        <span class="note">Against a golfer who scores as you do.</span>
      </p>
      {mayControl.value && bay.value && (
        <StartButton primary state={bay.value} onStart={() => startDrill({ kind: 'weakest', player })}>
          <Icon name="target" />
          Practise my weakest
        </StartButton>
      )}
    </div>
  );
}

export function GainedSummary({ gained }: { gained: PlayerGained }) {
  const { per_18, all, rounds, handicap } = gained;
  const countedRounds = rounds.filter(({ holes }) => holes > 0);
  const note = per_18
    ? `For 18 holes against ${benchmarkWords(handicap)}, from ${counted(all.holes, 'hole')} in ${counted(countedRounds.length, 'round')}.`
    : 'Play a round with your own ball, and this shows where your strokes go.';
  return (
    <Section title="Strokes gained" note={note}>
      {per_18 && <GroupBars {...per_18} />}
      {per_18 && <HitCounts totals={all} puttsPer18={per_18.putts} />}
      <Weakest gained={gained} />
    </Section>
  );
}

export function GainedTrends({ gained }: { gained: PlayerGained }) {
  const rounds = gained.rounds.filter(({ holes }) => holes >= LEAST_CHARTED_HOLES).reverse();
  const charts: [string, (round: PlayedRound) => number][] = [
    ['In all', ({ total }) => total],
    ...PLAYED_GROUPS.map((group): (typeof charts)[number] => [GROUPS[group], ({ groups }) => groups[group]]),
    ['Putts', ({ putts }) => putts],
  ];
  const note =
    rounds.length > 1
      ? 'Each round scaled to 18 holes, with the latest figure. More is better, except for putts.'
      : 'Trends appear here after two rounds of three holes or more.';
  return (
    <Section title="Over time" note={note}>
      {rounds.length > 1 && (
        <div class="multiples gained-trends">
          {charts.map(([name, read]) => {
            const points = rounds.map((round) => {
              const value = (18 * read(round)) / round.holes;
              return { time: round.played, value, words: name === 'Putts' ? value.toFixed(1) : gainedWords(value) };
            });
            return (
              <figure key={name}>
                <figcaption>
                  {name} <b>{points.at(-1)?.words}</b>
                </figcaption>
                <TrendChart label={name} points={points} />
              </figure>
            );
          })}
        </div>
      )}
    </Section>
  );
}

function roundNote({ played, holes, fairways, greens, putts }: PlayedRound): string {
  const counts = [
    counted(holes, 'hole'),
    fairways.of > 0 && `${fairways.hit}/${fairways.of} fairways`,
    `${greens.hit}/${greens.of} greens`,
    counted(putts, 'putt'),
  ];
  return [momentWords(played), ...(holes > 0 ? counts : ['No strokes to count'])].filter(Boolean).join(' · ');
}

export function GainedRounds({ gained: { rounds, player } }: { gained: PlayerGained }) {
  if (rounds.length === 0) return null;
  return (
    <Section title="Rounds" note="Tap one for its card and its costliest strokes.">
      <ul>
        {rounds.map((round) => (
          <li key={round.round}>
            <a class="button" href={`${historyLink(player)}&round=${round.round}`}>
              <span>
                <bdi>{round.course_name}</bdi> <span class="note">{roundNote(round)}</span>
              </span>{' '}
              <span class="results">
                <b>{gainedWords(round.holes > 0 ? round.total : undefined)}</b>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}
