// The comparison on show. The address holds it, so reload and Back keep it.
import { signal } from '@preact/signals';
import { historyApi } from '../client/history';
import { Refusal } from '../client/http';
import { playersApi } from '../client/players';
import {
  compareQuestion,
  planParameters,
  readPlan,
  sameSet,
  SIDES,
  type Comparison,
  type ComparisonPlan,
  type ShotSets,
  type Side,
} from '../model/comparison';
import { sentence } from '../model/format';
import { findProfile, type Profile } from '../model/players';
import { setChoices } from '../model/quick-comparisons';
import { askedBay } from './address';
import { countingChoice, countingQuery } from './counting';
import { useRenames } from './renamed-players';
import { useFreshRequest, useLiveRequest } from './use-live-request';

const readAddress = () => readPlan(new URLSearchParams(location.search));

export const plan = signal(readAddress());

export function comparisonLink(path: string, wanted: ComparisonPlan): string {
  const parameters = planParameters(wanted);
  if (askedBay !== null) parameters.set('bay', askedBay);
  return `${path}?${parameters.toString()}`;
}

/** Makes a step that Back takes back, unless it only puts the address right. */
export function changePlan(change: Partial<ComparisonPlan>, how: 'pushState' | 'replaceState' = 'pushState'): void {
  const link = comparisonLink(location.pathname, { ...plan.value, ...change });
  if (link === comparisonLink(location.pathname, plan.value)) return;
  history[how](null, '', link);
  plan.value = readAddress();
}

/** Follows Back and Forward. Returns a cleanup function. */
export function followPlan(): () => void {
  const read = () => (plan.value = readAddress());
  addEventListener('popstate', read);
  return () => removeEventListener('popstate', read);
}

/** What there is to choose from among a player's shots, or everyone's. */
export function useSetChoices(player: string | undefined, profiles: readonly Profile[], wanted = true) {
  const bag = (player && findProfile(profiles, player)?.bag) || [];
  const { answer } = useLiveRequest(
    async () =>
      wanted
        ? Promise.all([historyApi.stats({ player }, countingQuery.value), historyApi.latest({ player })])
        : undefined,
    [player, wanted, countingQuery.value],
  );
  return answer && setChoices(answer[0], answer[1].shots, bag);
}

function renameIn(side: Side, player: string): void {
  changePlan({ [side]: { ...plan.value[side], player } }, 'replaceState');
}

/** Says which set's player the server no longer knows, if one's is. */
async function gonePlayerWords(sets: ShotSets, cancel: AbortSignal): Promise<string | undefined> {
  for (const side of SIDES) {
    const { player } = sets[side];
    if (player && !findProfile((await playersApi.list(player, cancel)).profiles, player))
      return `The player of set ${side.toUpperCase()} is no longer here`;
  }
}

/**
 * The differences, which follow new shots and a player's new name. `lacking` says why there are none yet, such as that a
 * set is empty, and `gone` why there will be none.
 */
export function useComparison(wanted: ComparisonPlan) {
  useRenames(wanted.a.player, (player) => renameIn('a', player));
  useRenames(wanted.b.player, (player) => renameIn('b', player));
  const question = { ...compareQuestion(wanted), ...countingChoice.value };
  const ask = async (cancel: AbortSignal): Promise<{ comparison?: Comparison; lacking?: string; gone?: string }> => {
    if (sameSet(wanted.a, wanted.b)) return {};
    try {
      return { comparison: await historyApi.compare(question, cancel) };
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 409)) throw error;
      return { lacking: sentence(error.message), gone: await gonePlayerWords(wanted, cancel) };
    }
  };
  const { answer, failure } = useLiveRequest(ask, question);
  return { ...answer, failure };
}

/** Plays the sets round the plan's course. That is slow, so it is done again only when their figures have changed. */
export function useStrokes(wanted: ComparisonPlan, { differences }: Comparison) {
  const question = { ...compareQuestion(wanted), ...countingChoice.value, course: wanted.course };
  return useFreshRequest(
    async (cancel) => (wanted.course === undefined ? null : (await historyApi.compare(question, cancel)).strokes),
    [question, differences],
  );
}
