// The video of a swing, and the limits on how many are kept.
import type { BayVisit } from './bookings';
import { clubTitle } from './clubs';
import { toLocalField } from './local-time';
import type { Outcome, Strike } from './wire';

export const MOST_CLIPS = 50;
export const MOST_CLIP_MEGABYTES = 200;
/** How long a clip runs on after the shot is reported, and the choices of how long before that it starts. */
export const TAIL_S = 1;
export const LEAD_S = { least: 1, usual: 3, most: 8 };

export interface Footage {
  video: Blob;
  /** When each frame starts, in seconds from the first. */
  frameTimes: number[];
}

export interface Clip extends Footage {
  id: string;
  strike: Strike;
  outcome?: Outcome;
  visit: BayVisit;
}

/** A shot's number is not enough, since another data folder may be served at the same address. */
export const clipId = ({ shot_id, time }: Strike): string => `${Math.floor(Date.parse(time) / 1000)}-${shot_id}`;

export const newestFirst = (clips: Clip[]): Clip[] =>
  [...clips].sort((a, b) => Date.parse(b.strike.time) - Date.parse(a.strike.time));

export const megabytesOf = (clips: Clip[]): number => clips.reduce((sum, { video }) => sum + video.size, 0) / 1e6;

/** The oldest clips, which must go for the rest to be within the limits. */
export function overLimits(clips: Clip[]): Clip[] {
  const sorted = newestFirst(clips);
  return sorted.filter(
    (_, index) => index >= MOST_CLIPS || megabytesOf(sorted.slice(0, index + 1)) > MOST_CLIP_MEGABYTES,
  );
}

/** Such as "swing-Sam-7-iron-2026-05-01-18-30-412.mp4", which ends with the shot's number. */
export function clipFileName({ strike }: Clip): string {
  const moment = toLocalField(new Date(strike.time)).replace('T', ' ');
  const parts = ['swing', strike.player, clubTitle(strike), moment, strike.shot_id].filter(Boolean);
  return `${parts.join('-').replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')}.mp4`;
}
