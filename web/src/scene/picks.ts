import { MathUtils, Raycaster, Vector2, Vector3 } from 'three';
import { CourseSite } from './course/course-site';
import { DrivingRange } from './driving-range';
import type { SceneOptions } from './interface';
import type { Targets } from './marks/targets';
import type { Setup, Site } from './site';
import type { CameraController } from './view/camera-controller';
import type { SceneRenderer } from './view/scene-renderer';
import { listenForPicks } from './view/target-picker';

const farthestTargetM = 400;
const farthestPickM = 3000;

/** The parts of a scene that the user's taps and keys act on. */
export interface PickedScene {
  renderer: SceneRenderer;
  cameraController: CameraController;
  targets: Targets;
  setup: Setup;
  site: () => Site;
  /** Rebuilds the site after a change to `setup`. */
  refresh: () => void;
}

/** Lets the user move the range's target, aim on a course, and cut a flyover short with any tap or key. */
export function allowPicks(scene: PickedScene, { onPickTarget, onPickAim }: SceneOptions): void {
  const { renderer, cameraController, targets, setup } = scene;
  const { camera } = cameraController;

  /** A tap that ends a flyover was made on another picture, so it must not aim as well. */
  let endedFlyover = false;
  const endFlyover = () => {
    endedFlyover = cameraController.flyingOver;
    if (!endedFlyover) return;
    cameraController.cut();
    renderer.wake();
  };
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, endFlyover, { capture: true, signal: renderer.signal });

  const groundAt = (pixel: Vector2) => {
    const caster = new Raycaster();
    caster.setFromCamera(pixel.clone().divide(renderer.viewport.value).multiplyScalar(2).subScalar(1), camera);
    return scene.site().heightField.hit(caster.ray, farthestPickM);
  };
  /** Returns the range if the user may move its target, which is not so on a course or in a game. */
  const range = () => {
    const site = scene.site();
    return site instanceof DrivingRange && !site.game ? site : null;
  };
  const targetAt = (pixel: Vector2) => {
    const place = range() && groundAt(pixel);
    return place && place.x > 0 && place.length() <= farthestTargetM ? place : setup.dragged;
  };
  const hold = (place: Vector3 | null) => {
    setup.dragged = place;
    scene.refresh();
  };
  const foot = () => {
    const { x, y } = (range()?.ownTarget(setup).clone() ?? new Vector3()).project(camera);
    return new Vector2(x + 1, y + 1).multiply(renderer.viewport.value).divideScalar(2);
  };
  listenForPicks(
    renderer.canvas,
    {
      foot,
      isHandle: (pixel) => range() !== null && targets.ownSignCovers(pixel),
      onDrag: (pixel) => hold(targetAt(pixel)),
      onCancel: () => hold(null),
      onDrop: (pixel) => {
        const place = targetAt(pixel);
        hold(null);
        if (place) onPickTarget?.(place.x, place.z);
      },
      onTap: (pixel) => {
        const site = scene.site();
        const way = site instanceof CourseSite && site.aiming && !endedFlyover && groundAt(pixel)?.sub(site.origin);
        if (way) onPickAim?.(MathUtils.radToDeg(Math.atan2(way.z, way.x)));
      },
    },
    renderer.signal,
  );
}
