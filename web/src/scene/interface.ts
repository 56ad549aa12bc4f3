import type { Course, Game, Round } from '../model/course';
import type { GreenSlope } from '../model/putting';
import type { Ball, Knot, Panel, Path, Range, ShotEvent, SoftBody } from '../model/wire';

export type CameraName = 'golfer' | 'follow' | 'landing' | 'side' | 'overhead' | 'free';
export type QualityName = 'high' | 'medium' | 'low';
export type QualityChoice = 'auto' | QualityName;
export type DistanceUnit = 'yd' | 'm';

export interface SceneShot {
  id: number;
  knots: Knot[];
  events: ShotEvent[];
  aimDeg: number;
  axisDeg: number;
  /** The ball that was hit. The server leaves it out for a golf ball. */
  ball?: Ball;
  /** The nets that stood when it was hit, and how they moved. */
  panels?: Panel[];
  bodies?: SoftBody[];
  /** The hole that it was played on, if any. */
  hole?: number;
  /** `performance.now()` at the strike. Far in the past shows the ball at rest. */
  startedAt: number;
}

export interface SceneBay {
  targetM: number;
  aimDeg: number;
  surface: string;
  windMps: number;
  windFromDeg: number;
  putting: boolean;
  /** Null unless the next shot is a putt on the practice green. */
  practiceGreen: GreenSlope | null;
  ball: Ball;
  panels: Panel[];
}

export interface ScenePlay {
  course: Course;
  round: Round;
}

export type GameMarks = Pick<Game, 'conditions' | 'pin' | 'grid' | 'targets'>;

export interface RangeScene {
  setRange(range: Range): void;
  /** Shows the round's hole in place of the range, or with null the range again. */
  setPlay(play: ScenePlay | null): void;
  /** Draws a game's pin, grid or targets on the range. Null removes them. */
  setGame(game: GameMarks | null): void;
  setBay(bay: SceneBay): void;
  /** Sets the unit of the distance signs. */
  setDistanceUnit(unit: DistanceUnit): void;
  setCamera(camera: CameraName): void;
  setQuality(choice: QualityChoice): void;
  /** Flies the camera down the hole on show, until that is done or a shot, a tap or a key cuts it short. */
  flyOver(): void;
  /** Takes over from the last shot, and plays by itself. The same id again is a replay, with no second tracer. */
  showShot(shot: SceneShot): void;
  /** Draws a whole flight at once, in another colour than a played shot. Null removes it. */
  setPreview(knots: Knot[] | null): void;
  /** Draws the path of a putt that has been read. Null removes it. */
  setPuttLine(path: Path | null): void;
  clearShots(): void;
  dispose(): void;
}

export interface SceneOptions {
  /** Draws only the tracers and the ball, to lie over video. */
  transparent?: boolean;
  /** The user dragged or double-tapped the movable target to there. Without this it cannot be moved. */
  onPickTarget?: (x: number, z: number) => void;
  /** The user tapped the ground of a course, at this bearing from the ball. */
  onPickAim?: (aimDeg: number) => void;
  /** The user began to orbit, pan or zoom. */
  onFreeCamera?: () => void;
  /** Called with the quality in use, at first and whenever it changes. */
  onQuality?: (name: QualityName) => void;
  /** Called when a flyover starts and ends. */
  onFlyover?: (flying: boolean) => void;
  /** The browser took WebGL away, and has not given it back after a few seconds. */
  onLost?: () => void;
}
