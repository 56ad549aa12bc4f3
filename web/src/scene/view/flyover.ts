import { CatmullRomCurve3, MathUtils, Vector3 } from 'three';
import type { HeightField } from '../land/height-field';
import { type Pose, poseBetween } from './pose';

const { degToRad, lerp, smoothstep } = MathUtils;
const spread = Math.tan(degToRad(25));
/** The flight starts this far behind the tee, and ends this far short of the pin. */
const behindM = 25;
const shortM = 42;
const lookAheadM = 110;

/** A flight down a hole's line of play, from above the tee to a view of the green. */
export class Flyover {
  readonly durationS: number;
  private readonly line: CatmullRomCurve3;
  private readonly lengthM: number;

  constructor(
    route: Vector3[],
    private readonly heightField: HeightField,
  ) {
    this.line = new CatmullRomCurve3(route);
    this.lengthM = Math.max(this.line.getLength(), 1);
    this.durationS = Math.min(3.5 + this.lengthM / 110, 9);
  }

  poseAt(elapsedS: number): Pose {
    const share = smoothstep(elapsedS, 0, this.durationS - 0.5);
    const alongM = lerp(-behindM, Math.max(this.lengthM - shortM, -behindM), share);
    const eye = this.pointAt(alongM);
    const cruiseM = Math.min(16 + this.lengthM / 20, 36);
    eye.y = Math.max(eye.y, this.heightField.heightAt(eye.x, eye.z)) + lerp(cruiseM, 15, smoothstep(share, 0.6, 1));
    return poseBetween(eye, this.pointAt(Math.min(alongM + lookAheadM, this.lengthM)), spread);
  }

  /** The point of the line at a distance from the tee. Behind the tee, the line goes straight on. */
  private pointAt(alongM: number): Vector3 {
    if (alongM >= 0) return this.line.getPointAt(alongM / this.lengthM, new Vector3());
    return this.line.getPointAt(0).addScaledVector(this.line.getTangentAt(0), alongM);
  }
}
