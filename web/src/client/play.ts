import type { CourseReport, GamePlan, RoundAction, RoundPlan, Swing } from '../model/play';
import type { AnswerOf, QueryOf } from '../model/schema';
import { bayPath } from './api';
import { query, request, send } from './http';

const UPLOAD_TIMEOUT_MS = 120_000;

const coursePath = (id: string) => `courses/${encodeURIComponent(id)}`;

export const playApi = {
  courses: () => request<AnswerOf<'listCourses'>>('GET', 'courses'),
  course: (id: string) => request<AnswerOf<'getCourse'>>('GET', coursePath(id)),
  async addCourse(file: Blob, choices: QueryOf<'addCourse'>): Promise<CourseReport> {
    const body = new Blob([file], { type: 'application/json' });
    return (await (await send('POST', `courses?${query(choices)}`, body, UPLOAD_TIMEOUT_MS)).json()) as CourseReport;
  },
  removeCourse: (id: string) => send('DELETE', coursePath(id)),
  startRound: (bay: string, plan: RoundPlan) => request<AnswerOf<'startRound'>>('POST', `${bayPath(bay)}/round`, plan),
  changeRound: (bay: string, action: RoundAction) =>
    request<AnswerOf<'changeRound'>>('PATCH', `${bayPath(bay)}/round`, action),
  endRound: (bay: string) => request<AnswerOf<'endRound'>>('DELETE', `${bayPath(bay)}/round`),
  swing: (bay: string, swing: Swing) => request<AnswerOf<'swing'>>('POST', `${bayPath(bay)}/swing`, swing),
  clubs: (bay: string) => request<AnswerOf<'listClubs'>>('GET', `${bayPath(bay)}/clubs`),
  startGame: (plan: GamePlan) => request<AnswerOf<'startGame'>>('POST', 'games', plan),
  finishGame: (id: number) => request<AnswerOf<'finishGame'>>('POST', `games/${id}/finish`, {}),
  removeGame: (id: number) => send('DELETE', `games/${id}`),
};
