import type { Checkup, Corrections, Device } from '../model/doctor';
import { bayPath } from './api';
import { request } from './http';

export const doctorApi = {
  checkup: () => request<Checkup>('GET', 'doctor'),
  correct: ({ bay, device }: Device, change: Partial<Corrections>) =>
    request<Corrections>('PATCH', `${bayPath(bay)}/corrections`, { device, ...change }),
};
