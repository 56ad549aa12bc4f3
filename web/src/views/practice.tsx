import { useLayoutEffect } from 'preact/hooks';
import { practiceApi } from '../client/practice';
import { Icon } from '../components/controls/icon';
import { Select } from '../components/controls/select';
import { DrillResults, DrillTrends } from '../components/drill/drill-history';
import { BenchmarkSelect } from '../components/gained/gained-totals';
import { GainedRounds, GainedSummary, GainedTrends } from '../components/gained/player-gained';
import { RecordsFrame } from '../components/layout/records-frame';
import { findProfile } from '../model/players';
import { benchmark } from '../state/benchmark';
import { profiles, profilesFailure, profilesLoaded, useProfileSearch } from '../state/players';
import { askedProgress, followProgressAddress, followRename, resultsBasis, showProgress } from '../state/progress';
import { useRenames } from '../state/renamed-players';
import { dialog } from '../state/screen';
import { bay, mayControl } from '../state/server-state';
import { useRequest } from '../state/use-request';

function Progress({ player }: { player: string }) {
  const { answer: gained, failure } = useRequest(
    (cancel) => practiceApi.playerGained(player, benchmark.value, cancel),
    [player, benchmark.value, resultsBasis.value],
  );
  if (!gained && !failure) return null;
  return (
    <>
      {failure && (
        <p class="callout" data-tone="bad" role="alert">
          <b>Strokes gained not loaded</b> {failure}
        </p>
      )}
      {gained && (
        <div class="gained-overview">
          <GainedSummary gained={gained} />
          <GainedTrends gained={gained} />
        </div>
      )}
      <DrillTrends player={player} />
      <div class="past-play">
        <DrillResults player={player} />
        {gained && <GainedRounds gained={gained} />}
      </div>
    </>
  );
}

function StartDrill({ primary }: { primary?: boolean }) {
  if (!mayControl.value || !bay.value) return null;
  return (
    <button class={primary ? 'primary' : undefined} onClick={() => (dialog.value = 'practice')}>
      <Icon name="target" />
      Start a drill
    </button>
  );
}

function NoPlayer({ named }: { named: boolean }) {
  return (
    <section class="card empty">
      <Icon name="target" />
      <h2>{named ? 'No such player here' : 'No players yet'}</h2>
      <p>
        {named
          ? 'They may have been renamed, merged or erased. Choose a player above.'
          : 'Play a round or a drill under your name. This page then shows where your strokes go, and how you improve.'}
      </p>
      {!named && <StartDrill primary />}
    </section>
  );
}

/** The player in the address, or else the bay's, or else whoever played last. */
function Contents() {
  const asked = askedProgress.value.player;
  const wanted = asked ?? bay.value?.player ?? '';
  const found = findProfile(useProfileSearch(wanted), wanted);
  const player = (found ?? (asked === undefined ? profiles.value[0] : undefined))?.name;
  const names = [...new Set([...profiles.value.map(({ name }) => name), ...(player === undefined ? [] : [player])])];
  useRenames(asked, followRename);
  if (!profilesLoaded.value) return <p class="failure">{profilesFailure.value}</p>;
  if (names.length === 0) return <NoPlayer named={false} />;
  return (
    <>
      <div class="filters" role="group" aria-label="Filters">
        <Select
          label="Player"
          options={names.sort((a, b) => a.localeCompare(b)).map((name) => [name, name])}
          chosen={player}
          onChoose={(name) => showProgress({ player: name })}
        />
        {player !== undefined && <BenchmarkSelect />}
        <StartDrill />
      </div>
      {player === undefined ? <NoPlayer named={asked !== undefined} /> : <Progress key={player} player={player} />}
    </>
  );
}

/** Where a player's strokes go, and how their drills have gone. */
export function PracticeView() {
  useLayoutEffect(followProgressAddress, []);
  return (
    <RecordsFrame title="Practice" player={askedProgress.value.player}>
      <Contents />
    </RecordsFrame>
  );
}
