// Everything that the page does differently for a kind of ball. Nothing else looks at whether a ball is inflated.
import type { Ball, Launch } from './wire';

export interface BallKind {
  /** The game that a round becomes with this ball, if that is not golf. */
  game?: string;
  /** How the scene paints the ball. */
  look: 'ball' | 'football';
  /** Whether the ball has markings that show it turning, so that the scene must work out how it lies. */
  showsSpin: boolean;
  /** Whether the ball has a shell that can be soft, and so a pressure. */
  hasShell: boolean;
  /** The launch of a test shot with anything but the putter. Without one, that of the club in hand is used. */
  testLaunch?: Launch;
  /** Whether a full shot is so short that plots and the overhead camera fit the shot, and not the bay's target. */
  fliesShort: boolean;
  /** How far behind the ball the golfer's camera stands on the range, and the least that it sees above the horizon. */
  rangeCamera: { backM: number; skyDeg: number };
  /** How far behind a flying ball the follow camera stays. */
  followM: number;
}

const GOLF: BallKind = {
  look: 'ball',
  showsSpin: false,
  hasShell: false,
  fliesShort: false,
  rangeCamera: { backM: 6.5, skyDeg: 28 },
  followM: 20,
};

const FOOTBALL: BallKind = {
  game: 'footgolf',
  look: 'football',
  showsSpin: true,
  hasShell: true,
  // This kick is low enough to pass under the bar of a goal at 20 m.
  testLaunch: { speed_mps: 24.6, vla_deg: 11, hla_deg: 0, spin_rpm: 300, axis_deg: 0 },
  fliesShort: true,
  rangeCamera: { backM: 9, skyDeg: 9 },
  followM: 8,
};

/** The ball of a shot that names none. The server sends a shot's `ball` only if it is not a golf ball. */
export const GOLF_BALL: Ball = { radius_m: 0.02135, cup_m: 0.108, inflated: false };

export const kindOf = (ball: Ball = GOLF_BALL): BallKind => (ball.inflated ? FOOTBALL : GOLF);

/** The radius that a cup is drawn with: its own, unless the ball needs a wider one. */
export const cupRadius = (ball: Ball, ownDiameterM = 0): number => Math.max(ownDiameterM, ball.cup_m) / 2;
