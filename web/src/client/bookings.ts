import { hasCard } from '../model/round';
import { partsToResume } from '../model/round-bays';
import type { AnswerOf } from '../model/schema';
import { bayPath } from './api';
import { query, request } from './http';
import { fetchPage } from './paging';

const bookingPath = (bay: string) => `${bayPath(bay)}/booking`;

export const bookingsApi = {
  start: (bay: string, minutes: number) => request<AnswerOf<'startBooking'>>('POST', bookingPath(bay), { minutes }),
  moveEnd: (bay: string, ends: string) => request<AnswerOf<'extendBooking'>>('PATCH', bookingPath(bay), { ends }),
  end: (bay: string) => request<AnswerOf<'endBooking'>>('DELETE', bookingPath(bay)),
  screenLink: (bay: string) => request<AnswerOf<'getRemoteLink'>>('GET', `${bayPath(bay)}/remote?screen=true`),
  /** The latest rounds that left a bay unfinished: a player's, or anyone's. */
  savedRounds: (player: string | undefined, cancel: AbortSignal) =>
    fetchPage(
      async (page) => {
        const path = `rounds?${query({ ...page, player })}`;
        const { rounds, next } = await request<AnswerOf<'listRounds'>>('GET', path, undefined, cancel);
        return { entries: rounds, next };
      },
      (round) => hasCard(round) && partsToResume(round).length > 0,
      undefined,
    ),
};
