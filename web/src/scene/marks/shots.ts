import { Group, Vector3 } from 'three';
import type { Knot } from '../../model/wire';
import type { SceneShot } from '../interface';
import { Relief } from '../land/relief';
import { discard, type Layer } from '../layers';
import type { Viewport } from './screen';
import { ballRadiusM, createSpots } from './spots';
import { Tracer } from './tracer';
import { Track } from './track';

const oldTracers = 5;

interface Traced {
  track: Track;
  tracer: Tracer;
}

/** The ball with its shadow, tracer and landing ring; the tracers of the last few shots; and the lab's preview. */
export class Shots extends Group {
  readonly ball: Layer;
  private readonly shadow: Layer;
  private readonly ring: Layer;
  private relief = new Relief();
  /** Newest first. */
  private shown: (Traced & { shot: SceneShot })[] = [];
  private preview: (Traced & { knots: Knot[] }) | null = null;

  constructor(
    private readonly viewport: Viewport,
    private readonly overGround: boolean,
  ) {
    super();
    this.ball = createSpots(viewport, 'ball', [[0, 0, 0, ballRadiusM]]);
    this.shadow = createSpots(viewport, 'shadow', [[0, 0, 0, 1.6 * ballRadiusM]]);
    this.ring = createSpots(viewport, 'ring', [[0, 0, 0, 0.6]]);
    this.add(this.ball);
    if (overGround) this.add(this.shadow, this.ring);
  }

  /** The flight that the cameras should keep in frame. A preview has no aim of its own. */
  get subject(): { track: Track; aimDeg?: number } | undefined {
    const [current] = this.shown;
    return this.preview ?? (current && { track: current.track, aimDeg: current.shot.aimDeg });
  }

  get newest(): SceneShot | undefined {
    return this.shown[0]?.shot;
  }

  /** Lays everything on other ground. */
  setRelief(relief: Relief, origin: Vector3): void {
    this.relief = relief;
    for (const { shot } of [...this.shown].reverse()) this.show(shot);
    this.setPreview(this.preview?.knots ?? null, origin);
  }

  show(shot: SceneShot): void {
    const kept = this.shown.filter((old) => old.shot.id !== shot.id).slice(0, oldTracers);
    for (const old of this.shown) if (!kept.includes(old)) old.tracer.discard();
    kept.forEach(({ tracer }, index) => tracer.fade(index + 1));
    this.shown = [{ shot, ...this.trace(shot.knots, 'tracer') }, ...kept];
  }

  /** The lab's flight is moved to start at `origin`. */
  setPreview(knots: Knot[] | null, origin = new Vector3()): void {
    const shift = origin.clone().sub(new Vector3(...(knots?.[0]?.pos ?? [])));
    const moved = knots?.map((knot) => ({ ...knot, pos: new Vector3(...knot.pos).add(shift).toArray() })) ?? [];
    this.preview?.tracer.discard();
    this.preview = knots?.length ? { knots, ...this.trace(moved, 'preview') } : null;
  }

  forget(): void {
    for (const { tracer } of this.shown) tracer.discard();
    this.shown = [];
  }

  /** Puts the ball where it is at `now`, or at `waiting` before any shot. True while it has further to go. */
  advance(now: number, waiting: Vector3): boolean {
    const [current] = this.shown;
    if (!current) {
      this.address(waiting);
      return false;
    }
    const { shot, track, tracer } = current;
    const t = Math.min(Math.max(now - shot.startedAt, 0) / 1000, track.duration);
    const sunk = shot.events.some((event) => (event.kind === 'holed' || event.kind === 'water') && event.t <= t);
    this.placeBall(track.at(t), !sunk);
    this.ring.position.copy(track.at(track.touchT));
    this.ring.visible = !track.isPutt && t >= track.touchT;
    tracer.drawUntil(t);
    return t < track.duration;
  }

  /** Sets the ball down for the next stroke. The last tracer fades, so that the way ahead is clear. */
  address(place: Vector3): void {
    this.placeBall(place, this.overGround);
    this.ring.visible = false;
    this.shown[0]?.tracer.fade(1);
  }

  has(id: number): boolean {
    return this.shown.some(({ shot }) => shot.id === id);
  }

  demolish(): void {
    this.forget();
    this.setPreview(null);
    [this.ball, this.shadow, this.ring].forEach(discard);
  }

  private placeBall(place: Vector3, visible: boolean): void {
    this.ball.position.copy(place);
    this.shadow.position.copy(this.relief.pointAt(place.x, place.z));
    this.ball.visible = this.shadow.visible = visible;
  }

  private trace(knots: Knot[], look: 'tracer' | 'preview'): Traced {
    const track = new Track(knots, this.relief);
    const tracer = new Tracer(this.viewport, track, look);
    this.add(tracer.mesh);
    return { track, tracer };
  }
}
