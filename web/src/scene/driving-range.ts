import { MathUtils, Raycaster, Vector2, type Vector3 } from 'three';
import type { Knot, Range } from '../model/wire';
import type { CameraName, DistanceUnit, RangeScene, SceneBay, SceneOptions, SceneShot } from './interface';
import { Land } from './land/land';
import { Relief } from './land/relief';
import { Shots } from './marks/shots';
import { Targets } from './marks/targets';
import type { Action } from './view/framing';
import { direction } from './view/pose';
import { Rig } from './view/rig';
import type { Stage } from './view/stage';
import { listenForPicks } from './view/target-picker';

const { clamp, degToRad } = MathUtils;
const puttingGreenM = 16;
const farthestPickM = 400;

/** Keeps the land, the targets, the shots and the camera in step with what the page has said. */
export class DrivingRange implements RangeScene {
  private range: Range = { terrain: null, areas: [], cups: [], targets: [] };
  private bay: SceneBay = { targetM: 0, aimDeg: 0, surface: 'fairway', windMps: 0, windFromDeg: 0, putting: false };
  private unit: DistanceUnit = 'yd';
  private relief = new Relief();
  /** Where the user is holding the target. */
  private dragged: Vector3 | null = null;
  /** What the next frame must rebuild, so that several changes cost no more than one. */
  private stale = { land: true, targets: true };
  /** The bay has been aimed elsewhere, or has taken or left the putter, since the last shot or preview. */
  private movedOn = false;

  private readonly land: Land | null;
  private readonly targets: Targets;
  private readonly shots: Shots;
  private readonly rig: Rig;

  constructor(
    private readonly stage: Stage,
    { transparent = false, onPickTarget, onFreeCamera }: SceneOptions,
  ) {
    this.land = transparent ? null : new Land();
    this.targets = new Targets(stage.viewport);
    this.shots = new Shots(stage.viewport, !transparent);
    this.rig = new Rig(stage.canvas, { onMove: () => stage.wake(), onFree: () => onFreeCamera?.() });
    stage.scene.add(this.shots);
    if (this.land) stage.scene.add(this.land, this.targets);
    if (this.land && onPickTarget) this.allowPicks(onPickTarget);
    document.fonts.addEventListener('loadingdone', () => this.refreshTargets(), { signal: stage.signal });
    stage.open(this.rig.camera, (now, elapsedS) => this.advance(now, elapsedS));
  }

  setRange(range: Range): void {
    this.range = range;
    this.relief = new Relief(range.terrain);
    this.shots.setRelief(this.relief);
    this.stale.land = true;
    this.refreshTargets();
  }

  setBay(bay: SceneBay): void {
    const changed = (...keys: (keyof SceneBay)[]) => keys.some((key) => bay[key] !== this.bay[key]);
    if (changed('windMps', 'windFromDeg', 'surface')) this.stage.wake();
    if (changed('targetM', 'aimDeg', 'putting')) this.refreshTargets();
    this.stale.land ||= changed('surface');
    this.movedOn ||= changed('aimDeg', 'putting');
    this.targets.wind.copy(direction(degToRad(bay.windFromDeg))).multiplyScalar(-bay.windMps);
    this.bay = { ...bay };
  }

  setDistanceUnit(unit: DistanceUnit): void {
    if (unit !== this.unit) this.refreshTargets();
    this.unit = unit;
  }

  setCamera(camera: CameraName): void {
    this.rig.choose(camera);
    this.stage.wake();
  }

  showShot(shot: SceneShot): void {
    this.shots.show(shot);
    this.movedOn = false;
    this.stage.wake();
  }

  setPreview(knots: Knot[] | null): void {
    this.shots.setPreview(knots);
    if (knots) this.movedOn = false;
    this.stage.wake();
  }

  clearShots(): void {
    this.shots.forget();
    this.stage.wake();
  }

  stats(): ReturnType<RangeScene['stats']> {
    const { info, frames } = this.stage;
    return { drawCalls: info.render.calls, ...info.memory, frames };
  }

  dispose(): void {
    this.land?.demolish();
    this.targets.demolish();
    this.shots.demolish();
    this.rig.controls.dispose();
    this.stage.close();
  }

  private get ownTarget(): Vector3 {
    const { x, z } = direction(degToRad(this.bay.aimDeg)).multiplyScalar(this.bay.targetM);
    return this.dragged ?? this.relief.pointAt(x, z);
  }

  private refreshTargets(): void {
    this.stale.targets = true;
    this.stage.wake();
  }

  private advance(now: number, elapsedS: number): boolean {
    if (this.land) this.rebuild(this.land);
    const flying = this.shots.advance(now);
    const easing = this.dragged === null && this.rig.advance(this.action(flying), elapsedS);
    this.targets.arrange(this.rig.camera);
    return flying || easing;
  }

  private rebuild(land: Land): void {
    const { range, relief, unit, bay, ownTarget } = this;
    if (this.stale.land) land.build(range, relief, bay.surface);
    if (this.stale.targets) {
      const own = bay.targetM > 0 ? ownTarget : null;
      const { fontFamily } = getComputedStyle(this.stage.canvas);
      const ahead = direction(degToRad(bay.aimDeg)).multiplyScalar(0.7 * puttingGreenM);
      this.targets.build({ range, relief, own, unit, putting: bay.putting, fontFamily });
      land.targetGreen.set(ownTarget.x, ownTarget.z, own ? clamp(0.06 * own.length(), 0.9, 10) : 0);
      land.puttingGreen.set(ahead.x, ahead.z, bay.putting ? puttingGreenM : 0);
    }
    this.stale = { land: false, targets: false };
  }

  /** The cameras stay with a shot until it has stopped and the bay has moved on. Then they turn to the next. */
  private action(flying: boolean): Action {
    const { relief, bay, shots, ownTarget } = this;
    const track = this.movedOn && !flying ? undefined : shots.subject?.track;
    const aim = degToRad((track && shots.subject?.aimDeg) ?? bay.aimDeg);
    const putting = track?.isPutt ?? bay.putting;
    const usualM = putting ? 8 : 150;
    const aimless = bay.targetM === 0 || (putting && bay.targetM > 2 * puttingGreenM);
    const target = aimless ? direction(aim).multiplyScalar(usualM) : ownTarget;
    const ball = track ? shots.ball.position : relief.pointAt(0, 0);
    const { x: width, y: height } = this.stage.viewport.value;
    return { relief, aim, putting, target, track, ball, aspect: width / height };
  }

  private groundAt(pixel: Vector2): Vector3 | null {
    const caster = new Raycaster();
    caster.setFromCamera(
      pixel.clone().divide(this.stage.viewport.value).multiplyScalar(2).subScalar(1),
      this.rig.camera,
    );
    const place = this.relief.hit(caster.ray, this.rig.camera.position.length() + farthestPickM);
    return place && place.x > 0 && place.length() <= farthestPickM ? place : null;
  }

  private allowPicks(onPick: (x: number, z: number) => void): void {
    const hold = (place: Vector3 | null) => {
      this.dragged = place;
      this.refreshTargets();
    };
    const foot = () => {
      const { x, y } = this.ownTarget.clone().project(this.rig.camera);
      return new Vector2(x + 1, y + 1).multiply(this.stage.viewport.value).divideScalar(2);
    };
    listenForPicks(
      this.stage.canvas,
      {
        foot,
        isHandle: (pixel) => this.targets.ownSignCovers(pixel),
        onDrag: (pixel) => hold(this.groundAt(pixel) ?? this.dragged),
        onCancel: () => hold(null),
        onDrop: (pixel) => {
          const place = this.groundAt(pixel) ?? this.dragged;
          hold(null);
          if (place) onPick(place.x, place.z);
        },
      },
      this.stage.signal,
    );
  }
}
