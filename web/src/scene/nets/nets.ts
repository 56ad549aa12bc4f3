import { Box3, Group, MathUtils } from 'three';
import { onPanel } from '../../model/nets';
import { endOf, pointsAt, restPoints } from '../../model/soft-body';
import { minus, mix } from '../../model/vector';
import type { Panel, SoftNet } from '../../model/wire';
import type { SceneShot } from '../interface';
import type { HeightField } from '../land/height-field';
import { disposeLayer, type Layer } from '../layers';
import type { Viewport } from '../marks/screen';
import { createCloth } from './cloth';
import { createFrames } from './frame';
import { createShade } from './shade';

const { smoothstep } = MathUtils;
/** An idle net is drawn flat. It takes this long to fill with the wind before a hit, and to settle after one. */
const fillS = 0.6;
const settleS = 0.8;

/** One panel as a ball moves it. */
class Billow {
  readonly cloth: Layer;
  private readonly flat;
  private readonly hanging;

  constructor(
    viewport: Viewport,
    readonly panel: Panel,
    private readonly body: SoftNet,
  ) {
    const { u, v } = body;
    this.cloth = createCloth(viewport, [{ panel, u, v }]);
    this.flat = v.flatMap((up) => u.map((along) => onPanel(panel, along, up)));
    this.hanging = restPoints(body);
  }

  /** Shapes the cloth for time `t` of the shot. Returns true until it has settled. */
  advance(t: number): boolean {
    const { body, flat, hanging } = this;
    const end = endOf(body);
    const weight = smoothstep(t, Math.max(body.t - fillS, 0), body.t) * (1 - smoothstep(t, end, end + settleS));
    const position = this.cloth.geometry.getAttribute('position');
    const stir = this.cloth.geometry.getAttribute('stir');
    (t < body.t ? hanging : pointsAt(body, t)).forEach((point, index) => {
      position.setXYZ(index, ...mix(flat[index] ?? point, point, weight));
      stir.setX(index, weight * Math.hypot(...minus(point, hanging[index] ?? point)));
    });
    position.needsUpdate = stir.needsUpdate = true;
    return t < end + settleS;
  }
}

/** Every net where the bay plays: three draw calls, and one more for each cloth that the last shot has moved. */
export class Nets extends Group {
  /** The bounds of each panel of a goal or a net target. The signs of far flags should not cover these. */
  screens: Box3[] = [];
  private panels: Panel[] = [];
  private standing: Layer[] = [];
  private idle: Layer | null = null;
  private billows: Billow[] = [];
  private shot: SceneShot | null = null;

  constructor(private readonly viewport: Viewport) {
    super();
  }

  build(panels: Panel[], heightField: HeightField): void {
    this.panels = panels;
    this.screens = panels
      .filter(({ shape }) => shape !== 'wall')
      .map(({ corners }) => new Box3().setFromArray(corners.flat()).expandByScalar(0.5));
    this.standing.forEach(disposeLayer);
    this.standing = panels.length
      ? [createFrames(this.viewport, panels), createShade(this.viewport, panels, heightField)]
      : [];
    for (const part of this.standing) this.add(part);
    this.show(this.shot);
  }

  /** Billows the panels that a shot hit, unless they have been taken down since. */
  show(shot: SceneShot | null): void {
    const { panels, viewport } = this;
    this.shot = shot;
    for (const { cloth } of this.billows) disposeLayer(cloth);
    if (this.idle) disposeLayer(this.idle);
    this.billows = (shot?.bodies ?? []).flatMap((body) => {
      if (body.kind !== 'net') return [];
      const panel = panels[body.panel];
      const stands = panel && JSON.stringify(panel) === JSON.stringify(shot?.panels?.[body.panel]);
      return stands ? [new Billow(viewport, panel, body)] : [];
    });
    const still = panels.filter((panel) => !this.billows.some((billow) => billow.panel === panel));
    const cuts = still.map((panel) => ({ panel, u: [0, 1], v: [0, 1] }));
    this.idle = cuts.length ? createCloth(viewport, cuts) : null;
    if (this.idle) this.add(this.idle);
    for (const { cloth } of this.billows) this.add(cloth);
  }

  /** Moves the cloths on to `now`. Returns true while any has further to move. */
  advance(now: number): boolean {
    const t = (now - (this.shot?.startedAt ?? 0)) / 1000;
    return this.billows.map((billow) => billow.advance(t)).includes(true);
  }

  override dispose(): void {
    super.dispose();
    this.show(null);
    [...this.standing, ...(this.idle ? [this.idle] : [])].forEach(disposeLayer);
  }
}
