import { Director } from './director';
import type { RangeScene, SceneOptions } from './interface';
import { openContext, Stage } from './view/stage';

export type { CameraName, RangeScene, SceneBay, SceneOptions, SceneShot } from './interface';

/** The 3D range or course, which fills `host` and follows its size. Null without WebGL. */
export function createScene(host: HTMLElement, options: SceneOptions = {}): RangeScene | null {
  const context = openContext(options.transparent ?? false);
  return context && new Director(new Stage(host, context, options.onLost), options);
}
