import type { Course, CourseListing, Game } from '../model/course';
import type { ClubRange, CourseReport, GamePlan, RoundAction, RoundPlan, Swing } from '../model/play';
import type { Bay, Summary } from '../model/wire';
import { bayPath } from './api';
import { query, request, send } from './http';

const UPLOAD_TIMEOUT_MS = 120_000;

const coursePath = (id: string) => `courses/${encodeURIComponent(id)}`;

export const playApi = {
  courses: () => request<{ courses: CourseListing[] }>('GET', 'courses'),
  course: (id: string) => request<Course>('GET', coursePath(id)),
  async addCourse(file: Blob, choices: { name?: string; course?: string }): Promise<CourseReport> {
    const body = new Blob([file], { type: 'application/json' });
    return (await (await send('POST', `courses?${query(choices)}`, body, UPLOAD_TIMEOUT_MS)).json()) as CourseReport;
  },
  removeCourse: (id: string) => send('DELETE', coursePath(id)),
  startRound: (bay: string, plan: RoundPlan) => request<Bay>('POST', `${bayPath(bay)}/round`, plan),
  act: (bay: string, action: RoundAction) => request<Bay>('PATCH', `${bayPath(bay)}/round`, action),
  endRound: (bay: string) => request<Bay>('DELETE', `${bayPath(bay)}/round`),
  swing: (bay: string, swing: Swing) => request<Summary>('POST', `${bayPath(bay)}/swing`, swing),
  clubs: (bay: string) => request<{ clubs: ClubRange[] }>('GET', `${bayPath(bay)}/clubs`),
  startGame: (plan: GamePlan) => request<Game>('POST', 'games', plan),
  finishGame: (id: number) => request<Game>('POST', `games/${id}/finish`, {}),
  removeGame: (id: number) => send('DELETE', `games/${id}`),
};
