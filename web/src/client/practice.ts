import type { DrillPlan } from '../model/drills';
import type { AnswerOf, BodyOf, QueryOf } from '../model/schema';
import { bayPath } from './api';
import { query, request, send } from './http';
import { playerPath } from './players';

export const practiceApi = {
  startDrill: (bay: string, plan: DrillPlan) => request<AnswerOf<'startDrill'>>('POST', `${bayPath(bay)}/drill`, plan),
  changeDrill: (bay: string, action: BodyOf<'changeDrill'>) =>
    request<AnswerOf<'changeDrill'>>('PATCH', `${bayPath(bay)}/drill`, action),
  endDrill: (bay: string) => request<AnswerOf<'endDrill'>>('DELETE', `${bayPath(bay)}/drill`),
  drills: (filter: QueryOf<'listDrills'>, cancel: AbortSignal) =>
    request<AnswerOf<'listDrills'>>('GET', `drills?${query(filter)}`, undefined, cancel),
  drill: (id: number, cancel: AbortSignal) => request<AnswerOf<'getDrill'>>('GET', `drills/${id}`, undefined, cancel),
  deleteDrill: (id: number) => send('DELETE', `drills/${id}`),
  roundGained: (id: number, handicap: number | undefined, cancel: AbortSignal) =>
    request<AnswerOf<'getRoundStrokesGained'>>(
      'GET',
      `rounds/${id}/strokes-gained?${query({ handicap })}`,
      undefined,
      cancel,
    ),
  playerGained: (name: string, handicap: number | undefined, cancel: AbortSignal) =>
    request<AnswerOf<'getPlayerStrokesGained'>>(
      'GET',
      `${playerPath(name)}/strokes-gained?${query({ handicap })}`,
      undefined,
      cancel,
    ),
};
