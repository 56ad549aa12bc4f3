import { MathUtils, Vector3 } from 'three';
import { GOLF_BALL, kindOf } from '../model/ball';
import { netsAimedAt } from '../model/nets';
import { strokeKey } from '../model/round-bays';
import { LONG_AGO } from '../model/shot';
import type { Knot, Path, Range } from '../model/wire';
import { CourseSite } from './course/course-site';
import { DrivingRange } from './driving-range';
import type {
  CameraName,
  DistanceUnit,
  GameMarks,
  QualityChoice,
  RangeScene,
  SceneBay,
  SceneOptions,
  ScenePlay,
  SceneShot,
} from './interface';
import { paintScenery, type Scenery } from './land/land';
import { Shots } from './marks/shots';
import { Targets } from './marks/targets';
import { Tracer } from './marks/tracer';
import { Track } from './marks/track';
import { Nets } from './nets/nets';
import { allowPicks } from './picks';
import type { Setup } from './site';
import type { CameraInput } from './view/framing';
import { direction } from './view/pose';
import { CameraController } from './view/camera-controller';
import type { SceneRenderer } from './view/scene-renderer';
import { Flyover } from './view/flyover';
import type { Quality } from './view/quality';

const { degToRad, radToDeg } = MathUtils;
const reducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Keeps the range or course, the flags, the shots and the camera in step with what the page has said. */
export class SceneController implements RangeScene {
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
      practiceGreen: null,
      ball: GOLF_BALL,
      panels: [],
    },
    unit: 'yd',
    dragged: null,
  };
  /**
   * Whether the next frame must rebuild the site. Waiting for the frame makes several changes cost only one rebuild.
   */
  private stale = true;
  /**
   * Since the last shot or preview, a round has come to its next stroke, or a bay on the range has been aimed
   * elsewhere, has taken or left the putter, has changed its ball, nets or practice green, or has had a putt read.
   */
  private movedOn = false;
  /** The place of the stroke that the camera last framed. The camera travels when that place changes. */
  private readonly cameraOrigin = new Vector3();
  private builtQuality: Quality | null = null;
  /** When anything but the flags last moved or changed. */
  private stirredAt = 0;

  private readonly scenery: Scenery | null;
  private site: DrivingRange | CourseSite;
  private readonly targets: Targets;
  private readonly nets: Nets;
  private readonly shots: Shots;
  private puttLine: Tracer | null = null;
  private readonly cameraController: CameraController;

  constructor(
    private readonly renderer: SceneRenderer,
    private readonly options: SceneOptions,
  ) {
    this.scenery = options.transparent ? null : paintScenery();
    this.site = new DrivingRange(this.range, this.scenery);
    this.targets = new Targets(renderer.viewport);
    this.nets = new Nets(renderer.viewport);
    this.nets.visible = !options.transparent;
    this.shots = new Shots(renderer.viewport, !options.transparent);
    this.cameraController = new CameraController(renderer.canvas, {
      onMove: () => renderer.wake(),
      onFree: () => options.onFreeCamera?.(),
      onFlyover: (flying) => options.onFlyover?.(flying),
    });
    renderer.scene.add(this.shots, this.site, this.targets, this.nets);
    const { cameraController, targets, setup } = this;
    if (this.scenery)
      allowPicks(
        { renderer, cameraController, targets, setup, site: () => this.site, refresh: () => this.refresh() },
        options,
      );
    document.fonts.addEventListener('loadingdone', () => this.refresh(), { signal: renderer.signal });
    renderer.start(this.cameraController.camera, (now, elapsedS) => this.advance(now, elapsedS));
  }

  setRange(range: Range): void {
    this.range = range;
    if (this.site instanceof DrivingRange) this.openRange();
  }

  setPlay(play: ScenePlay | null): void {
    const hole = play?.course.holes.find(({ number }) => number === play.round.hole);
    const before = this.site instanceof CourseSite ? this.site : null;
    if (!play || !hole) {
      if (!before) return;
      this.shots.forget();
      this.cameraController.cut();
      this.openRange();
      return;
    }
    const courseSite =
      before?.course === play.course ? before : new CourseSite(play.course, this.scenery, this.renderer.viewport);
    const newHole = hole !== courseSite.hole;
    const nextStroke = strokeKey(play.round) !== strokeKey(courseSite.round);
    this.movedOn ||= nextStroke;
    courseSite.follow(play.round, hole);
    // A stroke may have been played while the course was loading.
    const early = before ? undefined : this.shots.newest;
    if (newHole) this.shots.forget();
    if (courseSite !== before || (nextStroke && this.cameraController.flyingOver)) this.cameraController.cut();
    if (newHole) this.open(courseSite);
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
    if (changed('windMps', 'windFromDeg')) this.refresh();
    if (changed('targetM', 'aimDeg', 'putting', 'practiceGreen', 'surface', 'ball', 'panels')) this.refresh();
    if (changed('panels')) this.nets.build(bay.panels, this.site.heightField);
    this.movedOn ||=
      this.site instanceof DrivingRange && changed('aimDeg', 'putting', 'practiceGreen', 'ball', 'panels');
    this.movedOn ||= bay.practiceGreen !== null && changed('targetM');
    this.targets.wind.copy(direction(degToRad(bay.windFromDeg))).multiplyScalar(-bay.windMps);
    this.setup.bay = { ...bay };
    if (this.site instanceof DrivingRange && this.site.slopeFor(bay)) this.open(this.site);
  }

  setDistanceUnit(unit: DistanceUnit): void {
    if (unit !== this.setup.unit) this.refresh();
    this.setup.unit = unit;
  }

  setCamera(camera: CameraName): void {
    this.cameraController.choose(camera);
    this.renderer.wake();
  }

  setQuality(choice: QualityChoice): void {
    this.renderer.quality.choice = choice;
    this.renderer.wake();
  }

  flyOver(): void {
    const { site, renderer } = this;
    if (!site.route || !this.scenery || !renderer.quality.allowsFlyover || reducedMotion()) return;
    this.cameraController.flyOver(new Flyover(site.route, site.heightField));
    renderer.wake();
  }

  showShot(shot: SceneShot): void {
    // A round has already moved on from a shot that is played again, or that was over before the page connected.
    const { site, shots } = this;
    const old = shots.has(shot.id) || shot.startedAt === LONG_AGO;
    this.movedOn = site instanceof CourseSite && (old || shot.id <= (site.round?.last?.shot_id ?? -1));
    if (shot.startedAt !== LONG_AGO && this.cameraController.flyingOver) this.cameraController.cut();
    shots.show(shot);
    this.nets.show(shot);
    this.renderer.wake();
  }

  setPreview(knots: Knot[] | null): void {
    this.shots.setPreview(knots, this.site.origin);
    if (knots) this.movedOn = false;
    else this.movedOn ||= this.site instanceof CourseSite;
    this.renderer.wake();
  }

  setPuttLine(path: Path | null): void {
    const { renderer, site } = this;
    this.puttLine?.dispose();
    this.puttLine = path && new Tracer(renderer.viewport, new Track(path, site.heightField), 'puttLine', 0);
    if (this.puttLine) renderer.scene.add(this.puttLine.mesh);
    this.movedOn ||= path !== null;
    renderer.wake();
  }

  clearShots(): void {
    this.shots.forget();
    this.renderer.wake();
  }

  dispose(): void {
    this.site.dispose();
    this.targets.dispose();
    this.nets.dispose();
    this.shots.dispose();
    this.puttLine?.dispose();
    this.cameraController.controls.dispose();
    this.renderer.dispose();
  }

  private openRange(): void {
    const range = new DrivingRange(this.range, this.scenery);
    range.game = this.game;
    range.slopeFor(this.setup.bay);
    this.open(range);
  }

  private open(site: DrivingRange | CourseSite): void {
    if (site !== this.site) this.site.dispose();
    this.site = site;
    this.renderer.scene.add(site);
    this.shots.setHeightField(site.heightField, site.origin);
    this.nets.build(this.setup.bay.panels, site.heightField);
    this.refresh();
  }

  private refresh(): void {
    this.stale = true;
    this.renderer.wake();
  }

  private advance(now: number, elapsedS: number): boolean {
    const { site, shots, cameraController, setup } = this;
    const quality = this.renderer.quality.current;
    if (quality !== this.builtQuality) this.options.onQuality?.(quality.name);
    const rebuilt = this.stale || quality !== this.builtQuality;
    if (rebuilt) this.targets.build(site.build(setup, quality), getComputedStyle(this.renderer.canvas).fontFamily);
    this.stale = false;
    this.builtQuality = quality;
    const flying = shots.advance(now, site.origin, setup.bay.ball);
    const billowing = this.nets.advance(now);
    const input = this.cameraInput(flying);
    if (!input.track) shots.address(site.origin, setup.bay.ball);
    if (site instanceof CourseSite) {
      site.showAim(!input.track);
      if (input.origin.distanceTo(this.cameraOrigin) > 0.05) cameraController.travel();
      this.cameraOrigin.copy(input.origin);
    }
    const easing = setup.dragged === null && cameraController.advance(input, elapsedS);
    this.targets.arrange(cameraController.camera, this.nets.screens);
    if (site instanceof CourseSite) {
      const watched = cameraController.watched(input);
      site.prepareFrame(cameraController.camera.position, watched, input.aim, this.targets.time.value);
      // The pin's sign gives the distance from where the stroke was played, which misleads once the camera has left there.
      if (watched !== input.origin) this.targets.hideSigns();
    }
    const moving = flying || billowing || easing;
    if (moving || rebuilt) this.stirredAt = now;
    const flapping = this.flapFlags(now - this.stirredAt < quality.flagsLingerMs, elapsedS);
    return moving || flapping;
  }

  /** Flags flap in any frame that is drawn. Returns true if they want another for their own sake. */
  private flapFlags(lingering: boolean, elapsedS: number): boolean {
    const { targets } = this;
    if (targets.wind.lengthSq() === 0 || reducedMotion()) return false;
    targets.time.value = (targets.time.value + elapsedS) % 3600;
    return lingering && targets.hasFlags && this.scenery !== null;
  }

  /** The cameras stay with a shot until it has stopped and play has moved on. Then they turn to the next. */
  private cameraInput(flying: boolean): CameraInput {
    const { site, shots, setup } = this;
    const over = site instanceof CourseSite && site.round?.turn === null;
    const track = this.movedOn && !flying && !over ? undefined : shots.subject?.track;
    const aim = degToRad((track && shots.subject?.aimDeg) ?? setup.bay.aimDeg);
    const putting = track?.isPutt ?? setup.bay.putting;
    const origin = track?.start ?? site.origin;
    const target = site.sight(setup, origin, aim, putting);
    const ball = track ? shots.ballPlace : origin;
    const { x: width, y: height } = this.renderer.viewport.value;
    const { heightField, obstacles, route } = site;
    const aimedAt = route || putting ? [] : netsAimedAt(setup.bay.panels, origin.toArray(), radToDeg(aim));
    const nets = aimedAt.map((corner) => new Vector3(...corner));
    const t = shots.subject?.t ?? Infinity;
    const ballKind = kindOf(setup.bay.ball);
    const chases = route !== null && this.scenery !== null && !reducedMotion();
    return {
      heightField,
      obstacles,
      chases,
      origin,
      route,
      aim,
      putting,
      ballKind,
      target,
      nets,
      track,
      t,
      ball,
      aspect: width / height,
    };
  }
}
