// Players set up and read through the API, and the page's player picker.
import type { APIRequestContext, Locator, Page } from '@playwright/test';
import type { Profile } from '../../../web/src/model/players';
import type { AnswerOf, BodyOf } from '../../../web/src/model/schema';
import { call } from './play';

export const picker = (within: Page | Locator, name: string) => within.getByRole('combobox', { name, exact: true });

export const addPlayer = (request: APIRequestContext, profile: BodyOf<'addPlayer'>) =>
  call<Profile>(request, 'POST', 'players', profile);
export const profileNow = (request: APIRequestContext, name: string) =>
  call<Profile>(request, 'GET', `players/${encodeURIComponent(name)}`);
export const namesNow = async (request: APIRequestContext) =>
  (await call<AnswerOf<'listPlayers'>>(request, 'GET', 'players')).profiles.map(({ name }) => name).sort();
/** A player's stored shots, the newest first. */
export const shotsOf = async (request: APIRequestContext, player: string) =>
  (await call<AnswerOf<'listShots'>>(request, 'GET', `shots?player=${encodeURIComponent(player)}`)).shots;

export const TWO_DRIVES = 'club,speed_mph,vla_deg,hla_deg,spin_rpm,axis_deg\nDR,140,11,0,2800,0\nDR,142,12,1,2700,2';

/** Stores a file's shots without the page. */
export async function storeShots(
  request: APIRequestContext,
  player: string,
  csv = TWO_DRIVES,
  token?: string,
): Promise<void> {
  const headers = { 'Content-Type': 'text/csv', ...(token && { Authorization: `Bearer ${token}` }) };
  await request.post('/api/v1/import', { params: { player }, data: csv, headers, failOnStatusCode: true });
}
