import type { Corrections, Device } from '../model/doctor';
import type { AnswerOf } from '../model/schema';
import { bayPath } from './api';
import { request, send } from './http';

export const doctorApi = {
  report: () => request<AnswerOf<'askDoctor'>>('GET', 'doctor'),
  bugReport: async () => (await send('GET', 'doctor/report')).blob(),
  /** With an empty change, it only tells the device's present corrections. */
  correct: ({ bay, device }: Pick<Device, 'bay' | 'device'>, change: Partial<Corrections>) =>
    request<AnswerOf<'correctDevice'>>('PATCH', `${bayPath(bay)}/corrections`, { device, ...change }),
};
