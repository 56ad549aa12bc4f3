import { MathUtils, PerspectiveCamera, type Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { CameraName } from '../interface';
import type { Flyover } from './flyover';
import { type CameraInput, chaseShare, framings } from './framing';
import { alike, blend, eyeOf, type Pose, poseBetween, swoop } from './pose';

/**
 * The time constant of the camera's easing, in seconds. It is applied twice, so that a move starts as gently as it
 * stops.
 */
const easeS = 0.16;
const freeEaseS = 0.03;
const glideS = 1.8;
/** A flyover waits out a longer frame, such as the one that builds the hole. */
const longestFlyoverStepS = 0.25;
const clearanceM = 0.3;

export interface CameraEvents {
  /** Is called whenever the user moves the camera. */
  onMove: () => void;
  /** Is called when the user's move takes the camera away from a named view. */
  onFree: () => void;
  /** Is called when a flyover starts and ends. */
  onFlyover: (flying: boolean) => void;
}

/** Moves the camera: it eases towards the chosen framing, or towards wherever the user has dragged it. */
export class CameraController {
  readonly camera = new PerspectiveCamera();
  /** The orbit controls move a second, unseen camera, and the real one eases after it. */
  readonly controls: OrbitControls<PerspectiveCamera>;
  private name: CameraName = 'golfer';
  private userPose: Pose | null = null;
  private eased: { leading: Pose; shown: Pose } | null = null;
  private glide: { from: Pose; elapsedS: number } | null = null;
  private flight: { flyover: Flyover; elapsedS: number } | null = null;
  private handled = false;

  constructor(
    element: HTMLElement,
    private readonly events: CameraEvents,
  ) {
    this.controls = new OrbitControls(new PerspectiveCamera(), element);
    Object.assign(this.controls, { minDistance: 1, maxDistance: 1500, rotateSpeed: 0.5, screenSpacePanning: false });
    this.controls.maxTargetRadius = 1500;
    this.controls.addEventListener('start', () => this.grab());
    this.controls.addEventListener('change', () => this.drag());
    this.controls.addEventListener('end', () => (this.handled = false));
  }

  choose(name: CameraName): void {
    if (name !== 'free') this.userPose = null;
    this.name = name;
  }

  /** Starts a glide to the next stroke, and forgets where the user had dragged the camera. */
  travel(): void {
    this.userPose = null;
    this.glide = this.eased && { from: this.eased.shown, elapsedS: 0 };
  }

  /** Makes the camera jump to its next pose with no easing, as it should for another course. It ends any flyover. */
  cut(): void {
    this.userPose = this.eased = this.glide = null;
    this.endFlyover();
  }

  /** The place that the camera is watching the ball at: where it is now if the camera goes with it, or else its start. */
  watched(input: CameraInput): Vector3 {
    const goesWithBall = this.name === 'follow' || (this.name === 'golfer' && chaseShare(input) > 0);
    return goesWithBall ? input.ball : input.origin;
  }

  get flyingOver(): boolean {
    return this.flight !== null;
  }

  flyOver(flyover: Flyover): void {
    this.cut();
    this.flight = { flyover, elapsedS: 0 };
    this.events.onFlyover(true);
  }

  /** Moves the camera on by `elapsedS` seconds. Returns true while it has further to go. */
  advance(input: CameraInput, elapsedS: number): boolean {
    if (this.flight) {
      const { flyover } = this.flight;
      this.flight.elapsedS += Math.min(elapsedS, longestFlyoverStepS);
      const shown = flyover.poseAt(this.flight.elapsedS);
      this.aimCamera(shown, input);
      if (this.flight.elapsedS >= flyover.durationS) this.cut();
      return true;
    }
    const goal = this.userPose ?? framings[this.name](input);
    this.controls.cursor.copy(input.origin);
    if (this.glide && !this.userPose && (this.glide.elapsedS += elapsedS) < glideS) {
      const shown = swoop(this.glide.from, goal, MathUtils.smootherstep(this.glide.elapsedS, 0, glideS));
      this.eased = { leading: shown, shown };
      this.aimCamera(shown, input);
      return true;
    }
    this.glide = null;
    const share = 1 - Math.exp(-elapsedS / (this.userPose ? freeEaseS : easeS));
    const leading = blend(this.eased?.leading ?? goal, goal, share);
    const shown = blend(this.eased?.shown ?? goal, leading, share);
    this.eased = { leading, shown };
    this.aimCamera(shown, input);
    return !alike(shown, goal);
  }

  private endFlyover(): void {
    if (!this.flight) return;
    this.flight = null;
    this.events.onFlyover(false);
  }

  private aimCamera(pose: Pose, { heightField, obstacles, aspect }: CameraInput): void {
    const { camera } = this;
    const eye = eyeOf(pose);
    const ground = heightField.heightAt(eye.x, eye.z);
    eye.y = Math.max(eye.y, ground + clearanceM);
    camera.position.copy(eye).setY(obstacles.heightClearOfBuildings(eye));
    camera.lookAt(pose.focus);
    camera.fov = MathUtils.radToDeg(2 * Math.atan(pose.spread));
    camera.aspect = aspect;
    camera.near = MathUtils.clamp((eye.y - ground) / 8, 0.1, 5);
    camera.far = 15000;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  private grab(): void {
    if (!this.eased) return;
    const start = this.userPose ?? this.eased.shown;
    this.controls.object.position.copy(eyeOf(start));
    this.controls.target.copy(start.focus);
    this.controls.update();
    this.handled = true;
  }

  private drag(): void {
    if (!this.handled || !this.eased) return;
    const { shown } = this.eased;
    const { object, target } = this.controls;
    const onlyATap = object.position.distanceTo(eyeOf(shown)) < 0.025 * shown.distanceM;
    if (!this.userPose && onlyATap) return;
    this.userPose = poseBetween(object.position, target, shown.spread);
    this.events.onMove();
    if (this.name === 'free') return;
    this.name = 'free';
    this.events.onFree();
  }
}
