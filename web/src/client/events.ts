import type { EventChange, EventPlan } from '../model/events';
import type { AnswerOf, BodyOf } from '../model/schema';
import { request } from './http';

export const eventPath = (id: number) => `events/${id}`;
export const seasonPath = (name: string) => `seasons/${encodeURIComponent(name)}`;

export const eventsApi = {
  list: () => request<AnswerOf<'listEvents'>>('GET', 'events'),
  add: (plan: EventPlan) => request<AnswerOf<'addEvent'>>('POST', 'events', plan),
  change: (id: number, change: EventChange) => request<AnswerOf<'changeEvent'>>('PATCH', eventPath(id), change),
  cancel: (id: number) => request<AnswerOf<'cancelEvent'>>('DELETE', eventPath(id)),
  leaderboard: (id: number, cancel: AbortSignal) =>
    request<AnswerOf<'getLeaderboard'>>('GET', eventPath(id), undefined, cancel),
  season: (name: string, cancel: AbortSignal) =>
    request<AnswerOf<'getSeason'>>('GET', seasonPath(name), undefined, cancel),
};

export const brandingApi = {
  read: () => request<AnswerOf<'getBranding'>>('GET', 'branding'),
  change: (change: BodyOf<'changeBranding'>) => request<AnswerOf<'changeBranding'>>('PATCH', 'branding', change),
};
