import { Group, Matrix3, Vector3 } from 'three';
import { type BallKind, GOLF_BALL, kindOf } from '../../model/ball';
import type { Ball, Knot, ShotEvent } from '../../model/wire';
import type { SceneShot } from '../interface';
import { HeightField } from '../land/height-field';
import { disposeLayer, type Layer } from '../layers';
import { turnAt } from './football';
import type { Viewport } from './screen';
import { createSpots } from './spots';
import { Tracer } from './tracer';
import { Track } from './track';

const oldTracers = 5;

interface Traced {
  track: Track;
  tracer: Tracer;
}

/** The ball with its shadow, tracer and landing ring; the tracers of the last few shots; and the lab's preview. */
export class Shots extends Group {
  /** The place of the ball's lowest point. */
  readonly ballPlace = new Vector3();
  /** There is a layer for each look of ball, and at most one of them is visible. */
  private readonly balls: Record<BallKind['look'], Layer>;
  private readonly turn = new Matrix3();
  private readonly shadow: Layer;
  private readonly ring: Layer;
  private heightField = new HeightField();
  /** How far the newest shot has been played. */
  private t = 0;
  /** The shots whose tracers are drawn, the newest first. */
  private shown: (Traced & { shot: SceneShot })[] = [];
  private preview: (Traced & { knots: Knot[] }) | null = null;

  constructor(
    private readonly viewport: Viewport,
    private readonly overGround: boolean,
  ) {
    super();
    this.balls = {
      ball: createSpots(viewport, 'ball', [[0, 0, 0, 1]]),
      football: createSpots(viewport, 'football', [[0, 0, 0, 1]], this.turn),
    };
    this.shadow = createSpots(viewport, 'shadow', [[0, 0, 0, 1.6]]);
    this.ring = createSpots(viewport, 'ring', [[0, 0, 0, 0.6]]);
    this.add(...Object.values(this.balls));
    if (overGround) this.add(this.shadow, this.ring);
  }

  /** The flight that the cameras should keep in frame. A preview has no aim or time of its own. */
  get subject(): { track: Track; aimDeg?: number; t?: number } | undefined {
    const [current] = this.shown;
    return this.preview ?? (current && { track: current.track, aimDeg: current.shot.aimDeg, t: this.t });
  }

  get newest(): SceneShot | undefined {
    return this.shown[0]?.shot;
  }

  /** Lays the shots and the preview again, on different ground. */
  setHeightField(heightField: HeightField, origin: Vector3): void {
    this.heightField = heightField;
    for (const { shot } of [...this.shown].reverse()) this.show(shot);
    this.setPreview(this.preview?.knots ?? null, origin);
  }

  show(shot: SceneShot): void {
    const kept = this.shown.filter((old) => old.shot.id !== shot.id).slice(0, oldTracers);
    for (const old of this.shown) if (!kept.includes(old)) old.tracer.dispose();
    kept.forEach(({ tracer }, index) => tracer.fade(index + 1));
    this.shown = [{ shot, ...this.trace(shot.knots, 'tracer', shot.events, shot.ball) }, ...kept];
  }

  /** Shows the lab's flight, moved so that it starts at `origin`. Null hides it. */
  setPreview(knots: Knot[] | null, origin = new Vector3()): void {
    const shift = origin.clone().sub(new Vector3(...(knots?.[0]?.pos ?? [])));
    const moved = knots?.map((knot) => ({ ...knot, pos: new Vector3(...knot.pos).add(shift).toArray() })) ?? [];
    this.preview?.tracer.dispose();
    this.preview = knots?.length ? { knots, ...this.trace(moved, 'preview') } : null;
  }

  forget(): void {
    for (const { tracer } of this.shown) tracer.dispose();
    this.shown = [];
  }

  /**
   * Puts the ball where it is at `now`, or sets `next` down at `waiting` before any shot. Returns true while it moves.
   */
  advance(now: number, waiting: Vector3, next: Ball): boolean {
    const [current] = this.shown;
    if (!current) {
      this.address(waiting, next);
      return false;
    }
    const { shot, track, tracer } = current;
    const t = Math.min(Math.max(now - shot.startedAt, 0) / 1000, track.duration);
    this.t = t;
    const sunk = shot.events.some((event) => (event.kind === 'holed' || event.kind === 'water') && event.t <= t);
    this.placeBall(shot.ball ?? GOLF_BALL, track.at(t), !sunk);
    if (kindOf(shot.ball).showsSpin) this.turn.copy(turnAt(shot.knots, shot.axisDeg, t));
    this.ring.position.copy(track.at(track.touchT));
    this.ring.visible = !track.isPutt && t >= track.touchT;
    tracer.drawUntil(t);
    return t < track.duration;
  }

  /** Sets the ball down for the next stroke. The last tracer fades, so that the way ahead is clear. */
  address(place: Vector3, next: Ball): void {
    this.placeBall(next, place, this.overGround);
    this.ring.visible = false;
    this.shown[0]?.tracer.fade(1);
  }

  has(id: number): boolean {
    return this.shown.some(({ shot }) => shot.id === id);
  }

  override dispose(): void {
    super.dispose();
    this.forget();
    this.setPreview(null);
    [...Object.values(this.balls), this.shadow, this.ring].forEach(disposeLayer);
  }

  private placeBall(ball: Ball, place: Vector3, visible: boolean): void {
    const { shadow } = this;
    this.ballPlace.copy(place);
    for (const [look, spot] of Object.entries(this.balls)) {
      spot.scale.setScalar(ball.radius_m);
      spot.position.copy(place);
      spot.visible = visible && look === kindOf(ball).look;
    }
    shadow.scale.setScalar(ball.radius_m);
    shadow.position.copy(this.heightField.pointAt(place.x, place.z));
    shadow.visible = visible;
  }

  private trace(knots: Knot[], look: 'tracer' | 'preview', events: ShotEvent[] = [], ball?: Ball): Traced {
    const track = new Track({ knots, events }, this.heightField);
    const tracer = new Tracer(this.viewport, track, look, ball?.radius_m ?? 0);
    this.add(tracer.mesh);
    return { track, tracer };
  }
}
