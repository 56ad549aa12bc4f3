import { SceneController } from './scene-controller';
import type { RangeScene, SceneOptions } from './interface';
import { openContext, SceneRenderer } from './view/scene-renderer';

export type {
  CameraName,
  QualityChoice,
  QualityName,
  RangeScene,
  SceneBay,
  SceneOptions,
  SceneShot,
} from './interface';

/** The 3D range or course, which fills `host` and follows its size. Null without WebGL. */
export function createScene(host: HTMLElement, options: SceneOptions = {}): RangeScene | null {
  const context = openContext(options.transparent ?? false);
  return context && new SceneController(new SceneRenderer(host, context, options), options);
}
