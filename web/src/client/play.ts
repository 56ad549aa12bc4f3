import type {
  CourseReport,
  GamePlan,
  RecordingCheck,
  RoundAction,
  RoundPlan,
  StoredRoundAction,
  Swing,
} from '../model/play';
import type { AnswerOf, BodyOf, QueryOf } from '../model/schema';
import { bayPath } from './api';
import { query, request, send } from './http';

/** The most that the server takes in one request to add a course. */
export const LARGEST_COURSE_MIB = 16;
export const LARGEST_RECORDING_MIB = 16;
const UPLOAD_TIMEOUT_MS = 120_000;

const coursePath = (id: string) => `courses/${encodeURIComponent(id)}`;

export const playApi = {
  courses: () => request<AnswerOf<'listCourses'>>('GET', 'courses'),
  course: (id: string) => request<AnswerOf<'getCourse'>>('GET', coursePath(id)),
  async addCourse(file: Blob, choices: QueryOf<'addCourse'>): Promise<CourseReport> {
    const body = new Blob([file], { type: 'application/json' });
    return (await (await send('POST', `courses?${query(choices)}`, body, UPLOAD_TIMEOUT_MS)).json()) as CourseReport;
  },
  editCourse: (id: string, edit: BodyOf<'editCourse'>) =>
    request<CourseReport>('PATCH', coursePath(id), edit, undefined, UPLOAD_TIMEOUT_MS),
  undoCourseEdit: (id: string, revision: number) =>
    request<CourseReport>('POST', `${coursePath(id)}/undo`, { revision }, undefined, UPLOAD_TIMEOUT_MS),
  courseFile: async (id: string) => (await send('GET', `${coursePath(id)}/file`)).blob(),
  removeCourse: (id: string) => send('DELETE', coursePath(id)),
  rating: (id: string, cancel: AbortSignal) =>
    request<AnswerOf<'getCourseRating'>>('GET', `${coursePath(id)}/rating`, undefined, cancel),
  startRoundInBays: (plan: RoundPlan) => request<AnswerOf<'startRoundInBays'>>('POST', 'rounds', plan),
  startRound: (bay: string, plan: RoundPlan) => request<AnswerOf<'startRound'>>('POST', `${bayPath(bay)}/round`, plan),
  changeRound: (bay: string, action: RoundAction) =>
    request<AnswerOf<'changeRound'>>('PATCH', `${bayPath(bay)}/round`, action),
  endRound: (bay: string) => request<AnswerOf<'endRound'>>('DELETE', `${bayPath(bay)}/round`),
  round: (id: number) => request<AnswerOf<'getRound'>>('GET', `rounds/${id}`),
  changeStoredRound: (id: number, action: StoredRoundAction) =>
    request<AnswerOf<'changeStoredRound'>>('PATCH', `rounds/${id}`, action),
  recording: async (id: number) => (await send('GET', `rounds/${id}/recording`, undefined, UPLOAD_TIMEOUT_MS)).blob(),
  async checkRecording(file: Blob): Promise<RecordingCheck> {
    const body = new Blob([file], { type: 'application/json' });
    return (await (await send('POST', 'recorded-rounds', body, UPLOAD_TIMEOUT_MS)).json()) as RecordingCheck;
  },
  swing: (bay: string, swing: Swing) => request<AnswerOf<'swing'>>('POST', `${bayPath(bay)}/swing`, swing),
  clubs: (bay: string) => request<AnswerOf<'listClubs'>>('GET', `${bayPath(bay)}/clubs`),
  startGame: (plan: GamePlan) => request<AnswerOf<'startGame'>>('POST', 'games', plan),
  previewGame: (plan: GamePlan, cancel: AbortSignal) =>
    request<AnswerOf<'previewGame'>>('POST', 'games/preview', plan, cancel),
  undoGameShot: (id: number, shot: BodyOf<'undoGameShot'>) =>
    request<AnswerOf<'undoGameShot'>>('POST', `games/${id}/undo`, shot),
  game: (id: number) => request<AnswerOf<'getGame'>>('GET', `games/${id}`),
  finishGame: (id: number) => request<AnswerOf<'finishGame'>>('POST', `games/${id}/finish`, {}),
  removeGame: (id: number) => send('DELETE', `games/${id}`),
};
