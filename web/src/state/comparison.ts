// The comparison on show. The address holds it, so reload and Back keep it.
import { signal } from '@preact/signals';
import { historyApi } from '../client/history';
import { Refusal } from '../client/http';
import {
  compareQuestion,
  planParameters,
  readPlan,
  sameSet,
  type Comparison,
  type ComparisonPlan,
} from '../model/comparison';
import { sentence } from '../model/format';
import { findProfile, type Profile } from '../model/players';
import { setChoices } from '../model/quick-comparisons';
import { askedBay } from './address';
import { countingChoice, countingQuery } from './counting';
import { useFreshRequest, useLiveRequest } from './use-live-request';

const readAddress = () => readPlan(new URLSearchParams(location.search));

export const plan = signal(readAddress());

export function comparisonLink(path: '/compare' | '/report', wanted: ComparisonPlan): string {
  const parameters = planParameters(wanted);
  if (askedBay !== null) parameters.set('bay', askedBay);
  return `${path}?${parameters.toString()}`;
}

/** Makes a step that Back takes back, unless it only puts the address right. */
export function changePlan(change: Partial<ComparisonPlan>, how: 'pushState' | 'replaceState' = 'pushState'): void {
  const link = comparisonLink('/compare', { ...plan.value, ...change });
  if (link === comparisonLink('/compare', plan.value)) return;
  history[how](null, '', link);
  plan.value = readAddress();
}

/** Follows Back and Forward. Returns how to stop. */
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

/** The differences, which follow new shots. `lacking` says why there are none yet, such as that a set is empty. */
export function useComparison(wanted: ComparisonPlan) {
  const question = { ...compareQuestion(wanted), ...countingChoice.value };
  const ask = async (cancel: AbortSignal): Promise<{ comparison?: Comparison; lacking?: string }> => {
    if (sameSet(wanted.a, wanted.b)) return {};
    try {
      return { comparison: await historyApi.compare(question, cancel) };
    } catch (error) {
      if (error instanceof Refusal && error.status === 409) return { lacking: sentence(error.message) };
      throw error;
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
