import { Group, MathUtils, Vector3 } from 'three';
import { cupRadius } from '../../model/ball';
import type { Course, Hole, Round } from '../../model/course';
import { pinOf } from '../../model/hole-map';
import { onThisHole } from '../../model/round-bays';
import type { Vec3 } from '../../model/wire';
import { gridCellM } from '../land/guides-shader';
import type { Scenery } from '../land/land';
import { HeightField } from '../land/height-field';
import { disposeLayer, type Layer } from '../layers';
import type { Viewport } from '../marks/screen';
import { createSpots } from '../marks/spots';
import type { Target } from '../marks/targets';
import { ownColour, ownSign, type Setup, type Site } from '../site';
import { Obstacles } from '../view/obstacles';
import { direction } from '../view/pose';
import type { Quality } from '../view/quality';
import { CourseLand } from './course-land';
import { holeHeightField } from './hole-height-field';

const longestSightM = 250;
/** From this near the pin, a ball is beside the green. */
const besideGreenM = 28;
/** On a putt longer than this, a sign stands over the cup in place of the flag. */
const signedPuttM = 3.5;

/** A course, with the hole and the stroke that a round has come to. */
export class CourseSite extends Group implements Site {
  heightField = new HeightField();
  origin = new Vector3();
  route: Vector3[] = [];
  round: Round | null = null;
  hole: Hole | null = null;
  readonly obstacles: Obstacles;

  private readonly land: CourseLand | null;
  private pin = new Vector3();
  private built: { heightField: HeightField; quality: Quality; origin: Vector3 } | null = null;
  private otherBalls: Layer | null = null;

  /** With null for `scenery`, as on the transparent overlay, no land is drawn. */
  constructor(
    readonly course: Course,
    scenery: Scenery | null,
    private readonly viewport: Viewport,
  ) {
    super();
    this.obstacles = new Obstacles(course);
    this.land = scenery && new CourseLand(course, scenery);
    if (this.land) this.add(this.land);
  }

  /** While the bay has no turn, the ball stays where it was last played from. */
  follow(round: Round, hole: Hole): void {
    if (hole !== this.hole) {
      const pin = round.turn?.pin ?? pinOf(hole, round.pin_set);
      this.heightField = holeHeightField(this.course, { ...hole, pin });
      this.pin = this.onGround(pin);
      this.route = [...hole.line.slice(0, -1).map((place) => this.heightField.pointAt(...place)), this.pin];
      this.origin = this.route[0] ?? this.pin;
    }
    if (round.turn) this.origin = this.onGround(round.turn.pos);
    this.round = round;
    this.hole = hole;
  }

  sight(_setup: Setup, origin: Vector3, aim: number): Vector3 {
    const reachM = Math.min(origin.distanceTo(this.pin), longestSightM);
    const { x, z } = direction(aim).multiplyScalar(reachM).add(origin);
    return this.heightField.pointAt(x, z);
  }

  build(setup: Setup, quality: Quality): Target[] {
    const { land, hole, round, pin, origin, heightField, built } = this;
    if (!land || !hole || !round) return [];
    const outdated = heightField !== built?.heightField || quality !== built.quality;
    if (outdated) land.build(hole, heightField, quality);
    if (outdated || !origin.equals(built.origin)) land.growGrassAbout(origin, heightField, quality);
    this.built = { heightField, quality, origin };
    this.placeOtherBalls(round, setup.bay.ball.radius_m);

    const { turn } = round;
    const toPinM = turn?.to_pin_m ?? Infinity;
    const reading = turn?.on_green === true || toPinM < besideGreenM;
    const toPin = pin.clone().sub(origin).setY(0).normalize();
    const way = direction(MathUtils.degToRad(setup.bay.aimDeg));
    const { guides } = land;
    guides.cup.value.set(...pin.toArray(), cupRadius(setup.bay.ball, hole.cup_m));
    guides.aim.value.set(origin.x, origin.z, way.x, way.z);
    guides.grid.value.set(toPin.x, toPin.z, reading ? gridCellM(toPinM) : 0);
    guides.gimmeM.value = reading ? round.rules.gimme_m : 0;

    // The server takes the flagstick out for any stroke from a green.
    const flagOut = turn?.on_green === true;
    const signed = flagOut ? toPinM > signedPuttM : turn !== null && !reading;
    return [
      { place: pin, colour: ownColour, pointedTo: true, flagOut, sign: signed ? ownSign(toPinM, setup) : undefined },
    ];
  }

  /** Brings the trees and the water up to a frame, seen from `eye`. `ball` is going along `aim` radians. */
  prepareFrame(eye: Vector3, ball: Vector3, aim: number, timeS: number): void {
    if (!this.land) return;
    this.land.seeFrom(eye, ball, direction(aim));
    this.land.time.value = timeS;
  }

  /** Whether a ball waits to be hit. */
  get aiming(): boolean {
    return (this.land?.guides.aimM.value ?? 0) > 0;
  }

  /** Shows the aim line while a ball waits to be hit, and hides it otherwise. */
  showAim(waiting: boolean): void {
    const toPinM = this.round?.turn?.to_pin_m ?? 0;
    if (this.land) this.land.guides.aimM.value = waiting ? Math.min(toPinM, longestSightM) : 0;
  }

  override dispose(): void {
    super.dispose();
    this.removeFromParent();
    this.land?.dispose();
    if (this.otherBalls) disposeLayer(this.otherBalls);
  }

  private onGround([x, , z]: Vec3): Vector3 {
    return this.heightField.pointAt(x, z);
  }

  private placeOtherBalls(round: Round, radiusM: number): void {
    const places = round.players.flatMap((player, index) => {
      const { ball, done, strokes } = player;
      const inPlay = ball && !done && strokes > 0 && onThisHole(round, player);
      return inPlay && index !== round.turn?.player ? [this.onGround(ball)] : [];
    });
    if (this.otherBalls) disposeLayer(this.otherBalls);
    this.otherBalls = createSpots(
      this.viewport,
      'otherBall',
      places.map((place) => [...place.toArray(), radiusM]),
    );
    this.add(this.otherBalls);
  }
}
