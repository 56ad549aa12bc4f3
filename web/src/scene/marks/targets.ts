import { type Box3, Group, MathUtils, type PerspectiveCamera, Ray, Vector2, Vector3 } from 'three';
import type { Quad } from '../instances';
import { disposeLayer, type Layer } from '../layers';
import { createFlags, type Flag, flagHeightM, leastFlagShare } from './flags';
import type { Viewport } from './screen';
import { Sign, type SignFace } from './sign';
import { type Plate, raisedClear } from './sign-layout';
import { createSpots } from './spots';

const mostSigns = 16;

export interface Target extends Flag {
  /** What stands over the flag. A filled one is the bay's own target, or the pin. */
  sign?: Omit<SignFace, 'colour'>;
  /** While the flag is outside the clear middle of the view, its sign waits at the edge and points to it. */
  pointedTo?: boolean;
  /** The flagstick is out, so any sign stands low over the cup. */
  flagOut?: boolean;
  /** The radius of a cup at its foot. */
  cupM?: number;
}

function hides(box: Box3, eye: Vector3, place: Vector3): boolean {
  const met = new Ray(eye, place.clone().sub(eye).normalize()).intersectBox(box, new Vector3());
  return met !== null && met.distanceTo(eye) < place.distanceTo(eye);
}

/** The flags, cups and distance signs. */
export class Targets extends Group {
  /** The velocity of the wind, in which the flags fly. */
  readonly wind = new Vector3();
  /** Seconds, for the flapping of the flags. */
  readonly time = { value: 0 };
  /** Whether any flag stands. */
  hasFlags = false;
  private drawn: Layer[] = [];
  private signs: { sign: Sign; place: Vector3; own: boolean; heightM: number }[] = [];

  private pointers: { sign: Sign; place: Vector3; side: number }[] = [];

  constructor(private readonly viewport: Viewport) {
    super();
  }

  build(targets: Target[], fontFamily: string): void {
    const cups = targets.flatMap(({ place, cupM }): Quad[] => (cupM ? [[...place.toArray(), cupM]] : []));
    this.dispose();
    const flags = targets.filter(({ flagOut }) => !flagOut);
    this.hasFlags = flags.length > 0;
    this.drawn = [createFlags(this.viewport, flags, this.wind, this.time), createSpots(this.viewport, 'cup', cups)];
    this.signs = targets
      .flatMap(({ place, colour, sign, flagOut }) => (sign ? [{ place, flagOut, face: { ...sign, colour } }] : []))
      .slice(0, mostSigns)
      .map(({ place, face, flagOut }) => ({
        sign: new Sign(this.viewport, face, fontFamily),
        place,
        own: face.filled,
        heightM: flagOut ? 0 : flagHeightM,
      }));
    this.pointers = targets.flatMap(({ place, colour, sign, pointedTo }) =>
      (sign && pointedTo ? [-1, 1] : []).map((side) => {
        const face = { figure: side < 0 ? '‹' : '›', unit: '', colour, filled: true };
        return { sign: new Sign(this.viewport, face, fontFamily), place, side };
      }),
    );
    this.add(...this.drawn, ...[...this.signs, ...this.pointers].map(({ sign }) => sign));
  }

  /**
   * Stands each sign over its flag, nearest first, and raises any that would cover a flag or another sign. A flag that
   * is behind one of `screens` has none.
   */
  arrange(camera: PerspectiveCamera, screens: Box3[]): void {
    const view = this.viewport.value;
    const height = MathUtils.clamp(0.032 * Math.min(view.x, view.y), 20, 70);
    const seen = this.signs.flatMap(({ sign, place, heightM }) => {
      const flag = screens.some((box) => hides(box, camera.position, place))
        ? null
        : this.flagOnScreen(place, heightM, camera);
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
    this.point(camera, height);
  }

  /** Hides the signs until they are next arranged. */
  hideSigns(): void {
    for (const { sign } of [...this.signs, ...this.pointers]) sign.visible = false;
  }

  /** Whether a pixel, counted from the bottom left, is on the sign of the bay's own target. */
  ownSignCovers(pixel: Vector2): boolean {
    return this.signs.some(({ sign, own }) => own && sign.covers(pixel));
  }

  override dispose(): void {
    super.dispose();
    this.drawn.forEach(disposeLayer);
    for (const { sign } of [...this.signs, ...this.pointers]) sign.dispose();
  }

  private point(camera: PerspectiveCamera, height: number): void {
    const view = this.viewport.value;
    const edge = view.x > view.y ? 0.48 : 0.92;
    for (const { sign: arrow, place, side } of this.pointers) {
      const { x, z } = place.clone().applyMatrix4(camera.matrixWorldInverse);
      const sign = this.signs.find((other) => other.place === place)?.sign;
      arrow.visible = side * x * camera.projectionMatrix.elements[0] > edge * Math.max(-z, 0);
      if (!arrow.visible || !sign) continue;
      let outerPx = (edge * view.x) / 2;
      for (const part of [arrow, sign]) {
        const width = height * part.aspect;
        const foot = new Vector2(view.x / 2 + side * (outerPx - width / 2), 0.7 * view.y);
        part.place({ left: foot.x - width / 2, bottom: foot.y, width, height }, foot);
        part.visible = true;
        outerPx -= width + 2;
      }
    }
  }

  private flagOnScreen(place: Vector3, heightM: number, camera: PerspectiveCamera): Plate | null {
    const view = this.viewport.value;
    const foot = place.clone().project(camera);
    if (Math.max(Math.abs(foot.x), Math.abs(foot.y), Math.abs(foot.z)) > 1) return null;
    const tip = place
      .clone()
      .setY(place.y + heightM)
      .project(camera);
    const height = Math.max(((tip.y - foot.y) * view.y) / 2, leastFlagShare * Math.min(view.x, view.y));
    const width = height / 2;
    return { left: ((foot.x + 1) * view.x - width) / 2, bottom: ((foot.y + 1) * view.y) / 2, width, height };
  }
}
