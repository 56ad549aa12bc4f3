import type { PaceAnswer, PuttRead } from '../model/putting';
import type { BodyOf } from '../model/schema';
import { request } from './http';

export const puttingApi = {
  read: (question: BodyOf<'readPutt'>) => request<PuttRead>('POST', 'answers/read-putt', question),
  pace: (question: BodyOf<'askPuttingPace'>) => request<PaceAnswer>('POST', 'answers/putting-pace', question),
};
