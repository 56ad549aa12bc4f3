// Rounds and games set up and read through the API, for tests of what the page does with them.
import type { APIRequestContext, Locator, Page } from '@playwright/test';
import type { Game, Round } from '../../../web/src/model/course';
import type { GamePlan, RoundAction, RoundPlan } from '../../../web/src/model/play';
import type { Bay } from '../../../web/src/model/wire';
import { PITCH_AND_PUTT } from './pitch-and-putt';

/** A shot of a few metres, which holes nothing on the pitch and putt course. */
export const DUFF = { speed_mps: 7, vla_deg: 20, hla_deg: 0, spin_rpm: 2000, axis_deg: 0 };

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

export async function call<Answer>(request: APIRequestContext, method: string, path: string, data?: object) {
  return (await (await request.fetch(`/api/v1/${path}`, { method, data, failOnStatusCode: true })).json()) as Answer;
}

export const bayNow = (request: APIRequestContext, id = '1') => call<Bay>(request, 'GET', `bays/${id}`);
export const roundNow = (request: APIRequestContext, id: number) => call<Round>(request, 'GET', `rounds/${id}`);
export const startGame = (request: APIRequestContext, plan: GamePlan) => call<Game>(request, 'POST', 'games', plan);
export const endRound = (request: APIRequestContext) => call<Bay>(request, 'DELETE', 'bays/1/round');
export const changeRound = (request: APIRequestContext, action: RoundAction) =>
  call<Bay>(request, 'PATCH', 'bays/1/round', action);

export async function addCourse(request: APIRequestContext): Promise<string> {
  return (await call<{ id: string }>(request, 'POST', 'courses?name=Pitch', PITCH_AND_PUTT)).id;
}

/** Starts a round in bay 1 on the pitch and putt course, and returns the round's id. */
export async function startRound(request: APIRequestContext, names: string[], plan: Partial<RoundPlan> = {}) {
  const players = names.map((name) => ({ name }));
  const { round } = await call<Bay>(request, 'POST', 'bays/1/round', {
    course: await addCourse(request),
    players,
    ...plan,
  });
  if (!round) throw new Error('The round did not start.');
  return round.id;
}

/** Plays a short shot in a bay, first changing its player if one is named. */
export async function hit(request: APIRequestContext, bay = '1', player?: string, speed_mps = DUFF.speed_mps) {
  if (player !== undefined) await call(request, 'PATCH', `bays/${bay}`, { player });
  await call(request, 'POST', `bays/${bay}/shots`, { ...DUFF, speed_mps });
}
