import { MathUtils } from 'three';
import { fromAimLine } from '../../model/path';
import type { GreenSlope } from '../../model/putting';
import { HeightField } from './height-field';

/** The green is drawn as a circle that holds the tee and any putt of up to 60 m. */
export const practiceGreen = { aheadM: 26, radiusM: 36 };

const planeM = 72;
const levelM = 208;
const stepM = 8;

/** The plane that putts run on. Far beyond the green it eases back to level, so that the horizon does not tilt. */
export function practiceHeightField({ rise_pct, break_pct }: GreenSlope, aimDeg: number): HeightField {
  const lines = Array.from({ length: (2 * levelM) / stepM + 1 }, (_, index) => index * stepM - levelM);
  return new HeightField(lines, lines, (x, z) => {
    const [ahead, right] = fromAimLine([x, z], aimDeg);
    const share = 1 - MathUtils.smoothstep(Math.hypot(x, z), planeM, levelM);
    return (share * (rise_pct * ahead - break_pct * right)) / 100;
  });
}
