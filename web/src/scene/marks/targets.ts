import { Group, MathUtils, type PerspectiveCamera, Vector2, Vector3 } from 'three';
import { fromSi } from '../../model/units';
import type { Range } from '../../model/wire';
import type { DistanceUnit } from '../interface';
import type { Relief } from '../land/relief';
import { discard, type Layer } from '../layers';
import { createFlags, type Flag, flagHeightM, leastFlagShare } from './flags';
import type { Viewport } from './screen';
import { Sign } from './sign';
import { type Plate, raisedClear } from './sign-layout';
import { createSpots } from './spots';

const ownColour = 0xffd23c;
const cupColour = 0xffffff;
const fixedColours = [0xf0453a, 0xffffff, 0x3c9bff];
const mostSigns = 16;
/** The bay's own flag takes the place of a fixed one as near as this. */
const sameFlagM = 2;

export interface TargetPlan {
  range: Range;
  relief: Relief;
  /** The bay's own, movable target. */
  own: Vector3 | null;
  unit: DistanceUnit;
  putting: boolean;
  fontFamily: string;
}

/** The flags, cups and distance signs. */
export class Targets extends Group {
  /** The air's velocity. */
  readonly wind = new Vector3();
  private drawn: Layer[] = [];
  private signs: { sign: Sign; place: Vector3; own: boolean }[] = [];

  constructor(private readonly viewport: Viewport) {
    super();
  }

  build({ range, relief, own, unit, putting, fontFamily }: TargetPlan): void {
    const ownFlags: Flag[] = own ? [{ place: own, colour: ownColour }] : [];
    const greens = range.targets.map(({ centre }, index) => ({
      place: relief.pointAt(...centre),
      colour: fixedColours[index % fixedColours.length] ?? cupColour,
    }));
    const otherGreens = greens.filter(({ place }) => !own || place.distanceTo(own) > sameFlagM);
    const cups = range.cups.map(({ centre, diameter_m }) => ({
      place: relief.pointAt(...centre),
      colour: cupColour,
      radiusM: diameter_m / 2,
    }));

    this.demolish();
    this.drawn = [
      createFlags(this.viewport, [...otherGreens, ...cups, ...ownFlags], this.wind),
      createSpots(
        this.viewport,
        'cup',
        cups.map(({ place, radiusM }) => [place.x, place.y, place.z, radiusM]),
      ),
    ];
    this.signs = [...ownFlags, ...(putting ? [] : otherGreens)].slice(0, mostSigns).map(({ place, colour }) => {
      const isOwn = place === own;
      const metres = Math.hypot(place.x, place.z);
      const shownUnit = putting && unit === 'yd' && metres < 40 ? 'ft' : unit;
      const figure = fromSi(metres, shownUnit).toFixed(0);
      const face = { figure, unit: isOwn ? shownUnit : '', colour, filled: isOwn };
      return { sign: new Sign(this.viewport, face, fontFamily), place, own: isOwn };
    });
    this.add(...this.drawn, ...this.signs.map(({ sign }) => sign));
  }

  /** Stands each sign over its flag, nearest first, and raises any that would cover a flag or another sign. */
  arrange(camera: PerspectiveCamera): void {
    const view = this.viewport.value;
    const height = MathUtils.clamp(0.032 * Math.min(view.x, view.y), 20, 70);
    const seen = this.signs.flatMap(({ sign, place }) => {
      const flag = this.flagOnScreen(place, camera);
      sign.visible = flag !== null;
      return flag ? [{ sign, flag, reach: place.distanceTo(camera.position) }] : [];
    });
    const taken = seen.map(({ flag }) => flag);
    for (const { sign, flag } of seen.sort((a, b) => a.reach - b.reach)) {
      const top = new Vector2(flag.left + flag.width / 2, flag.bottom + flag.height);
      const width = height * sign.aspect;
      const plate = raisedClear({ left: top.x - width / 2, bottom: top.y, width, height }, taken);
      sign.place(plate, top);
      taken.push(plate);
    }
  }

  /** Whether a pixel, counted from the bottom left, is on the sign of the bay's own target. */
  ownSignCovers(pixel: Vector2): boolean {
    return this.signs.some(({ sign, own }) => own && sign.covers(pixel));
  }

  demolish(): void {
    this.drawn.forEach(discard);
    for (const { sign } of this.signs) sign.demolish();
  }

  private flagOnScreen(place: Vector3, camera: PerspectiveCamera): Plate | null {
    const view = this.viewport.value;
    const foot = place.clone().project(camera);
    if (Math.max(Math.abs(foot.x), Math.abs(foot.y), Math.abs(foot.z)) > 1) return null;
    const tip = place
      .clone()
      .setY(place.y + flagHeightM)
      .project(camera);
    const height = Math.max(((tip.y - foot.y) * view.y) / 2, leastFlagShare * Math.min(view.x, view.y));
    const width = height / 2;
    return { left: ((foot.x + 1) * view.x - width) / 2, bottom: ((foot.y + 1) * view.y) / 2, width, height };
  }
}
