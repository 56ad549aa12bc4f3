import { MathUtils, Raycaster, Vector2, Vector3 } from 'three';
import type { Round } from '../model/course';
import { netsAimedAt } from '../model/nets';
import type { Knot, Range } from '../model/wire';
import { Links } from './course/links';
import { DrivingRange } from './driving-range';
import type {
  CameraName,
  DistanceUnit,
  GameMarks,
  RangeScene,
  SceneBay,
  SceneOptions,
  ScenePlay,
  SceneShot,
} from './interface';
import { paintScenery, type Scenery } from './land/land';
import { Shots } from './marks/shots';
import { golfBall } from './marks/spots';
import { Targets } from './marks/targets';
import { Nets } from './nets/nets';
import type { Setup } from './site';
import type { Action } from './view/framing';
import { direction } from './view/pose';
import { Rig } from './view/rig';
import type { Stage } from './view/stage';
import { listenForPicks } from './view/target-picker';

const { degToRad, radToDeg } = MathUtils;
const farthestTargetM = 400;
const farthestPickM = 3000;

/** Differs whenever a round has come to another stroke. */
function strokeOf(round: Round | null): string {
  return JSON.stringify([round?.hole, round?.turn?.player, round?.turn?.pos, round?.last]);
}

/** Keeps the range or course, the flags, the shots and the camera in step with what the page has said. */
export class Director implements RangeScene {
  private range: Range = { terrain: null, areas: [], cups: [], targets: [] };
  private game: GameMarks | null = null;
  private readonly setup: Setup = {
    bay: {
      targetM: 0,
      aimDeg: 0,
      surface: 'fairway',
      windMps: 0,
      windFromDeg: 0,
      putting: false,
      ball: golfBall,
      panels: [],
    },
    unit: 'yd',
    dragged: null,
  };
  /** The next frame must rebuild, so that several changes cost no more than one. */
  private stale = true;
  /**
   * Since the last shot or preview, a round has come to its next stroke, or a bay on the range has been aimed
   * elsewhere, has taken or left the putter, or has changed its ball or nets.
   */
  private movedOn = false;
  /** Where the cameras last stood. */
  private readonly station = new Vector3();

  private readonly scenery: Scenery | null;
  private site: DrivingRange | Links;
  private readonly targets: Targets;
  private readonly nets: Nets;
  private readonly shots: Shots;
  private readonly rig: Rig;

  constructor(
    private readonly stage: Stage,
    options: SceneOptions,
  ) {
    this.scenery = options.transparent ? null : paintScenery();
    this.site = new DrivingRange(this.range, this.scenery);
    this.targets = new Targets(stage.viewport);
    this.nets = new Nets(stage.viewport);
    this.nets.visible = !options.transparent;
    this.shots = new Shots(stage.viewport, !options.transparent);
    this.rig = new Rig(stage.canvas, { onMove: () => stage.wake(), onFree: () => options.onFreeCamera?.() });
    stage.scene.add(this.shots, this.site, this.targets, this.nets);
    if (this.scenery && options.onPickTarget) this.allowPicks(options);
    document.fonts.addEventListener('loadingdone', () => this.refresh(), { signal: stage.signal });
    stage.open(this.rig.camera, (now, elapsedS) => this.advance(now, elapsedS));
  }

  setRange(range: Range): void {
    this.range = range;
    if (this.site instanceof DrivingRange) this.openRange();
  }

  setPlay(play: ScenePlay | null): void {
    const hole = play?.course.holes.find(({ number }) => number === play.round.hole);
    const before = this.site instanceof Links ? this.site : null;
    if (!play || !hole) {
      if (!before) return;
      this.shots.forget();
      this.rig.cut();
      this.openRange();
      return;
    }
    const links = before?.course === play.course ? before : new Links(play.course, this.scenery, this.stage.viewport);
    const newHole = hole !== links.hole;
    this.movedOn ||= strokeOf(play.round) !== strokeOf(links.round);
    links.follow(play.round, hole);
    // A stroke may have been played while the course was loading.
    const early = before ? undefined : this.shots.newest;
    if (newHole) this.shots.forget();
    if (links !== before) this.rig.cut();
    if (newHole) this.open(links);
    if (early?.hole === hole.number) this.showShot(early);
    this.refresh();
  }

  setGame(game: GameMarks | null): void {
    this.game = game;
    if (this.site instanceof DrivingRange) this.site.game = game;
    this.refresh();
  }

  setBay(bay: SceneBay): void {
    const changed = (...keys: (keyof SceneBay)[]) =>
      keys.some((key) => JSON.stringify(bay[key]) !== JSON.stringify(this.setup.bay[key]));
    if (changed('windMps', 'windFromDeg')) this.stage.wake();
    if (changed('targetM', 'aimDeg', 'putting', 'surface', 'ball', 'panels')) this.refresh();
    if (changed('panels')) this.nets.build(bay.panels, this.site.relief);
    this.movedOn ||= this.site instanceof DrivingRange && changed('aimDeg', 'putting', 'ball', 'panels');
    this.targets.wind.copy(direction(degToRad(bay.windFromDeg))).multiplyScalar(-bay.windMps);
    this.setup.bay = { ...bay };
  }

  setDistanceUnit(unit: DistanceUnit): void {
    if (unit !== this.setup.unit) this.refresh();
    this.setup.unit = unit;
  }

  setCamera(camera: CameraName): void {
    this.rig.choose(camera);
    this.stage.wake();
  }

  showShot(shot: SceneShot): void {
    // A round has already moved on from a shot that is played again.
    const { site, shots } = this;
    this.movedOn = site instanceof Links && (shots.has(shot.id) || shot.id <= (site.round?.last?.shot_id ?? -1));
    shots.show(shot);
    this.nets.show(shot);
    this.stage.wake();
  }

  setPreview(knots: Knot[] | null): void {
    this.shots.setPreview(knots, this.site.origin);
    if (knots) this.movedOn = false;
    else this.movedOn ||= this.site instanceof Links;
    this.stage.wake();
  }

  clearShots(): void {
    this.shots.forget();
    this.stage.wake();
  }

  dispose(): void {
    this.site.demolish();
    this.targets.demolish();
    this.nets.demolish();
    this.shots.demolish();
    this.rig.controls.dispose();
    this.stage.close();
  }

  private openRange(): void {
    const range = new DrivingRange(this.range, this.scenery);
    range.game = this.game;
    this.open(range);
  }

  private open(site: DrivingRange | Links): void {
    if (site !== this.site) this.site.demolish();
    this.site = site;
    this.stage.scene.add(site);
    this.shots.setRelief(site.relief, site.origin);
    this.nets.build(this.setup.bay.panels, site.relief);
    this.refresh();
  }

  private refresh(): void {
    this.stale = true;
    this.stage.wake();
  }

  private advance(now: number, elapsedS: number): boolean {
    const { site, shots, rig, setup } = this;
    if (this.stale) this.targets.build(site.build(setup), getComputedStyle(this.stage.canvas).fontFamily);
    this.stale = false;
    const flying = shots.advance(now, site.origin, setup.bay.ball);
    const billowing = this.nets.advance(now);
    const action = this.action(flying);
    if (!action.track) shots.address(site.origin, setup.bay.ball);
    if (site instanceof Links) {
      site.showAim(!action.track);
      if (action.origin.distanceTo(this.station) > 0.05) rig.travel();
      this.station.copy(action.origin);
    }
    const easing = setup.dragged === null && rig.advance(action, elapsedS);
    this.targets.arrange(rig.camera, this.nets.screens);
    return flying || billowing || easing;
  }

  /** The cameras stay with a shot until it has stopped and play has moved on. Then they turn to the next. */
  private action(flying: boolean): Action {
    const { site, shots, setup } = this;
    const over = site instanceof Links && site.round?.finished === true;
    const track = this.movedOn && !flying && !over ? undefined : shots.subject?.track;
    const aim = degToRad((track && shots.subject?.aimDeg) ?? setup.bay.aimDeg);
    const putting = track?.isPutt ?? setup.bay.putting;
    const origin = track?.start ?? site.origin;
    const target = site.sight(setup, origin, aim, putting);
    const ball = track ? shots.ball.position : origin;
    const { x: width, y: height } = this.stage.viewport.value;
    const { relief, route } = site;
    const aimedAt = route || putting ? [] : netsAimedAt(setup.bay.panels, origin.toArray(), radToDeg(aim));
    const nets = aimedAt.map((corner) => new Vector3(...corner));
    const t = shots.subject?.t ?? Infinity;
    const kicking = setup.bay.ball.inflated;
    return { relief, origin, route, aim, putting, kicking, target, nets, track, t, ball, aspect: width / height };
  }

  private groundAt(pixel: Vector2): Vector3 | null {
    const caster = new Raycaster();
    caster.setFromCamera(
      pixel.clone().divide(this.stage.viewport.value).multiplyScalar(2).subScalar(1),
      this.rig.camera,
    );
    return this.site.relief.hit(caster.ray, farthestPickM);
  }

  private allowPicks({ onPickTarget, onPickAim }: SceneOptions): void {
    const { setup } = this;
    /** The range, while its target may be moved. */
    const range = () => (this.site instanceof DrivingRange && !this.game ? this.site : null);
    const targetAt = (pixel: Vector2) => {
      const place = range() && this.groundAt(pixel);
      return place && place.x > 0 && place.length() <= farthestTargetM ? place : setup.dragged;
    };
    const hold = (place: Vector3 | null) => {
      setup.dragged = place;
      this.refresh();
    };
    const foot = () => {
      const { x, y } = (range()?.ownTarget(setup).clone() ?? new Vector3()).project(this.rig.camera);
      return new Vector2(x + 1, y + 1).multiply(this.stage.viewport.value).divideScalar(2);
    };
    listenForPicks(
      this.stage.canvas,
      {
        foot,
        isHandle: (pixel) => range() !== null && this.targets.ownSignCovers(pixel),
        onDrag: (pixel) => hold(targetAt(pixel)),
        onCancel: () => hold(null),
        onDrop: (pixel) => {
          const place = targetAt(pixel);
          hold(null);
          if (place) onPickTarget?.(place.x, place.z);
        },
        onTap: (pixel) => {
          const waiting = this.site instanceof Links && this.site.aiming;
          const way = waiting && this.groundAt(pixel)?.sub(this.site.origin);
          if (way) onPickAim?.(radToDeg(Math.atan2(way.z, way.x)));
        },
      },
      this.stage.signal,
    );
  }
}
