import { useEffect, useState } from 'preact/hooks';
import { historyApi } from '../client/history';
import { Remarks } from '../components/answers/remarks';
import { Results } from '../components/compare/results';
import { SetForm } from '../components/compare/set-form';
import { firstTap } from '../components/controls/double-tap';
import { Icon } from '../components/controls/icon';
import { RecordsFrame } from '../components/layout/records-frame';
import { ViewLink } from '../components/layout/view-header';
import { sameSet, setNames } from '../model/comparison';
import type { Profile } from '../model/players';
import type { QuickComparison } from '../model/quick-comparisons';
import { changePlan, comparisonLink, followPlan, plan, useComparison, useSetChoices } from '../state/comparison';
import { seesEveryone } from '../state/privacy';
import { useLiveRequest } from '../state/use-live-request';

function QuickChoices({ offered }: { offered: QuickComparison[] }) {
  const { a, b } = plan.value;
  const { player } = a;
  return (
    <div class="quick-choices" role="group" aria-label="Quick choices">
      {offered.map(({ name, ...quick }) => {
        const sets = { a: { ...quick.a, player }, b: { ...quick.b, player } };
        // Which club is the newer changes as a player takes turns with them, so either order is the same choice.
        const chosen = (sameSet(sets.a, a) && sameSet(sets.b, b)) || (sameSet(sets.a, b) && sameSet(sets.b, a));
        return (
          <button key={name} aria-pressed={chosen} onClick={() => chosen || changePlan(sets)}>
            <bdi>{name}</bdi>
          </button>
        );
      })}
      <button class="swap" disabled={sameSet(a, b)} onClick={firstTap(() => changePlan({ a: b, b: a }))}>
        Swap A and B
      </button>
    </div>
  );
}

function Sets({ players, profiles }: { players: string[]; profiles: Profile[] }) {
  const { a, b } = plan.value;
  const choicesA = useSetChoices(a.player, profiles);
  const ownChoicesB = useSetChoices(b.player, profiles, b.player !== a.player);
  const choicesB = b.player === a.player ? choicesA : ownChoicesB;
  const { comparison, lacking, gone, failure } = useComparison(plan.value);
  const names = setNames(plan.value, [...(choicesA?.sessions ?? []), ...(choicesB?.sessions ?? [])]);
  return (
    <>
      <QuickChoices offered={choicesA?.quick ?? []} />
      <div class="set-forms">
        <SetForm side="a" players={players} choices={choicesA} />
        <SetForm side="b" players={players} choices={choicesB} />
      </div>
      {sameSet(a, b) ? (
        <section class="card empty">
          <Icon name="compare" />
          <h2>Choose two sets of shots</h2>
          <p>
            Make A and B differ by club, ball, tag, session or days. To tell two drivers apart, give each a label in the
            player’s bag.
          </p>
        </section>
      ) : comparison ? (
        <Results comparison={comparison} names={names} />
      ) : gone ? (
        <section class="card empty" role="status">
          <h2>{gone}</h2>
          <p>They may have been renamed, merged or erased. Choose another player above.</p>
        </section>
      ) : lacking ? (
        <section class="card empty" role="status">
          <h2>{lacking}</h2>
          <p>
            Hit some more, and they appear here. Or change the sets above. Test shots, course strokes and part swings
            count only if they are switched on in History.
          </p>
        </section>
      ) : (
        <section class="card empty" role="status">
          {failure ? <Remarks failure={failure} /> : <p>Comparing…</p>}
        </section>
      )}
    </>
  );
}

function Contents() {
  const { answer, failure } = useLiveRequest(historyApi.players, null);
  const [started, setStarted] = useState(false);
  const withShots = [...(answer?.players ?? [])].sort((a, b) => Date.parse(b.last) - Date.parse(a.last));
  const players = [
    ...new Set([...withShots.map(({ player }) => player), ...(answer?.profiles ?? []).map(({ name }) => name)]),
  ];
  // An address that names no sets opens on whoever hit last.
  useEffect(() => {
    if (started || players.length === 0) return;
    const { a, b } = plan.value;
    const player = players[0];
    if ((sameSet(a, {}) && sameSet(b, {})) || !seesEveryone.value)
      changePlan({ a: { ...a, player: a.player ?? player }, b: { ...b, player: b.player ?? player } }, 'replaceState');
    setStarted(true);
  }, [players.length]);
  if (!answer) return <Remarks failure={failure} />;
  if (players.length === 0)
    return (
      <section class="card empty">
        <Icon name="compare" />
        <h2>No shots yet</h2>
        <p>Hit some with each of two clubs or balls, and see here whether they really differ.</p>
      </section>
    );
  return started ? <Sets players={players} profiles={answer.profiles} /> : null;
}

export function CompareView() {
  useEffect(followPlan, []);
  const { a, b } = plan.value;
  const tools = !sameSet(a, b) && <ViewLink href={comparisonLink('/report', plan.value)} icon="print" label="Report" />;
  return (
    <RecordsFrame title="Compare" player={a.player} tools={tools}>
      <Contents />
    </RecordsFrame>
  );
}
