// Asking the server for answers, and what they leave for the scene and the maps to draw.
import { signal } from '@preact/signals';
import { request } from '../client/http';
import { recall, remember } from '../client/storage';
import type { Answers, ClubChoice, Questions } from '../model/answers';
import type { Path } from '../model/wire';
import { countingChoice } from './counting';
import { customerSignal } from './customer-signal';
import { historyEdits } from './server-state';
import { useRequest } from './use-request';

export const explaining = signal(recall('why') === true);
/** Whether the projector shows the caddie's advice in a round. */
export const caddieWanted = signal(recall('caddie') === true);
/** The last shot with its chief fault mended, while that is being explained. */
export const ghost = signal<Path | null>(null);
/** Where the caddie's balls stop with the chosen club. */
export const cloud = signal<ClubChoice['cloud']>([]);
/** How far above the tee this display supposes the range's target to be. */
export const riseM = customerSignal(0);

export function toggleWhy(): void {
  explaining.value = !explaining.value;
  remember('why', explaining.value);
}

export function toggleCaddie(): void {
  caddieWanted.value = !caddieWanted.value;
  remember('caddie', caddieWanted.value);
}

/**
 * Asks with this display's choice of which shots count. It asks again whenever that or `question` changes, or stored
 * shots are edited, or `basis` changes, which is whatever else the answer rests on.
 */
export function useAnswer<Topic extends keyof Answers>(topic: Topic, question: Questions[Topic], basis?: unknown) {
  const asked = { ...question, ...countingChoice.value };
  return useRequest(
    (cancel) => request<Answers[Topic]>('POST', `answers/${topic}`, asked, cancel),
    [asked, basis, historyEdits.value],
  );
}
