import type { Object3D, Vector3 } from 'three';
import { fromSi } from '../model/units';
import type { DistanceUnit, SceneBay } from './interface';
import type { HeightField } from './land/height-field';
import type { Target } from './marks/targets';
import type { Obstacles } from './view/obstacles';
import type { Quality } from './view/quality';

/** How the next stroke is set up. */
export interface Setup {
  bay: SceneBay;
  unit: DistanceUnit;
  /** Where the user is dragging the bay's target, or null if it is not being dragged. */
  dragged: Vector3 | null;
}

/** Somewhere to play: the range, or a hole of a course. */
export interface Site extends Object3D {
  readonly heightField: HeightField;
  readonly obstacles: Obstacles;
  /** Where the next stroke is played from. */
  readonly origin: Vector3;
  /** The hole's line of play, or null on the range. */
  readonly route: Vector3[] | null;
  /** Where the cameras look, for a stroke from `origin` along `aim` radians. */
  sight(setup: Setup, origin: Vector3, aim: number, putting: boolean): Vector3;
  /** Brings the land up to date, and returns the flags that stand on it. */
  build(setup: Setup, quality: Quality): Target[];
  dispose(): void;
}

export const ownColour = 0xffd23c;

/** The sign of the bay's own target, or of the pin. Golfers who count yards count their putts in feet. */
export function ownSign(metres: number, { bay, unit }: Setup): Target['sign'] {
  const shownUnit = bay.putting && unit === 'yd' && metres < 40 ? 'ft' : unit;
  return { figure: fromSi(metres, shownUnit).toFixed(0), unit: shownUnit, filled: true };
}
